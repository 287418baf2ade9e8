//! A learner's reviews, counted by phrase and by day.

use rusqlite::params;
use wordlight_decks::Grade;

use crate::error::Result;
use crate::transaction::ReadTransaction;

/// A learner's reviews of one phrase.
#[derive(Debug)]
pub struct PhraseTally {
    /// All of them.
    pub reviews: u32,
    /// Those at which it was revealed or not understood.
    pub misses: u32,
    /// Those at which it was revealed.
    pub reveals: u32,
    /// Those that were typed.
    pub typed: u32,
    /// Of the spoken ones only.
    pub mean_score: Option<f64>,
}

/// What a learner did on one day.
#[derive(Debug, PartialEq)]
pub struct DayTally {
    /// Days since 1970, in the learner's time zone.
    pub day: i64,
    /// Spoken answers.
    pub spoken: u32,
    /// Typed answers.
    pub typed: u32,
    /// Of the spoken answers only.
    pub mean_score: Option<f64>,
    /// Phrases met for the first time.
    pub new_phrases: u32,
    /// Words written in a skirmish for the first time, in any language.
    pub new_words: u32,
}

impl ReadTransaction<'_> {
    /// A learner's reviews of a card's answer, in any deck of its language.
    pub fn phrase_tally(&self, profile: i64, card: i64) -> Result<PhraseTally> {
        let mut query = self.sql.prepare_cached(
            "SELECT count(*), count(*) FILTER (WHERE grade = ?3), count(*) FILTER (WHERE revealed),
                    count(*) FILTER (WHERE typed), round(avg(score) FILTER (WHERE NOT typed), 1)
             FROM reviews WHERE profile = ?1 AND (language, phrase) = (
                SELECT language, phrase FROM cards JOIN decks ON decks.id = deck WHERE cards.id = ?2)",
        )?;
        let params = params![profile, card, Grade::Again as u8];
        Ok(query.query_row(params, |row| {
            Ok(PhraseTally {
                reviews: row.get(0)?,
                misses: row.get(1)?,
                reveals: row.get(2)?,
                typed: row.get(3)?,
                mean_score: row.get(4)?,
            })
        })?)
    }

    /// The days on which a learner studied a deck or wrote a new word, the earliest first.
    /// `utc_offset` is their time zone, in seconds east.
    pub fn day_tallies(&self, profile: i64, deck: &str, utc_offset: i64) -> Result<Vec<DayTally>> {
        let sql = "WITH events (at, typed, score, is_new_phrase, is_new_word) AS (
                SELECT at, typed, score, 0, 0 FROM reviews WHERE profile = ?1 AND deck = ?2
                UNION ALL
                SELECT at, NULL, NULL, 1, 0 FROM (
                    SELECT at, min(id) FROM reviews WHERE profile = ?1 AND deck = ?2 GROUP BY phrase)
                UNION ALL
                SELECT first_at, NULL, NULL, 0, 1 FROM written_words WHERE profile = ?1)
             SELECT (at + ?3) / 86400 AS day, count(*) FILTER (WHERE NOT typed), count(*) FILTER (WHERE typed),
                    round(avg(score) FILTER (WHERE NOT typed), 1), sum(is_new_phrase), sum(is_new_word)
             FROM events GROUP BY day ORDER BY day";
        self.all(sql, params![profile, deck, utc_offset], |row| {
            Ok(DayTally {
                day: row.get(0)?,
                spoken: row.get(1)?,
                typed: row.get(2)?,
                mean_score: row.get(3)?,
                new_phrases: row.get(4)?,
                new_words: row.get(5)?,
            })
        })
    }

    /// A stored time's day in UTC, as `YYYY-MM-DD`, by SQLite's calendar.
    pub fn utc_date(&self, time: i64) -> Result<Option<String>> {
        let date = self.first("SELECT date(?, 'unixepoch')", [time], |row| row.get(0))?;
        Ok(date.flatten())
    }
}
