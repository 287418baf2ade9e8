//! The true forms' rules, as the server deals for them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Home, Server};
use crate::mock::{self, as_judge};
use crate::player::{self, path};

/// Runs `test` from the start of a duel under `rule`, with the starter deck or one made of `list`.
fn in_duel(rule: &str, list: Option<&str>, test: impl FnOnce(&Server, Value)) {
    let (home, chat) = (Home::new(), mock::chat());
    let rules = format!(
        "[classes.brawler]\nstats = {{ attack = 5000, defense = 5000, hp = 500 }}\n\
         [lairs.thorn-den]\nsigns = []\nduel = '{rule}'\nduel_theme = 'Shopping'"
    );
    let rules = home.write("rules.toml", rules);
    let mut args = as_judge(&chat).to_vec();
    args.extend(["--rules", rules.to_str().unwrap()]);
    let server = home.serve(&args);
    let mut request = player::small_campaign();
    if let Some(list) = list {
        server
            .send("POST", "/decks?name=Pets&lang=es", list.as_bytes())
            .json();
        request["deck"] = json!("pets-es");
    }
    let mut campaign = player::start(&server, request);
    while campaign["view"]["scene"]["type"] != "duel" {
        campaign = player::play(&server, campaign, 1);
    }
    test(&server, campaign);
}

fn hand(campaign: &Value) -> &[Value] {
    let hand = campaign["view"]["scene"]["hand"].as_array();
    hand.map_or(&[], Vec::as_slice)
}

/// Plays the first card of the hand.
fn play_card(server: &Server, mut campaign: Value) -> Value {
    let turn = campaign["view"]["scene"]["turn"].clone();
    while campaign["view"]["scene"]["turn"] == turn {
        campaign = player::play(server, campaign, 1);
    }
    campaign
}

const PETS: &str = "cue,answer\ndog,el perro\ncat,el gato\nbird,el pájaro";

#[test]
fn a_theme_is_kept_to_and_outlasts_an_export() {
    in_duel("theme", None, |server, mut campaign| {
        let text = &campaign["view"]["scene"]["rule"]["badge"]["text"];
        assert_eq!(text, "Every card in this duel is from one topic: Shopping.");
        let starter = wordlight_decks::starter_decks().unwrap().remove(0);
        let shopping = starter
            .cards
            .iter()
            .filter(|it| it.theme.as_deref() == Some("Shopping"));
        let cues: BTreeSet<_> = shopping.map(|card| card.cue.as_str()).collect();
        for _ in 0..6 {
            assert_eq!(hand(&campaign).len(), 5);
            assert!((hand(&campaign).iter()).all(|it| cues.contains(it["cue"].as_str().unwrap())));
            campaign = play_card(server, campaign);
        }
        let file = server.get(&path(&campaign, "/export")).bytes;
        let imported = server.send("POST", "/campaigns/import", &file).json();
        assert_eq!(imported["view"], campaign["view"]);
    });
}

#[test]
fn a_deck_without_themes_meets_another_rule() {
    in_duel("theme", Some(PETS), |_, campaign| {
        assert_eq!(
            campaign["view"]["scene"]["rule"]["badge"]["name"],
            "No card twice"
        );
        assert_eq!(hand(&campaign).len(), 3);
    });
}

#[test]
fn a_small_deck_is_used_up_before_any_card_returns_and_lasts_to_the_end() {
    in_duel("no_repeats", Some(PETS), |server, mut campaign| {
        let mut played = Vec::new();
        while let Some(card) = hand(&campaign).first() {
            played.push(card["id"].as_i64());
            campaign = play_card(server, campaign);
        }
        assert!(played.len() > 6);
        for round in played.chunks(3) {
            assert_eq!(BTreeSet::from_iter(round).len(), round.len(), "{played:?}");
        }
    });
}

#[test]
fn repeating_the_boss_is_a_review_only_of_a_new_card() {
    in_duel("echo", Some(PETS), |server, mut campaign| {
        let reviews = || {
            let days = server.get("/profiles/1/progress?deck=pets-es").json()["days"].take();
            let days = days.as_array().unwrap().iter();
            days.map(|day| day["typed"].as_u64().unwrap()).sum::<u64>()
        };
        let mut recorded = BTreeSet::new();
        while let Some(card) = hand(&campaign).first().cloned() {
            if card["echo"].is_null() {
                campaign = play_card(server, campaign);
                continue;
            }
            let before = reviews();
            let turn = json!({"turn": campaign["turn"], "card": card["id"], "text": card["echo"]["answer"]});
            let mut reply = server.post(&path(&campaign, "/type"), turn).json();
            assert_eq!(reply["events"][0]["revealed"], false);
            recorded.insert((card["new"] == true, reviews() - before));
            campaign = reply["campaign"].take();
        }
        assert_eq!(recorded, BTreeSet::from([(false, 0), (true, 1)]));
    });
}
