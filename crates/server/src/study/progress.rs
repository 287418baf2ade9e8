//! Figures about a learner's progress, for them and for their teacher.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use utoipa::ToSchema;
use wordlight_decks::{Card, Grade, Standing, phrase_key};

use super::decks::{self, DeckSummary};
use super::profiles;
use super::reviews::{self, Studied};
use super::study_error::StudyResult;

const DAY: i64 = 86_400;
const FORECAST_DAYS: usize = 14;
/// The length of a list of phrases, and of a drill.
const LISTED: usize = 8;
/// A phrase that has been missed, or that averages less than this, is among the weak ones.
const SOUND_SCORE: f64 = 75.0;

/// One learner's progress in one deck.
#[derive(Debug, Serialize, ToSchema)]
pub struct Progress {
    deck: DeckSummary,
    standings: Standings,
    /// The days on which they played, the earliest first.
    days: Vec<StudyDay>,
    /// The cards that fall due on each of the next days. Today's include the overdue.
    forecast: Vec<u32>,
    /// The due phrases likeliest to be forgotten.
    due: Vec<PhraseProgress>,
    weakest: Vec<PhraseProgress>,
}

/// How many of a deck's cards are in each standing.
#[derive(Debug, Serialize, ToSchema)]
struct Standings {
    new: usize,
    weak: usize,
    due: usize,
    learning: usize,
    mastered: usize,
}

#[derive(Debug, Serialize, ToSchema)]
struct StudyDay {
    /// Days since 1970, in the learner's time zone.
    day: i64,
    spoken: u32,
    typed: u32,
    /// Of the spoken answers only.
    mean_score: Option<f64>,
    /// Phrases met for the first time.
    new_phrases: u32,
    /// Words written in a skirmish for the first time, in any language.
    new_words: u32,
}

/// A card, and how a learner has done on it.
#[derive(Debug, Serialize, ToSchema)]
pub struct PhraseProgress {
    id: i64,
    #[serde(flatten)]
    pub card: Card,
    pub standing: Standing,
    pub reviews: u32,
    /// Reviews at which it was revealed or not understood.
    pub misses: u32,
    pub reveals: u32,
    pub typed: u32,
    /// Of the spoken answers only.
    pub mean_score: Option<f64>,
}

/// The deck that a learner asked for, or else the one that they last studied.
pub fn chosen_deck(
    db: &Connection,
    profile: i64,
    asked: Option<String>,
) -> StudyResult<DeckSummary> {
    profiles::get(db, profile)?;
    let sql = "SELECT deck FROM reviews JOIN decks ON decks.id = deck WHERE profile = ? ORDER BY reviews.id DESC";
    let id = match asked {
        None => db.query_row(sql, [profile], |row| row.get(0)).optional()?,
        asked => asked,
    };
    decks::summary(db, id.as_deref().unwrap_or(decks::DEFAULT))
}

/// `utc_offset` is the learner's time zone, in seconds east.
pub fn of(
    db: &Connection,
    profile: i64,
    summary: DeckSummary,
    now: i64,
    utc_offset: i64,
) -> rusqlite::Result<Progress> {
    let deck = summary.id.as_str();
    let met = reviews::met(db, profile, deck)?;
    let count = |standing| {
        met.iter()
            .filter(|card| card.standing(now) == standing)
            .count()
    };
    let due = reviews::due(db, profile, deck, now)?;
    Ok(Progress {
        standings: Standings {
            new: (summary.cards as usize).saturating_sub(met.len()),
            weak: count(Standing::Weak),
            due: count(Standing::Due),
            learning: count(Standing::Learning),
            mastered: count(Standing::Mastered),
        },
        days: days(db, profile, deck, utc_offset)?,
        forecast: forecast(&met, now, utc_offset),
        due: phrases(db, profile, deck, due.into_iter().take(LISTED), now)?,
        weakest: weakest(phrases(db, profile, deck, met, now)?),
        deck: summary,
    })
}

/// The cards for a drill: the weakest, then the due, then those met last, and only then new ones.
pub fn drill(
    db: &Connection,
    profile: i64,
    deck: &str,
    now: i64,
) -> rusqlite::Result<Vec<PhraseProgress>> {
    let mut met = reviews::met(db, profile, deck)?;
    let mut drill = weakest(phrases(db, profile, deck, met.clone(), now)?);
    met.retain(|card| card.standing(now) != Standing::Mastered);
    met.sort_by_key(|card| std::cmp::Reverse(card.memory.map(|memory| memory.reviewed_at)));
    let others = [
        reviews::due(db, profile, deck, now)?,
        met,
        reviews::next_new(db, profile, deck)?,
    ];
    let mut chosen: HashSet<_> = drill.iter().map(|phrase| phrase.id).collect();
    let others = others
        .into_iter()
        .flatten()
        .filter(|card| chosen.insert(card.id));
    drill.extend(phrases(
        db,
        profile,
        deck,
        others.take(LISTED - drill.len()),
        now,
    )?);
    Ok(drill)
}

