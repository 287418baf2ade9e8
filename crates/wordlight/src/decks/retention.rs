//! `deck retention`: scheduled hands against random ones, for a simulated learner who forgets.

use clap::value_parser;
use wordlight_decks::{RetentionPlan, simulate_retention};

use crate::output::{Format, Table};

#[derive(clap::Args)]
pub struct Args {
    /// Cards in the deck
    #[arg(long, default_value_t = 125, value_parser = value_parser!(u32).range(5..=2_000))]
    cards: u32,
    /// Days of play, with a test on the day after
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=365))]
    days: u32,
    /// Duel turns each day
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=200))]
    turns: u32,
    /// Simulated learners
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(2..=10_000))]
    runs: u32,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let Args {
        cards,
        days,
        turns,
        runs,
        seed,
        format,
    } = *args;
    let results = simulate_retention(&RetentionPlan {
        cards,
        days,
        turns,
        runs,
        seed,
    })?;
    format.print(&results, || {
        let mut table = Table::default();
        table.row(&[&"learner", &"plays", &"FSRS hands", &"random hands", &"gain (95% interval)"]);
        for result in &results {
            let more = 100.0 * (result.scheduled / result.random - 1.0);
            table.row(&[
                &result.learner, &result.picks,
                &format_args!("{:.1}", result.scheduled),
                &format_args!("{:.1}", result.random),
                &format_args!("{:+.1} ± {:.1} ({more:+.0}%)", result.scheduled - result.random, result.margin),
            ]);
        }
        format!("Cards of {cards} recalled after {days} days of {turns} turns, mean of {runs} learners:\n\n{table}")
    })
}
