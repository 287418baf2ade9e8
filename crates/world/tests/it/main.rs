//! The crate as its users see it.

mod azgaar;
mod chart;
mod export;
mod fuzz;
mod generate;
mod refusals;
mod travel;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use wordlight_rules::Ruleset;
use wordlight_world::{World, WorldError};

fn generate(seed: u64, cells: usize) -> World {
    World::generate(seed, cells, &Ruleset::default()).unwrap()
}

fn import(export: &Value) -> Result<World, WorldError> {
    World::from_azgaar(export.to_string().as_bytes(), &Ruleset::default())
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