/// Adds to each card the tally of its reviews.
pub fn phrases(
    db: &Connection,
    profile: i64,
    deck: &str,
    cards: impl IntoIterator<Item = Studied>,
    now: i64,
) -> rusqlite::Result<Vec<PhraseProgress>> {
    let mut tally = db.prepare_cached(
        "SELECT count(*), count(*) FILTER (WHERE grade = ?4), count(*) FILTER (WHERE revealed),
                count(*) FILTER (WHERE typed), round(avg(score) FILTER (WHERE NOT typed), 1)
         FROM reviews WHERE profile = ?1 AND language = (SELECT language FROM decks WHERE id = ?2) AND phrase = ?3",
    )?;
    let with_tally = |studied: Studied| {
        let phrase = phrase_key(&studied.card.answer);
        tally.query_row(params![profile, deck, phrase, Grade::Again as u8], |row| {
            Ok(PhraseProgress {
                id: studied.id,
                standing: studied.standing(now),
                card: studied.card,
                reviews: row.get(0)?,
                misses: row.get(1)?,
                reveals: row.get(2)?,
                typed: row.get(3)?,
                mean_score: row.get(4)?,
            })
        })
    };
    cards.into_iter().map(with_tally).collect()
}

/// Those missed last time lead, then those missed most often, then the lowest scores.
fn weakest(mut phrases: Vec<PhraseProgress>) -> Vec<PhraseProgress> {
    let score = |phrase: &PhraseProgress| phrase.mean_score.unwrap_or(SOUND_SCORE);
    let miss_rate =
        |phrase: &PhraseProgress| f64::from(phrase.misses) / f64::from(phrase.reviews.max(1));
    phrases.retain(|phrase| match phrase.standing {
        Standing::Weak => true,
        Standing::Mastered => false,
        _ => phrase.misses > 0 || score(phrase) < SOUND_SCORE,
    });
    phrases.sort_by(|a, b| {
        let is_weak = |phrase: &PhraseProgress| phrase.standing == Standing::Weak;
        (is_weak(b).cmp(&is_weak(a)))
            .then(miss_rate(b).total_cmp(&miss_rate(a)))
            .then(score(a).total_cmp(&score(b)))
    });
    phrases.truncate(LISTED);
    phrases
}

fn forecast(met: &[Studied], now: i64, utc_offset: i64) -> Vec<u32> {
    let day = |time: i64| time.saturating_add(utc_offset).div_euclid(DAY);
    let mut counts = vec![0; FORECAST_DAYS];
    for memory in met.iter().filter_map(|card| card.memory) {
        let days_ahead = usize::try_from(day(memory.due_at()) - day(now)).unwrap_or_default();
        if let Some(count) = counts.get_mut(days_ahead) {
            *count += 1;
        }
    }
    counts
}

fn days(
    db: &Connection,
    profile: i64,
    deck: &str,
    utc_offset: i64,
) -> rusqlite::Result<Vec<StudyDay>> {
    let mut query = db.prepare(
        "WITH events (at, typed, score, is_new_phrase, is_new_word) AS (
            SELECT at, typed, score, id = min(id) OVER (PARTITION BY phrase), 0
            FROM reviews WHERE profile = ?1 AND deck = ?2
            UNION ALL
            SELECT first_at, NULL, NULL, 0, 1 FROM written_words WHERE profile = ?1)
         SELECT (at + ?3) / ?4 AS day, count(*) FILTER (WHERE NOT typed), count(*) FILTER (WHERE typed),
                round(avg(score) FILTER (WHERE NOT typed), 1), sum(is_new_phrase), sum(is_new_word)
         FROM events GROUP BY day ORDER BY day",
    )?;
    let days = query.query_map(params![profile, deck, utc_offset, DAY], |row| {
        Ok(StudyDay {
            day: row.get(0)?,
            spoken: row.get(1)?,
            typed: row.get(2)?,
            mean_score: row.get(3)?,
            new_phrases: row.get(4)?,
            new_words: row.get(5)?,
        })
    })?;
    days.collect()
}
