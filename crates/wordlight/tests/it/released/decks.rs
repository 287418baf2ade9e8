//! The decks in a released database keep their ids, cards and recordings.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::compare::assert_keeps;
use super::fixtures::{DATABASES, Upgraded};

#[test]
fn every_deck_is_whole() {
    for database in DATABASES {
        let upgraded = Upgraded::open(database);
        let decks = upgraded.get("/decks").json();
        for released in upgraded.released_at("/decks").as_array().unwrap() {
            let id = released["id"].as_str().unwrap();
            let deck = (decks.as_array().unwrap().iter())
                .find(|deck| deck["id"] == id)
                .unwrap_or_else(|| panic!("{id} is gone from {database}"));
            if released["starter"] == true {
                // Each release brings its own cards for these.
                assert_eq!(deck["lang"], released["lang"], "{id}");
                continue;
            }
            assert_keeps(deck, released, id);
            let path = format!("/decks/{id}/cards");
            assert_keeps(&upgraded.get(&path).json(), upgraded.released_at(&path), id);
        }
    }
}

#[test]
fn each_card_keeps_its_recording() {
    let upgraded = Upgraded::open("phases");
    let hashes = upgraded.released["audio_sha256"].as_object().unwrap();
    assert_eq!(hashes.len(), 4);
    for (path, released) in hashes {
        let hash = hex::encode(Sha256::digest(upgraded.get(path).bytes));
        assert_eq!(&json!(hash), released, "{path}");
    }
}

/// The release made an id by lower-casing a name, and any other folding gives these two new ids.
#[test]
fn importing_a_deck_again_updates_it_and_makes_no_second() {
    let upgraded = Upgraded::open("phases");
    for (file, name, lang, id) in [
        (
            "grosse-woerter.tsv",
            "Große Wörter",
            "de",
            "große-wörter-de",
        ),
        (
            "ilk-tuerkce.tsv",
            "İlk Türkçe",
            "tr",
            "i\u{307}lk-türkçe-tr",
        ),
    ] {
        assert_keeps(
            &upgraded.import_deck(file, name, lang),
            &json!({"deck": {"id": id}, "added": 0, "removed": 0}),
            name,
        );
    }
}
