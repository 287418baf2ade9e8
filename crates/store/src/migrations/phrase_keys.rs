//! Format 3: progress is filed under [`phrase_key`], in place of an answer's lower case.

use rusqlite::{Connection, Result, Row, params};
use wordlight_language::{Language, phrase_key};

/// Gives cards their new keys, and has memories and reviews follow.
pub(super) fn rekey(db: &Connection) -> Result<()> {
    db.execute_batch(
        "CREATE TEMP TABLE new_keys (language TEXT, phrase TEXT, new_key TEXT, deck TEXT);
         CREATE INDEX new_keys_by_phrase ON new_keys (language, phrase);",
    )?;
    rekey_cards(db)?;
    rekey_phrases_with_no_card(db)?;
    db.execute_batch(include_str!("phrase_keys.sql"))
}

/// A card's key comes from its answer, which knows more than the old key did: in Turkish, `ILIK`
/// and `ilik` shared one and are different words.
fn rekey_cards(db: &Connection) -> Result<()> {
    let cards: Vec<(i64, String)> = db
        .prepare("SELECT cards.id, answer, language FROM cards JOIN decks ON decks.id = deck")?
        .query_map([], |row| Ok((row.get("id")?, new_key(row, "answer")?)))?
        .collect::<Result<_>>()?;
    let mut note = db.prepare(
        "INSERT INTO new_keys
         SELECT language, phrase, ?2, deck FROM cards JOIN decks ON decks.id = deck WHERE cards.id = ?1",
    )?;
    let mut update = db.prepare("UPDATE cards SET phrase = ?2 WHERE id = ?1 AND phrase != ?2")?;
    for (id, key) in cards {
        note.execute(params![id, key])?;
        update.execute(params![id, key])?;
    }
    Ok(())
}

/// Where a deck was removed, the old key is all that is left of its answer.
fn rekey_phrases_with_no_card(db: &Connection) -> Result<()> {
    let phrases: Vec<[String; 3]> = db
        .prepare(
            "SELECT language, phrase FROM memories UNION SELECT language, phrase FROM reviews
             EXCEPT SELECT language, phrase FROM new_keys",
        )?
        .query_map([], |row| {
            Ok([
                row.get("language")?,
                row.get("phrase")?,
                new_key(row, "phrase")?,
            ])
        })?
        .collect::<Result<_>>()?;
    let mut note = db.prepare("INSERT INTO new_keys VALUES (?, ?, ?, NULL)")?;
    phrases
        .into_iter()
        .try_for_each(|phrase| note.execute(phrase).map(drop))
}

/// The key of a column's text, in the row's `language`.
fn new_key(row: &Row, column: &str) -> Result<String> {
    let language = row.get::<_, String>("language")?.parse();
    let language = language.unwrap_or_else(|_| Language::undetermined());
    Ok(phrase_key(&row.get::<_, String>(column)?, &language))
}
