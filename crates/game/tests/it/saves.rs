//! Exports and stored states. `tests/saves` holds a file of each format since the first, which the
//! binary's own tests hold.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};
use wordlight_core::{ReplayError, SAVE_FORMAT};
use wordlight_game::{Choice, EventKind, Export, Game, Record, Rulebook, State};

use crate::table::Table;

type Moment = fn(&EventKind) -> bool;

/// A skirmish, the map, a lair and a duel, in the order in which they come.
const MOMENTS: [Moment; 4] = [
    |event| matches!(event, EventKind::Struck(strike) if strike.hp > 0),
    |event| matches!(event, EventKind::LairFound { .. }),
    |event| matches!(event, EventKind::SkirmishBegan { .. }),
    |event| matches!(event, EventKind::Spoke(_)),
];

fn exports() -> Vec<Export> {
    let mut table = Table::campaign("");
    let export_at = |moment| {
        table.play_until(70, moment);
        table.game.export(table.commands.clone())
    };
    MOMENTS.map(export_at).into()
}

/// The export as if its game had begun under logic that has since changed.
fn from_other_logic(export: &Export) -> Value {
    let mut file = json!(export);
    file["snapshot"]["logic"] = json!(0);
    file["commands"] = json!([{"choose": {"type": "defend"}}]);
    file
}

fn open(file: Value) -> Result<wordlight_core::Game, ReplayError> {
    serde_json::from_value::<Export>(file).unwrap().open()
}

#[test]
fn an_export_opens_by_replay_and_after_a_change_of_logic_by_its_snapshot() {
    for export in exports() {
        assert_eq!(
            open(json!(export)).unwrap().state(),
            export.snapshot.as_ref().unwrap()
        );
        let file = from_other_logic(&export);
        assert_eq!(json!(open(file.clone()).unwrap().state()), file["snapshot"]);
    }
}

#[test]
fn an_export_too_long_to_replay_opens_by_its_snapshot() {
    let mut export = exports().remove(0);
    export.commands = vec![Choice::Defend.into(); Export::MAX_COMMANDS + 1];
    assert_eq!(
        export.open().unwrap().state(),
        export.snapshot.as_ref().unwrap()
    );
}

#[test]
fn an_export_that_was_changed_is_refused() {
    let export = exports().remove(0);
    let (coin, stated_coin) = ("/snapshot/run/party/coin", "/outcome/coin");
    for (mut file, changed, error) in [
        (json!(export), &[stated_coin][..], ReplayError::Outcome),
        (json!(export), &[coin, stated_coin], ReplayError::Outcome),
        (json!(export), &[coin], ReplayError::Snapshot("outcome")),
        (
            from_other_logic(&export),
            &[coin],
            ReplayError::Snapshot("outcome"),
        ),
        (
            from_other_logic(&export),
            &["/snapshot/journey/here"],
            ReplayError::Snapshot("journey"),
        ),
        (
            from_other_logic(&export),
            &["/snapshot/phase/skirmish/acting"],
            ReplayError::Snapshot("fight"),
        ),
    ] {
        for path in changed {
            *file.pointer_mut(path).unwrap() = json!(9999);
        }
        assert_eq!(open(file).unwrap_err(), error, "{changed:?}");
    }
}

/// The path of every value, with only the last member of a long list.
fn paths(value: &Value, at: &str) -> Vec<String> {
    let below = match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, field)| paths(field, &format!("{at}/{key}")))
            .collect(),
        Value::Array(items) => {
            let shown = items
                .iter()
                .enumerate()
                .rev()
                .take(if items.len() > 4 { 1 } else { 4 });
            shown
                .flat_map(|(index, item)| paths(item, &format!("{at}/{index}")))
                .collect()
        }
        _ => Vec::new(),
    };
    [vec![at.to_owned()], below].concat()
}

