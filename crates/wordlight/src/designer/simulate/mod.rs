//! `wordlight simulate`: measures balance with simulated players.

mod campaign;
mod duel;
mod experiment;
mod fsrs_dealer;
mod measure;
mod plot;
mod skirmish;
mod sweep;

use std::sync::Arc;

use self::experiment::{Experiment, Trial};
use self::sweep::SweepArgs;
use crate::output::{Format, Table};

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
    trial: Trial<E>,
    #[command(flatten)]
    sweep: SweepArgs,
    #[command(flatten)]
    format: Format,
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
        let book = Arc::new(self.trial.rules.load()?);
        if let Some(sweep) = &self.sweep.sweep {
            return sweep.answer(&self.trial, &book, &self.sweep, self.format);
        }
        let summary = self.trial.experiment.run(&book, self.trial.seed)?;
        self.format.print(&summary, || {
            let mut table = Table::default();
            for measure in E::measures(&summary) {
                table.row(&[&measure.label(), &measure.shown()]);
            }
            table
        })
    }
}
