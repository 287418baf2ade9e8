//! Decks, their cards and their recordings.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::types::Type;
use rusqlite::{Row, params};
use wordlight_decks::{Card, Deck};
use wordlight_language::{BadLanguage, Language, phrase_key};

use crate::error::{Result, StoreError};
use crate::names::checked_name;
use crate::transaction::{ReadTransaction, WriteTransaction};

/// The deck that is played unless another is chosen.
pub const DEFAULT_DECK: &str = "starter-en";
const STARTER_PREFIX: &str = "starter-";

/// A deck without its cards.
#[derive(Debug)]
pub struct DeckRow {
    /// See [`deck_id`].
    pub id: String,
    /// What people call it.
    pub name: String,
    /// The language of the answers.
    pub lang: Language,
    /// How many cards it has.
    pub cards: u32,
    /// Whether it came with the game.
    pub starter: bool,
}

/// What an import did to a deck.
#[derive(Debug)]
pub struct DeckChanges {
    /// Cards that it did not have before.
    pub added: usize,
    /// Cards that it no longer has.
    pub removed: usize,
}

const DECKS: &str =
    "SELECT *, (SELECT count(*) FROM cards WHERE deck = decks.id) AS cards FROM decks";

fn deck_from(row: &Row) -> rusqlite::Result<DeckRow> {
    let id: String = row.get("id")?;
    Ok(DeckRow {
        starter: id.starts_with(STARTER_PREFIX),
        id,
        name: row.get("name")?,
        lang: language_from(row)?,
        cards: row.get("cards")?,
    })
}

/// The `lang` of a row of `decks`.
pub(crate) fn language_from(row: &Row) -> rusqlite::Result<Language> {
    let column = row.as_ref().column_index("lang")?;
    let damaged = |error: BadLanguage| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    };
    row.get::<_, String>(column)?.parse().map_err(damaged)
}

pub(crate) fn card_from(row: &Row) -> rusqlite::Result<Card> {
    Ok(Card {
        cue: row.get("cue")?,
        answer: row.get("answer")?,
        reading: row.get("reading")?,
        complexity: row.get("complexity")?,
        theme: row.get("theme")?,
        audio: row.get("audio")?,
    })
}

/// The id of an imported deck. The same name and language give the same id, and so an update.
///
/// Stored decks were named this way, so it must not follow changes to folding or to phrase keys.
pub fn deck_id(name: &str, lang: &Language) -> String {
    let bare = name
        .replace(|c: char| c.is_ascii_punctuation(), " ")
        .to_lowercase()
        .replace(|c| "¿¡…“”‘’«»。、，！？".contains(c), "");
    let words = bare.split_whitespace().collect::<Vec<_>>().join("-");
    let id = format!("{}-{lang}", if words.is_empty() { "deck" } else { &words });
    if id.starts_with(STARTER_PREFIX) {
        format!("my-{id}")
    } else {
        id
    }
}

impl ReadTransaction<'_> {
    /// Every deck, the oldest first.
    pub fn decks(&self) -> Result<Vec<DeckRow>> {
        self.all(&format!("{DECKS} ORDER BY rowid"), [], deck_from)
    }

    /// The deck with this id, if there is one.
    pub fn find_deck(&self, id: &str) -> Result<Option<DeckRow>> {
        self.first(&format!("{DECKS} WHERE id = ?"), [id], deck_from)
    }

    /// A deck that must exist.
    pub fn deck(&self, id: &str) -> Result<DeckRow> {
        self.find_deck(id)?
            .ok_or_else(|| StoreError::Missing(format!("deck {id:?}")))
    }

    /// A deck's cards, in order.
    pub fn cards(&self, deck: &str) -> Result<Vec<Card>> {
        self.all(
            "SELECT * FROM cards WHERE deck = ? ORDER BY position",
            [deck],
            card_from,
        )
    }

    /// A card that must exist, and the deck that it is in.
    pub fn card(&self, id: i64) -> Result<(DeckRow, Card)> {
        let read = |row: &Row| Ok((row.get::<_, String>("deck")?, card_from(row)?));
        let found = self.first("SELECT * FROM cards WHERE id = ?", [id], read)?;
        let (deck, card) = found.ok_or_else(|| StoreError::Missing(format!("card {id}")))?;
        Ok((self.deck(&deck)?, card))
    }

    /// A deck's own recording of an answer.
    pub fn recording(&self, deck: &str, answer: &str) -> Result<Option<Vec<u8>>> {
        let Some(lang) =
            self.first("SELECT lang FROM decks WHERE id = ?", [deck], language_from)?
        else {
            return Ok(None);
        };
        let sql = "SELECT bytes FROM cards JOIN recordings USING (deck) WHERE deck = ? AND phrase = ? AND name = audio";
        self.first(sql, [deck, &phrase_key(answer, &lang)], |row| row.get(0))
    }
}

