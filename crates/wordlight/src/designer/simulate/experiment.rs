//! What the kinds of simulation have in common.

use std::sync::Arc;

use anyhow::Context;
use rust_decimal::Decimal;
use serde::Serialize;
use wordlight_game::Rulebook;
use wordlight_game::sim::Skill;

use super::measure::Measure;
use crate::input::rules_file::RulesArg;

/// An experiment, and what it is run under.
#[derive(clap::Args)]
pub struct Trial<E: Experiment> {
    #[command(flatten)]
    pub experiment: E,
    /// The same seed gives the same result, at any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub rules: RulesArg,
}

/// One kind of simulation, as its flags describe it.
pub trait Experiment: clap::Args + Clone {
    type Summary: Serialize;

    /// The flags that a sweep can vary.
    const FLAGS: &[&str];

    /// Sets one of [`Self::FLAGS`].
    fn set(&mut self, flag: &str, value: Decimal) -> anyhow::Result<()>;

    fn run(&self, book: &Arc<Rulebook>, seed: u64) -> anyhow::Result<Self::Summary>;

    /// The summary's numbers, for tables. Those with an interval are also plotted.
    fn measures(summary: &Self::Summary) -> Vec<Measure>;
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Player {
    Novice,
    Average,
    Expert,
}

impl From<Player> for Skill {
    fn from(player: Player) -> Self {
        match player {
            Player::Novice => Self::Novice,
            Player::Average => Self::Average,
            Player::Expert => Self::Expert,
        }
    }
}

/// A swept value as the type of its flag.
pub fn flag_value<T: std::str::FromStr>(flag: &str, value: Decimal) -> anyhow::Result<T> {
    let parsed = value.normalize().to_string().parse().ok();
    parsed.with_context(|| format!("{flag} cannot be {value}"))
}