#[test]
fn a_snapshot_with_any_one_value_damaged_is_refused_or_plays_on() {
    let (mut opened, mut refused) = (0, 0);
    for mut export in exports() {
        let sound = from_other_logic(&export)["snapshot"].take();
        for path in paths(&sound, "")
            .into_iter()
            .filter(|path| !["", "/logic"].contains(&path.as_str()))
        {
            let damages = match sound.pointer(&path).unwrap() {
                Value::Number(_) => vec![json!(0), json!(u32::MAX)],
                Value::String(_) => vec![json!("nothing")],
                Value::Bool(was) => vec![json!(!was)],
                Value::Array(_) => vec![json!([])],
                _ => vec![Value::Null],
            };
            for damage in damages {
                let mut state = sound.clone();
                *state.pointer_mut(&path).unwrap() = damage;
                let Ok(state) = serde_json::from_value::<State>(state) else {
                    continue;
                };
                export.snapshot = Some(state.clone());
                if export.open().is_err() {
                    refused += 1;
                    continue;
                }
                opened += 1;
                let game = Game::resume(Arc::default(), export.world.clone(), state);
                let mut table = Table {
                    game,
                    commands: Vec::new(),
                    events: Vec::new(),
                };
                for _ in 0..2 {
                    table.obvious(70).map(|command| table.try_send(command));
                }
            }
        }
    }
    assert!(
        opened > 100 && refused > 100,
        "{opened} opened, {refused} refused"
    );
}

#[test]
fn a_state_or_rulebook_from_a_later_release_says_so() {
    let mut file = json!(exports().remove(0));
    file["snapshot"]["version"] = json!(99);
    file["rulebook"]["version"] = json!(99);
    let errors = [
        serde_json::from_value::<State>(file["snapshot"].take()).unwrap_err(),
        serde_json::from_value::<Rulebook>(file["rulebook"].take()).unwrap_err(),
    ];
    for error in errors {
        assert_eq!(
            error.to_string(),
            "it is in format 99, from a newer Wordlight: update Wordlight to open it"
        );
    }
}

#[test]
fn a_stored_game_holds_no_sentence_but_the_players_own() {
    let mut file = json!(exports().remove(3));
    let stored = json!([file["snapshot"].take(), file["rulebook"]["content"].take()]).to_string();
    let with_spaces = stored.split('"').filter(|text| text.contains(' '));
    let enemy_names = Rulebook::default().rules().enemies.clone();
    for text in with_spaces.filter(|&text| !enemy_names.contains_key(text)) {
        assert!(
            ["I smite", "cue ", "secret "]
                .iter()
                .any(|own| text.starts_with(own)),
            "{text}"
        );
    }
}

#[test]
fn an_export_reads_as_a_record_and_a_record_as_an_export() {
    let export = exports().remove(1);
    let record: Record = serde_json::from_value(json!(export)).unwrap();
    assert_eq!(
        record.replay().unwrap().state(),
        export.snapshot.as_ref().unwrap()
    );
    assert_eq!(
        open(json!(record)).unwrap().state(),
        export.snapshot.as_ref().unwrap()
    );
}

fn saves() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves")
}

/// One export, and the state at each of the moments before it.
fn read_fixture(path: &Path) -> (Value, Vec<Value>) {
    serde_json::from_slice(&zstd::decode_all(fs::File::open(path).unwrap()).unwrap()).unwrap()
}

#[test]
fn a_save_of_each_format_opens_and_plays_on() {
    for save in fs::read_dir(saves()).unwrap() {
        let (file, states) = read_fixture(&save.unwrap().path());
        let record: Record = serde_json::from_value(file.clone()).unwrap();
        open(file).unwrap();
        for state in states {
            let state = serde_json::from_value(state).unwrap();
            let game = Game::resume(record.rulebook.clone(), record.world.clone(), state);
            let mut table = Table {
                game,
                commands: Vec::new(),
                events: Vec::new(),
            };
            table.play_until(100, |event| matches!(event, EventKind::DuelWon { .. }));
        }
    }
}

#[test]
fn the_current_format_is_written_just_as_its_fixture_is() {
    let path = saves().join(format!("format-{SAVE_FORMAT}.json.zst"));
    if !path.exists() {
        let exports = exports();
        let states: Vec<_> = exports.iter().map(|export| &export.snapshot).collect();
        let fixture = json!([exports.last(), states]).to_string();
        fs::create_dir_all(saves()).unwrap();
        fs::write(&path, zstd::encode_all(fixture.as_bytes(), 19).unwrap()).unwrap();
        panic!(
            "format {SAVE_FORMAT} is new: commit {}, which has just been written",
            path.display()
        );
    }
    for state in read_fixture(&path).1 {
        let read: State = serde_json::from_value(state.clone()).unwrap();
        assert!(
            json!(read) == state,
            "a state is now stored differently, so it needs an upgrade step"
        );
    }
}
