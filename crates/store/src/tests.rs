//! Tests of study that need a clock of their own.

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde_json::json;
use wordlight_decks::{Deck, ReadOptions, Recital, Standing};
use wordlight_rules::{Rating, Ruleset};

use super::reviews::{self, Attempt};
use super::{decks, progress};

const DAY: i64 = 86_400;
const DECK: &str = "words-en";

fn import(db: &Connection, audio: Option<&str>) {
    let list: String = (0..60)
        .map(|n| format!("{n},the lantern{}\n", "s".repeat(n)))
        .collect();
    let lang = "en".parse().unwrap();
    let mut cards = wordlight_decks::read(list.as_bytes(), &lang, &ReadOptions::default())
        .unwrap()
        .cards;
    cards[0].audio = audio.map(Into::into);
    let recordings: BTreeMap<_, _> = audio
        .into_iter()
        .map(|name| (name.to_owned(), name.into()))
        .collect();
    decks::import(
        db,
        &Deck {
            name: "Words".into(),
            lang,
            cards,
        },
        &recordings,
    )
    .unwrap();
}

fn database() -> Connection {
    let db = Connection::open_in_memory().unwrap();
    db.execute_batch(include_str!("migrations/study.sql"))
        .unwrap();
    import(&db, None);
    db
}

fn say(db: &Connection, answer: &str, score: i64, at: i64) {
    let recital = Recital {
        rating: Rating::Good,
        revealed: false,
        typed: false,
    };
    reviews::record(
        db,
        1,
        DECK,
        Attempt {
            answer,
            score: score.into(),
            recital,
        },
        at,
    )
    .unwrap();
}

#[test]
fn a_card_rests_once_played_and_leads_the_hand_once_due() {
    let db = database();
    let hand = |now| reviews::hand(&db, 1, DECK, now).unwrap();
    let played = hand(0).remove(0);
    assert_eq!(played.standing(0), Standing::New);
    say(&db, &played.card.answer, 80, 0);
    assert!(hand(30).iter().all(|card| card.id != played.id));
    let first = hand(9 * DAY).remove(0);
    assert_eq!(
        (first.id, first.standing(9 * DAY)),
        (played.id, Standing::Due)
    );
}

#[test]
fn due_words_are_offered_in_the_decks_language_only() {
    let db = database();
    say(&db, "the lantern", 80, 0);
    let words =
        |lang, now| reviews::due_words(&db, &Ruleset::default(), 1, DECK, lang, now).unwrap();
    assert_eq!(words("en-GB", 9 * DAY), ["lantern"]);
    assert!(words("en", DAY).is_empty() && words("es", 9 * DAY).is_empty());
}

#[test]
fn days_end_in_the_learners_time_zone() {
    let db = database();
    say(&db, "the lantern", 70, DAY - 7_200);
    say(&db, "the lantern", 80, DAY - 60);
    say(&db, "the lanterns", 90, DAY + 60);
    for at in [DAY, 2 * DAY] {
        reviews::record_words(&db, 1, "en", &["smite".into()], at).unwrap();
    }
    let progress =
        progress::of(&db, 1, decks::summary(&db, DECK).unwrap(), 2 * DAY, 3_600).unwrap();
    assert_eq!(
        json!(progress)["days"],
        json!([
            {"day": 0, "spoken": 1, "typed": 0, "mean_score": 70.0, "new_phrases": 1, "new_words": 0},
            {"day": 1, "spoken": 2, "typed": 0, "mean_score": 85.0, "new_phrases": 1, "new_words": 1},
        ])
    );
}

#[test]
fn names_that_differ_in_a_dot_are_different_decks() {
    let id = |name| decks::id_for(name, &"es".parse().unwrap());
    assert_eq!(
        [id("Unit 1.1"), id("unit 11")],
        ["unit-1-1-es", "unit-11-es"]
    );
}

#[test]
fn a_recording_stays_until_an_import_brings_another() {
    let db = database();
    for (imported, heard) in [(Some("old"), "old"), (None, "old"), (Some("new"), "new")] {
        import(&db, imported);
        assert_eq!(
            decks::audio_of(&db, DECK, "the lantern").unwrap().unwrap(),
            heard.as_bytes()
        );
    }
    assert_eq!(
        db.query_row("SELECT count(*) FROM recordings", [], |row| row.get(0)),
        Ok(1)
    );
}
