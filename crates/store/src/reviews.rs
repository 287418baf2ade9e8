//! What each learner remembers, and the hands dealt from that.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rusqlite::{Connection, OptionalExtension, Row, params};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use wordlight_decks::{Candidate, Card, Memory, Recital, Standing, phrase_key};
use wordlight_rules::{Ruleset, WordTracker};

use super::decks;
use super::study_error::{StudyError, StudyResult};

/// The unseen cards of each level that a hand is dealt from, however large the deck.
const NEW_CANDIDATES: u32 = 8;
const OFFERED_WORDS: usize = 5;

/// A card as one learner stands with it.
#[derive(Debug, Clone)]
pub struct Studied {
    pub id: i64,
    pub card: Card,
    pub memory: Option<Memory>,
    last_review: i64,
}

impl Studied {
    pub fn standing(&self, now: i64) -> Standing {
        self.memory
            .map_or(Standing::New, |memory| memory.standing(now))
    }
}

/// One try at a card.
#[derive(Debug, Clone, Copy)]
pub struct Attempt<'a> {
    /// The card's answer.
    pub answer: &'a str,
    pub score: Decimal,
    pub recital: Recital,
}

fn memory_from(row: &Row) -> rusqlite::Result<Memory> {
    Ok(Memory {
        stability: row.get("stability")?,
        difficulty: row.get("difficulty")?,
        reviewed_at: row.get("reviewed_at")?,
        missed: row.get("missed")?,
    })
}

/// The cards of a deck that a learner has met, in its order.
pub fn met(db: &Connection, profile: i64, deck: &str) -> rusqlite::Result<Vec<Studied>> {
    // CROSS JOIN fixes the order: there are far fewer memories than a large deck has cards.
    let mut query = db.prepare_cached(
        "SELECT cards.*, memories.* FROM decks
         CROSS JOIN memories ON profile = ?1 AND memories.language = decks.language
         CROSS JOIN cards ON cards.deck = decks.id AND cards.phrase = memories.phrase
         WHERE decks.id = ?2 ORDER BY position",
    )?;
    let studied = |row: &Row| {
        Ok(Studied {
            id: row.get("id")?,
            card: decks::card_from(row)?,
            memory: Some(memory_from(row)?),
            last_review: row.get("last_review")?,
        })
    };
    query.query_map(params![profile, deck], studied)?.collect()
}

/// The first few cards of each level that a learner has not met.
pub fn next_new(db: &Connection, profile: i64, deck: &str) -> rusqlite::Result<Vec<Studied>> {
    let mut query = db.prepare_cached(
        "SELECT cards.* FROM cards JOIN decks ON decks.id = deck
         WHERE deck = ?2 AND complexity = ?3 AND NOT EXISTS (
            SELECT 1 FROM memories WHERE profile = ?1 AND language = decks.language AND phrase = cards.phrase)
         ORDER BY position LIMIT ?4",
    )?;
    let unseen = |row: &Row| {
        Ok(Studied {
            id: row.get("id")?,
            card: decks::card_from(row)?,
            memory: None,
            last_review: 0,
        })
    };
    let mut cards = Vec::new();
    for level in 1..=5 {
        for card in query.query_map(params![profile, deck, level, NEW_CANDIDATES], unseen)? {
            cards.push(card?);
        }
    }
    Ok(cards)
}

/// The hand for a duel turn. It stays the same until the learner reviews a card or one falls due.
pub fn hand(db: &Connection, profile: i64, deck: &str, now: i64) -> StudyResult<Vec<Studied>> {
    let mut cards = met(db, profile, deck)?;
    cards.extend(next_new(db, profile, deck)?);
    if cards.is_empty() {
        return Err(StudyError::Missing(format!("deck {deck:?}")));
    }
    let candidates: Vec<_> = (cards.iter())
        .map(|studied| Candidate {
            complexity: studied.card.complexity,
            memory: studied.memory,
            last_turn: studied.last_review,
        })
        .collect();
    let last_review = cards
        .iter()
        .map(|card| card.last_review)
        .max()
        .unwrap_or_default();
    let hand = wordlight_decks::deal(
        &candidates,
        now,
        &mut ChaCha8Rng::seed_from_u64(last_review.unsigned_abs()),
    );
    Ok(hand
        .into_iter()
        .filter_map(|index| cards.get(index).cloned())
        .collect())
}

