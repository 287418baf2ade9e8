//! Decks, their cards and their recordings.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use utoipa::ToSchema;
use wordlight_decks::{Card, Deck, Language, phrase_key};

use super::study_error::{StudyError, StudyResult, checked_name};

/// The deck that is played unless another is chosen.
pub const DEFAULT: &str = "starter-en";
const STARTER_PREFIX: &str = "starter-";

/// A deck without its cards.
#[derive(Debug, Serialize, ToSchema)]
pub struct DeckSummary {
    pub id: String,
    pub name: String,
    /// The BCP 47 tag of the answers.
    pub lang: String,
    /// How many cards it has.
    pub cards: u32,
    /// Whether it came with the game. Those decks are model-written.
    pub starter: bool,
}

/// What an import did.
#[derive(Debug, Serialize, ToSchema)]
pub struct SavedDeck {
    pub deck: DeckSummary,
    /// Cards that the deck did not have before.
    pub added: usize,
    /// Cards that it no longer has.
    pub removed: usize,
}

const SUMMARIES: &str =
    "SELECT *, (SELECT count(*) FROM cards WHERE deck = decks.id) AS cards FROM decks";

fn summary_from(row: &Row) -> rusqlite::Result<DeckSummary> {
    let id: String = row.get("id")?;
    Ok(DeckSummary {
        starter: id.starts_with(STARTER_PREFIX),
        id,
        name: row.get("name")?,
        lang: row.get("lang")?,
        cards: row.get("cards")?,
    })
}

pub(super) fn card_from(row: &Row) -> rusqlite::Result<Card> {
    Ok(Card {
        cue: row.get("cue")?,
        answer: row.get("answer")?,
        reading: row.get("reading")?,
        complexity: row.get("complexity")?,
        theme: row.get("theme")?,
        audio: row.get("audio")?,
    })
}

pub fn list(db: &Connection) -> rusqlite::Result<Vec<DeckSummary>> {
    db.prepare(&format!("{SUMMARIES} ORDER BY rowid"))?
        .query_map([], summary_from)?
        .collect()
}

pub fn find(db: &Connection, id: &str) -> rusqlite::Result<Option<DeckSummary>> {
    db.query_row(&format!("{SUMMARIES} WHERE id = ?"), [id], summary_from)
        .optional()
}

pub fn summary(db: &Connection, id: &str) -> StudyResult<DeckSummary> {
    find(db, id)?.ok_or_else(|| StudyError::Missing(format!("deck {id:?}")))
}

pub fn cards(db: &Connection, deck: &str) -> rusqlite::Result<Vec<Card>> {
    db.prepare("SELECT * FROM cards WHERE deck = ? ORDER BY position")?
        .query_map([deck], card_from)?
        .collect()
}

/// A card and the deck that it is in.
pub fn card(db: &Connection, id: i64) -> StudyResult<(DeckSummary, Card)> {
    let read = |row: &Row| Ok((row.get::<_, String>("deck")?, card_from(row)?));
    let found = db
        .query_row("SELECT * FROM cards WHERE id = ?", [id], read)
        .optional()?;
    let (deck, card) = found.ok_or_else(|| StudyError::Missing(format!("card {id}")))?;
    Ok((summary(db, &deck)?, card))
}

/// A deck's own recording of an answer.
pub fn audio_of(db: &Connection, deck: &str, answer: &str) -> rusqlite::Result<Option<Vec<u8>>> {
    let sql = "SELECT bytes FROM cards JOIN recordings USING (deck) WHERE deck = ? AND phrase = ? AND name = audio";
    db.query_row(sql, [deck, &phrase_key(answer)], |row| row.get(0))
        .optional()
}

/// The id of an imported deck. The same name and language give the same id, and so an update.
pub fn id_for(name: &str, lang: &Language) -> String {
    let words = phrase_key(&name.replace(|c: char| c.is_ascii_punctuation(), " "));
    let id = format!("{} {lang}", if words.is_empty() { "deck" } else { &words }).replace(' ', "-");
    if id.starts_with(STARTER_PREFIX) {
        format!("my-{id}")
    } else {
        id
    }
}

