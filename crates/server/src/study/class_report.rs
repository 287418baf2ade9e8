//! The teacher's spreadsheet: a row for each phrase that each learner has met.

use rusqlite::Connection;

use super::profiles::Profile;
use super::{decks, progress, reviews};

pub const HEADER: [&str; 13] = [
    "learner",
    "deck",
    "cue",
    "answer",
    "complexity",
    "standing",
    "reviews",
    "misses",
    "reveals",
    "typed answers",
    "mean spoken score",
    "last review (UTC)",
    "due (UTC)",
];

pub fn rows(
    db: &Connection,
    learners: &[Profile],
    now: i64,
) -> rusqlite::Result<Vec<[String; 13]>> {
    let mut date = db.prepare("SELECT coalesce(date(?, 'unixepoch'), '')")?;
    let mut date = |time: Option<i64>| date.query_row([time], |row| row.get(0));
    let decks = decks::list(db)?;
    let mut rows = Vec::new();
    for learner in learners {
        for deck in &decks {
            let met = reviews::met(db, learner.id, &deck.id)?;
            let memories: Vec<_> = met.iter().map(|card| card.memory).collect();
            for (phrase, memory) in progress::phrases(db, learner.id, &deck.id, met, now)?
                .into_iter()
                .zip(memories)
            {
                rows.push([
                    learner.name.clone(),
                    deck.name.clone(),
                    phrase.card.cue,
                    phrase.card.answer,
                    phrase.card.complexity.to_string(),
                    format!("{:?}", phrase.standing).to_lowercase(),
                    phrase.reviews.to_string(),
                    phrase.misses.to_string(),
                    phrase.reveals.to_string(),
                    phrase.typed.to_string(),
                    // Whole, since a decimal point reads as a date in some locales.
                    phrase
                        .mean_score
                        .map(|score| format!("{score:.0}"))
                        .unwrap_or_default(),
                    date(memory.map(|memory| memory.reviewed_at))?,
                    date(memory.map(|memory| memory.due_at()))?,
                ]);
            }
        }
    }
    Ok(rows)
}