/// Records a try at a card, and gives the memory that it leaves.
///
/// A saved game can outlive its learner or its deck, and then there is nothing to record.
pub fn record(
    db: &Connection,
    profile: i64,
    deck: &str,
    attempt: Attempt,
    now: i64,
) -> StudyResult<Option<Memory>> {
    let sql = "SELECT language FROM decks, profiles WHERE decks.id = ? AND profiles.id = ?";
    let language = db.query_row(sql, params![deck, profile], |row| row.get::<_, String>(0));
    let Some(language) = language.optional()? else {
        return Ok(None);
    };
    let phrase = phrase_key(attempt.answer);
    let sql = "SELECT * FROM memories WHERE profile = ? AND language = ? AND phrase = ?";
    let before = db
        .query_row(sql, params![profile, language, phrase], memory_from)
        .optional()?;

    let Recital {
        revealed, typed, ..
    } = attempt.recital;
    let grade = attempt.recital.grade(before.is_none());
    let memory = Memory::after(before, grade, now).map_err(|_| {
        StudyError::Refused(format!("the stored progress on {phrase:?} is damaged"))
    })?;
    db.execute(
        "INSERT INTO reviews VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            profile,
            deck,
            language,
            phrase,
            now,
            attempt.score.to_f64(),
            grade as u8,
            revealed,
            typed
        ],
    )?;
    db.execute(
        "INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            profile,
            language,
            phrase,
            memory.stability,
            memory.difficulty,
            now,
            memory.missed,
            db.last_insert_rowid()
        ],
    )?;
    Ok(Some(memory))
}

/// The weak and due cards of a deck, the likeliest to be forgotten first.
pub fn due(db: &Connection, profile: i64, deck: &str, now: i64) -> rusqlite::Result<Vec<Studied>> {
    let mut cards = met(db, profile, deck)?;
    cards.retain(|card| matches!(card.standing(now), Standing::Weak | Standing::Due));
    let hold = |card: &Studied| card.memory.map_or(0.0, |memory| memory.hold(now));
    cards.sort_by(|a, b| hold(a).total_cmp(&hold(b)));
    Ok(cards)
}

/// Words to work into a skirmish written in `lang`: the longest word that counts from each of a few
/// due cards. There are none if the deck is in another language.
pub fn due_words(
    db: &Connection,
    rules: &Ruleset,
    profile: i64,
    deck: &str,
    lang: &str,
    now: i64,
) -> rusqlite::Result<Vec<String>> {
    let primary = lang.split('-').next().unwrap_or_default().to_lowercase();
    if !db
        .prepare("SELECT 1 FROM decks WHERE id = ? AND language = ?")?
        .exists([deck, &primary])?
    {
        return Ok(Vec::new());
    }
    let tracker = WordTracker::new(lang);
    let mut words = Vec::new();
    for studied in due(db, profile, deck, now)? {
        let candidates = rules.read_words(&tracker, &studied.card.answer).new;
        let fresh = candidates.into_iter().filter(|word| !words.contains(word));
        words.extend(fresh.max_by_key(|word| word.chars().count()));
        if words.len() == OFFERED_WORDS {
            break;
        }
    }
    Ok(words)
}

/// Adds the words of a written action to those that a learner has ever used.
pub fn record_words(
    db: &Connection,
    profile: i64,
    lang: &str,
    words: &[String],
    now: i64,
) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached(
        "INSERT OR IGNORE INTO written_words SELECT id, ?2, ?3, ?4 FROM profiles WHERE id = ?1",
    )?;
    for word in words {
        insert.execute(params![profile, lang, word, now])?;
    }
    Ok(())
}
