//! `wordlight simulate skirmish`.

use std::sync::Arc;

use rust_decimal::Decimal;
use wordlight_game::Rulebook;
use wordlight_game::sim::{self, DangerPlan, DangerSummary};

use super::experiment::{Experiment, Player, flag_value};
use super::measure::Measure;

#[derive(Clone, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Skirmishes {
    /// The share of the way from the City of Light to the map's edge, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value_t = 0.15)]
    distance: f64,
    /// The heroes' level
    #[arg(long, value_name = "N", default_value_t = 3)]
    level: u32,
    /// Heroes in the party
    #[arg(long, value_name = "N", default_value_t = 1)]
    party_size: usize,
    /// Who plays
    #[arg(long, default_value = "average")]
    player: Player,
    /// How many skirmishes
    #[arg(long, value_name = "N", default_value_t = 2000)]
    runs: u32,
}

impl Experiment for Skirmishes {
    type Summary = DangerSummary;

    const FLAGS: &[&str] = &["distance", "level", "party-size"];

    fn set(&mut self, flag: &str, value: Decimal) -> anyhow::Result<()> {
        match flag {
            "distance" => self.distance = flag_value(flag, value)?,
            "level" => self.level = flag_value(flag, value)?,
            _ => self.party_size = flag_value(flag, value)?,
        }
        Ok(())
    }

    fn run(&self, book: &Arc<Rulebook>, seed: u64) -> anyhow::Result<DangerSummary> {
        let Self {
            distance,
            level,
            party_size,
            player,
            runs,
        } = *self;
        let plan = DangerPlan {
            distance,
            level,
            party_size,
            player: player.into(),
            runs,
            seed,
        };
        Ok(sim::danger(book, &plan)?)
    }

    fn measures(summary: &DangerSummary) -> Vec<Measure> {
        vec![
            Measure::within("win_rate", summary.win_rate, summary.interval),
            Measure::within(
                "damage_taken",
                summary.damage_taken,
                summary.damage_interval,
            ),
            Measure::plain("written_actions", summary.written_actions),
        ]
    }
}