/// Adds a deck, or updates the one of the same name and language.
pub fn import(
    db: &Connection,
    deck: &Deck,
    audio: &BTreeMap<String, Vec<u8>>,
) -> StudyResult<SavedDeck> {
    if deck.cards.is_empty() {
        return Err(StudyError::Refused(
            "no row of the file makes a card, so nothing was imported".into(),
        ));
    }
    let name = checked_name(&deck.name)?;
    let id = id_for(&name, &deck.lang);
    let (added, removed) = save(db, &id, &name, deck)?;
    for (name, bytes) in audio {
        db.prepare_cached("INSERT OR REPLACE INTO recordings VALUES (?, ?, ?)")?
            .execute(params![id, name, bytes])?;
    }
    db.execute(
        "DELETE FROM recordings WHERE deck = ?1
            AND name NOT IN (SELECT audio FROM cards WHERE deck = ?1 AND audio IS NOT NULL)",
        [&id],
    )?;
    Ok(SavedDeck {
        deck: summary(db, &id)?,
        added,
        removed,
    })
}

/// Brings the starter decks up to date, and writes nothing if they are.
pub fn install_starters(db: &Connection, starters: &[Deck]) -> rusqlite::Result<()> {
    for deck in starters {
        let id = format!("{STARTER_PREFIX}{}", deck.lang);
        if cards(db, &id)? != deck.cards {
            save(db, &id, &deck.name, deck)?;
        }
    }
    Ok(())
}

/// Removes a deck. What was learnt from it is kept, for any deck with the same phrases.
pub fn remove(db: &Connection, id: &str) -> StudyResult<()> {
    if summary(db, id)?.starter {
        return Err(StudyError::Refused(
            "a starter deck cannot be removed".into(),
        ));
    }
    db.execute("DELETE FROM decks WHERE id = ?", [id])?;
    Ok(())
}

/// Counts the cards added and removed. The rest keep their ids, which a duel in progress holds.
fn save(db: &Connection, id: &str, name: &str, deck: &Deck) -> rusqlite::Result<(usize, usize)> {
    let before = cards(db, id)?;
    db.execute(
        "INSERT INTO decks (id, name, lang, language) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET name = ?2",
        [id, name, deck.lang.as_str(), deck.lang.primary()],
    )?;
    db.execute("UPDATE cards SET position = -1 WHERE deck = ?", [id])?;
    // A card keeps its recording when the deck comes back from a CSV file, which has none.
    let mut upsert = db.prepare(
        "INSERT INTO cards VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE
            SET position = ?2, reading = ?5, complexity = ?6, theme = ?7, audio = coalesce(?8, audio)",
    )?;
    for (position, card) in (0_i64..).zip(&deck.cards) {
        let Card {
            cue,
            answer,
            reading,
            complexity,
            theme,
            audio,
        } = card;
        upsert.execute(params![
            id,
            position,
            cue,
            answer,
            reading,
            complexity,
            theme,
            audio,
            phrase_key(answer)
        ])?;
    }
    let removed = db.execute("DELETE FROM cards WHERE deck = ? AND position = -1", [id])?;
    carry_over_corrections(db, id, &before, deck)?;
    Ok((
        (deck.cards.len() + removed).saturating_sub(before.len()),
        removed,
    ))
}

/// Where a cue now has another answer, as when a typo is mended, its progress goes with it.
fn carry_over_corrections(
    db: &Connection,
    id: &str,
    before: &[Card],
    deck: &Deck,
) -> rusqlite::Result<()> {
    let phrases = |cards: &[Card]| {
        cards
            .iter()
            .map(|card| phrase_key(&card.answer))
            .collect::<HashSet<_>>()
    };
    let (old_phrases, new_phrases) = (phrases(before), phrases(&deck.cards));
    let mut dropped: HashMap<_, _> = (before.iter())
        .map(|card| (&card.cue, phrase_key(&card.answer)))
        .filter(|(_, phrase)| !new_phrases.contains(phrase))
        .collect();
    let mut copy_memories = db.prepare(
        "INSERT OR IGNORE INTO memories
         SELECT profile, language, ?3, stability, difficulty, reviewed_at, missed, last_review
         FROM memories WHERE profile IN (SELECT id FROM profiles) AND language = ?1 AND phrase = ?2",
    )?;
    let mut move_reviews = db.prepare(
        "UPDATE reviews SET phrase = ?3
         WHERE profile IN (SELECT id FROM profiles) AND language = ?1 AND phrase = ?2 AND deck = ?4",
    )?;
    for card in &deck.cards {
        let phrase = phrase_key(&card.answer);
        if !old_phrases.contains(&phrase)
            && let Some(old) = dropped.remove(&card.cue)
        {
            copy_memories.execute([deck.lang.primary(), &old, &phrase])?;
            move_reviews.execute([deck.lang.primary(), &old, &phrase, id])?;
        }
    }
    Ok(())
}
