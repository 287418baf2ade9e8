//! Rules files written for the release still load, and their texts still show.

use serde_json::{Value, json};

use super::fixtures::read;
use crate::harness::{Home, Server};
use crate::mock::{self, as_judge};
use crate::player::{self, path};

const TROLLS_LINES: [&str; 4] = [
    "brings down an icy fist.",
    "flicks an icicle at Ada.",
    "stamps on Ada's toes.",
    "slides down on Ada like a roof of snow.",
];
/// Far more than it takes to reach the first lair, whatever the dice.
const MAX_TURNS: usize = 300;

fn serve_with(home: &Home, rules: &str) -> Server {
    home.write("rules.toml", read(rules));
    let verdict = home.run(&["rules", "check", "rules.toml", "--json"]).json();
    assert_eq!(verdict["usable"], true, "{verdict}");
    let chat = mock::chat();
    home.serve(&[&as_judge(&chat)[..], &["--rules", "rules.toml"]].concat())
}

#[track_caller]
fn assert_shows(part: &Value, text: &str) {
    assert!(part.to_string().contains(text), "no {text:?} in {part}");
}

#[test]
fn the_releases_whole_export_starts_a_campaign() {
    let home = Home::new();
    let server = serve_with(&home, "default-rules.toml.zst");
    let campaign = player::start(&server, player::small_campaign());
    assert_shows(
        &campaign["view"]["log"],
        "The City of Light is made of glass",
    );
    assert_eq!(player::play(&server, campaign, 10)["turn"], 10);
}

#[test]
fn a_designers_texts_show_in_a_new_game() {
    let home = Home::new();
    let server = serve_with(&home, "designer-rules.toml");
    let campaign = player::start(&server, player::small_campaign());
    let view = &campaign["view"];
    assert_shows(&view["log"], "Winter has come to the harbour");
    assert_shows(&view["objective"]["chapter"], "The Ice House");
    assert_shows(
        &view["objective"]["story"],
        "breathing frost on every window",
    );
    assert_shows(&view["party"][0]["class_name"], "Docker");
    assert_shows(&view["pack"], "Bottled Ember");
    assert_shows(&view["pack"], "Burns brightest for a quick mind.");
    assert_shows(&view["pack"], "Harbour Grog");

    let campaign = reach_lair(&server, campaign);
    let (boss, log) = (boss(&campaign).unwrap(), &campaign["view"]["log"]);
    assert_shows(&boss["name"], "Rimejaw");
    assert_shows(&boss["description"], "A troll of packed snow");
    assert_shows(log, "The door of the ice house is frozen open.");

    let turn = player::strike(&server, &campaign, "I throw a rock at it").json();
    assert_shows(&turn["events"], "Ada swings like a harbour crane.");
    assert!(boss_moves_in_its_own_words(&server, turn));
}

fn boss(campaign: &Value) -> Option<&Value> {
    let foes = campaign["view"]["scene"]["foes"].as_array()?;
    foes.iter().find(|foe| foe["boss"] == true)
}

fn reach_lair(server: &Server, mut campaign: Value) -> Value {
    for _ in 0..MAX_TURNS {
        if boss(&campaign).is_some() {
            return campaign;
        }
        campaign = player::play(server, campaign, 1);
    }
    panic!("the lair was not reached: {campaign}");
}

/// Guards from `turn` on, until the boss tells one of its lines or the fight ends.
fn boss_moves_in_its_own_words(server: &Server, mut turn: Value) -> bool {
    for _ in 0..MAX_TURNS {
        let (told, campaign) = (turn["events"].to_string(), &turn["campaign"]);
        if (TROLLS_LINES.iter()).any(|line| told.contains(&format!("Rimejaw {line}"))) {
            return true;
        }
        if boss(campaign).is_none() {
            break;
        }
        let guard = json!({"turn": campaign["turn"], "choice": {"type": "defend"}});
        turn = server.post(&path(campaign, "/choose"), guard).json();
    }
    false
}
