//! `wordlight simulate`: measures balance with simulated players.

mod campaign;
mod duel;
mod plot;
mod skirmish;
mod sweep;

use std::sync::Arc;

use anyhow::Context;
use rust_decimal::Decimal;
use serde::Serialize;
use wordlight_game::Rulebook;
use wordlight_game::sim::{Interval, Skill};

use self::sweep::SweepArgs;
use super::output::{Format, Table};
use super::rules_file::RulesArg;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Spoken duels at one level of speech
    Duel(Request<duel::Duels>),
    /// Single written fights at one distance from the City of Light
    Skirmish(Request<skirmish::Skirmishes>),
    /// Whole campaigns
    Campaign(Request<campaign::Campaigns>),
}

#[derive(clap::Args)]
struct Request<E: Experiment> {
    #[command(flatten)]
    experiment: E,
    /// The same seed gives the same result, at any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    sweep: SweepArgs,
    #[command(flatten)]
    format: Format,
}

/// One kind of simulation, as its flags describe it.
trait Experiment: clap::Args + Clone {
    type Summary: Serialize;

    /// The flags that a sweep can vary.
    const FLAGS: &[&str];

    /// Sets one of [`Self::FLAGS`].
    fn set(&mut self, flag: &str, value: Decimal) -> anyhow::Result<()>;

    fn run(&self, book: &Arc<Rulebook>, seed: u64) -> anyhow::Result<Self::Summary>;

    /// The summary's numbers, for tables. Those with an interval are also plotted.
    fn measures(summary: &Self::Summary) -> Vec<Measure>;
}

struct Measure {
    /// Its name in JSON and CSV.
    name: &'static str,
    value: f64,
    interval: Option<Interval>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Player {
    Novice,
    Average,
    Expert,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.subject {
        Subject::Duel(request) => request.answer(),
        Subject::Skirmish(request) => request.answer(),
        Subject::Campaign(request) => request.answer(),
    }
}

impl<E: Experiment> Request<E> {
    fn answer(&self) -> anyhow::Result<()> {
        let book = Arc::new(self.rules.load()?);
        if let Some(sweep) = &self.sweep.sweep {
            return sweep.answer(self, &book);
        }
        let summary = self.experiment.run(&book, self.seed)?;
        self.format.print(&summary, || {
            let mut table = Table::default();
            for measure in E::measures(&summary) {
                table.row(&[&measure.label(), &measure.shown()]);
            }
            table
        })
    }
}

impl Measure {
    fn plain(name: &'static str, value: f64) -> Self {
        Self {
            name,
            value,
            interval: None,
        }
    }

    fn within(name: &'static str, value: f64, interval: Interval) -> Self {
        Self {
            name,
            value,
            interval: Some(interval),
        }
    }

    fn label(&self) -> String {
        self.name.replace('_', " ")
    }

    fn is_rate(&self) -> bool {
        self.name.ends_with("_rate")
    }

    fn shown(&self) -> String {
        let number = |value: f64| match self.is_rate() {
            true => format!("{:.1}%", value * 100.0),
            false => ((value * 100.0).round() / 100.0).to_string(),
        };
        match self.interval {
            Some([low, high]) => format!(
                "{} ({} to {})",
                number(self.value),
                number(low),
                number(high)
            ),
            None => number(self.value),
        }
    }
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
fn flag_value<T: std::str::FromStr>(flag: &str, value: Decimal) -> anyhow::Result<T> {
    let parsed = value.normalize().to_string().parse().ok();
    parsed.with_context(|| format!("{flag} cannot be {value}"))
}