impl WriteTransaction<'_> {
    /// Adds a deck, or updates the one of the same name and language.
    pub fn import_deck(
        &self,
        deck: &Deck,
        audio: &BTreeMap<String, Vec<u8>>,
    ) -> Result<(DeckRow, DeckChanges)> {
        if deck.cards.is_empty() {
            return Err(StoreError::Refused(
                "no row of the file makes a card, so nothing was imported".into(),
            ));
        }
        let name = checked_name(&deck.name)?;
        let id = deck_id(&name, &deck.lang);
        let changes = self.save_deck(&id, &name, deck)?;
        for (name, bytes) in audio {
            self.sql
                .prepare_cached("INSERT OR REPLACE INTO recordings VALUES (?, ?, ?)")?
                .execute(params![id, name, bytes])?;
        }
        self.sql.execute(
            "DELETE FROM recordings WHERE deck = ?1
                AND name NOT IN (SELECT audio FROM cards WHERE deck = ?1 AND audio IS NOT NULL)",
            [&id],
        )?;
        Ok((self.deck(&id)?, changes))
    }

    /// Brings the starter decks up to date, and writes nothing if they are.
    pub(crate) fn install_starters(&self, starters: &[Deck]) -> Result<()> {
        for deck in starters {
            let id = format!("{STARTER_PREFIX}{}", deck.lang);
            if self.cards(&id)? != deck.cards {
                self.save_deck(&id, &deck.name, deck)?;
            }
        }
        Ok(())
    }

    /// Removes a deck. What was learnt from it is kept, for any deck with the same phrases.
    pub fn remove_deck(&self, id: &str) -> Result<()> {
        if self.deck(id)?.starter {
            return Err(StoreError::Refused(
                "a starter deck cannot be removed".into(),
            ));
        }
        self.sql.execute("DELETE FROM decks WHERE id = ?", [id])?;
        Ok(())
    }

    /// The cards that stay keep their ids, which a duel in progress holds.
    fn save_deck(&self, id: &str, name: &str, deck: &Deck) -> Result<DeckChanges> {
        let before = self.cards(id)?;
        self.sql.execute(
            "INSERT INTO decks (id, name, lang, language) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET name = ?2",
            [id, name, deck.lang.as_str(), deck.lang.primary()],
        )?;
        self.sql
            .execute("UPDATE cards SET position = -1 WHERE deck = ?", [id])?;
        // A card keeps its recording when the deck comes back from a CSV file, which has none.
        let mut upsert = self.sql.prepare(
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
                phrase_key(answer, &deck.lang)
            ])?;
        }
        let removed = self
            .sql
            .execute("DELETE FROM cards WHERE deck = ? AND position = -1", [id])?;
        self.carry_over_corrections(id, &before, deck)?;
        Ok(DeckChanges {
            added: (deck.cards.len() + removed).saturating_sub(before.len()),
            removed,
        })
    }

    /// Where a cue now has another answer, as when a typo is mended, its progress goes with it.
    fn carry_over_corrections(&self, id: &str, before: &[Card], deck: &Deck) -> Result<()> {
        let phrases = |cards: &[Card]| {
            cards
                .iter()
                .map(|card| phrase_key(&card.answer, &deck.lang))
                .collect::<HashSet<_>>()
        };
        let (old_phrases, new_phrases) = (phrases(before), phrases(&deck.cards));
        let mut dropped: HashMap<_, _> = (before.iter())
            .map(|card| (&card.cue, phrase_key(&card.answer, &deck.lang)))
            .filter(|(_, phrase)| !new_phrases.contains(phrase))
            .collect();
        let mut copy_memories = self.sql.prepare(
            "INSERT OR IGNORE INTO memories
             SELECT profile, language, ?3, stability, difficulty, reviewed_at, missed, last_review
             FROM memories WHERE profile IN (SELECT id FROM profiles) AND language = ?1 AND phrase = ?2",
        )?;
        let mut move_reviews = self.sql.prepare(
            "UPDATE reviews SET phrase = ?3
             WHERE profile IN (SELECT id FROM profiles) AND language = ?1 AND phrase = ?2 AND deck = ?4",
        )?;
        for card in &deck.cards {
            let phrase = phrase_key(&card.answer, &deck.lang);
            if !old_phrases.contains(&phrase)
                && let Some(old) = dropped.remove(&card.cue)
            {
                copy_memories.execute([deck.lang.primary(), &old, &phrase])?;
                move_reviews.execute([deck.lang.primary(), &old, &phrase, id])?;
            }
        }
        Ok(())
    }
}
