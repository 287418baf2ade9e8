//! `wordlight measure`

mod judge;
mod scorer;

use serde::Serialize;

use super::output::{Format, Table};
pub(super) use scorer::{Speakers, recordings};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Agreement with labels, by kind and by language, and speed
    Judge(judge::Args),
    /// Agreement with raters, how often bluffing passes, and speed
    Scorer(scorer::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.subject {
        Subject::Judge(args) => judge::run(args),
        Subject::Scorer(args) => scorer::run(args),
    }
}

/// Named figures, each with the number of cases behind it.
#[derive(Default, Serialize)]
struct Report {
    figures: Vec<Figure>,
}

#[derive(Serialize)]
struct Figure {
    name: String,
    cases: usize,
    value: f64,
}

impl Report {
    /// Adds a summary of `cases`, unless they are too few to have one.
    fn add<Case>(
        &mut self,
        name: impl Into<String>,
        cases: impl IntoIterator<Item = Case>,
        summary: impl FnOnce(Vec<Case>) -> Option<f64>,
    ) {
        let cases: Vec<Case> = cases.into_iter().collect();
        let count = cases.len();
        self.figures.extend(summary(cases).map(|value| Figure {
            name: name.into(),
            cases: count,
            value,
        }));
    }

    fn print(&self, format: Format) -> anyhow::Result<()> {
        format.print(self, || {
            let mut table = Table::default();
            table.row(&[&"figure", &"cases", &"value"]);
            for Figure { name, cases, value } in &self.figures {
                table.row(&[name, cases, &format!("{value:.3}")]);
            }
            table
        })
    }
}
