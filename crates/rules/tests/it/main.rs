//! The library through its public face. The worked cases run through `wordlight eval`, in that crate.

mod boss;
mod duel;
mod encounter;
mod overlay;
mod strike;
mod words;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use wordlight_rules::{Decimal, Step};

fn dec(text: &str) -> Decimal {
    text.parse().unwrap()
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn lines(steps: Vec<Step>) -> Vec<String> {
    steps.iter().map(Step::to_string).collect()
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
