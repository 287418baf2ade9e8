//! `wordlight simulate duel`.

use std::sync::Arc;

use rust_decimal::Decimal;
use wordlight_game::Rulebook;
use wordlight_game::sim::{self, DuelPlan, DuelSummary};

use super::experiment::{Experiment, flag_value};
use super::measure::Measure;

#[derive(Clone, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Duels {
    /// The mean score, from 0 to 100
    #[arg(long, value_name = "N", default_value_t = 78.0)]
    score: f64,
    /// The scores' standard deviation
    #[arg(long, value_name = "N", default_value_t = 10.0)]
    spread: f64,
    /// Every card's complexity, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 3)]
    complexity: u8,
    /// Attack with the special item
    #[arg(long)]
    special_attack: bool,
    /// Defend with the special item
    #[arg(long)]
    special_defense: bool,
    /// The share of cards that are revealed, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    reveal: f64,
    /// Duel under the gentler ruleset
    #[arg(long)]
    assist: bool,
    /// How many duels
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    runs: u32,
}

impl Experiment for Duels {
    type Summary = DuelSummary;

    const FLAGS: &[&str] = &["score", "spread", "complexity", "reveal"];

    fn set(&mut self, flag: &str, value: Decimal) -> anyhow::Result<()> {
        match flag {
            "score" => self.score = flag_value(flag, value)?,
            "spread" => self.spread = flag_value(flag, value)?,
            "complexity" => self.complexity = flag_value(flag, value)?,
            _ => self.reveal = flag_value(flag, value)?,
        }
        Ok(())
    }

    fn run(&self, book: &Arc<Rulebook>, seed: u64) -> anyhow::Result<DuelSummary> {
        let Self {
            score,
            spread,
            complexity,
            special_attack,
            special_defense,
            reveal,
            assist,
            runs,
        } = *self;
        let plan = DuelPlan {
            score,
            spread,
            complexity,
            special_attack,
            special_defense,
            reveal,
            runs,
            seed,
        };
        Ok(sim::duels(book.duel_rules(assist), &plan)?)
    }

    fn measures(summary: &DuelSummary) -> Vec<Measure> {
        vec![
            Measure::within("win_rate", summary.win_rate, summary.interval),
            Measure::plain("mean_turns", summary.mean_turns),
            Measure::plain("mean_cards", summary.mean_cards),
        ]
    }
}
