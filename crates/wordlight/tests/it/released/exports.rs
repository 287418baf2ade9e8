//! Released exports replay to the same outcome, import to the same view, and play on.

use serde_json::Value;

use super::compare::{assert_keeps, without_log};
use super::fixtures::{read, read_json};
use crate::harness::Home;
use crate::mock::{self, as_judge};
use crate::player::{self, path};

const EXPORTS: [&str; 5] = [
    "finished",
    "mid-skirmish",
    "designer",
    "full-size-finished",
    "full-size-mid-skirmish",
];
const TURNS: usize = 12;

/// An export, and what the release answered for it.
fn export(name: &str) -> (Vec<u8>, Value) {
    (
        read(&format!("exports/{name}.json.zst")),
        read_json(&format!("exports/{name}.answers.json.zst")),
    )
}

#[test]
fn replay_confirms_each_as_the_release_did() {
    let home = Home::new();
    for name in EXPORTS {
        let (file, released) = export(name);
        home.write("export.json", file);
        let replay = home.run(&["replay", "export.json", "--json"]).json();
        assert_keeps(&replay, &released["replay"], name);
    }
}

#[test]
fn each_imports_as_it_did_plays_on_and_exports_again() {
    let home = Home::new();
    let server = home.serve(&as_judge(&mock::chat()));
    let import = |file: &[u8]| server.send("POST", "/campaigns/import", file).json();
    for name in EXPORTS {
        let (file, mut released) = export(name);
        let mut expected = released["imported"].take();
        expected["view"] = without_log(&expected["view"]);
        let imported = import(&file);
        assert_keeps(&imported, &expected, name);

        let campaign = player::play(&server, imported, TURNS);
        assert!(
            player::is_over(&campaign) || campaign["turn"] != expected["turn"],
            "{name}"
        );
        let again = import(&server.get(&path(&campaign, "/export")).bytes);
        assert_eq!(again["view"], campaign["view"], "{name}");
    }
}
