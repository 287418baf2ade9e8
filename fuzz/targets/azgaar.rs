//! Any file as an Azgaar map: it is refused, or gives a world that can be crossed, drawn and stored.

#![no_main]

#[path = "../../crates/world/tests/it/export.rs"]
#[allow(dead_code, reason = "a small map is read many more times a second")]
mod export;

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use wordlight_fuzz::{json, seed};
use wordlight_rules::Ruleset;
use wordlight_world::World;

static RULES: LazyLock<Ruleset> = LazyLock::new(Ruleset::default);

fn small_map() -> String {
    export::draw(&["C.r^~~v.", "..uP~Q..", ".f,.~~.T"]).to_string()
}

fuzz_target!(init: seed("azgaar", [small_map()]), |file: &[u8]| {
    let Ok(world) = World::from_azgaar(file, &RULES) else {
        return;
    };
    for cell in world.reachable() {
        assert!(world.route(world.city().cell, cell).is_some());
    }
    assert!(world.chart(&RULES).to_svg().ends_with("</svg>\n"));
    let stored = serde_json::to_string(&world).unwrap();
    assert_eq!(serde_json::from_str::<World>(&stored).unwrap(), world);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
