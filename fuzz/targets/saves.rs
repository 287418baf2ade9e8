//! Any file as an exported game: it is refused, or gives a game that can be shown and played on.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::{Value, json};
use wordlight_core::{Choice, Export, Game, State};
use wordlight_fuzz::{fixture, json, seed};
use wordlight_locale::Pack;

/// The games of today's fixture, and a quick one of each kind, which has no world to read.
fn games() -> Vec<Game> {
    let stored = fixture("game/tests/saves/format-2.json.zst");
    let (export, states): (Export, Vec<State>) = serde_json::from_slice(&stored).unwrap();
    let resumed = |state| Game::resume(export.rulebook.clone(), export.world.clone(), state);
    let quick = |mode| {
        let mut setup = export.setup.clone();
        setup.mode = serde_json::from_value(mode).unwrap();
        Game::new(export.rulebook.clone(), None, setup).unwrap()
    };
    let modes = [
        json!({"type": "quick_skirmish", "level": 6}),
        json!({"type": "quick_duel"}),
    ];
    let stored = states.into_iter().map(resumed);
    stored.chain(modes.map(quick)).collect()
}

/// Each game to be opened from its snapshot, and a released export to be replayed.
fn exports() -> impl Iterator<Item = Vec<u8>> {
    let from_snapshot = |game: Game| {
        let mut export: Value = json!(Pack::english().tell(&game).export(Vec::new()));
        export["snapshot"]["logic"] = json!(1);
        export.to_string().into_bytes()
    };
    let released = fixture("wordlight/tests/fixtures/release-0.1.0/exports/designer.json.zst");
    games().into_iter().map(from_snapshot).chain([released])
}

fuzz_target!(init: seed("saves", exports()), |file: &[u8]| {
    let export = serde_json::from_slice::<Export>(file).ok();
    let Some(mut game) = export.and_then(|export| export.open().ok()) else {
        return;
    };
    for choice in [Choice::Explore, Choice::Defend, Choice::Flee] {
        Pack::english().tell(&game).view();
        if let Ok(events) = game.apply(&choice.into()) {
            Pack::english().tell(&game).events(&events);
        }
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
