//! `wordlight measure folds`

use std::path::PathBuf;

use wordlight_judge::{Assessment, HeldOut};

use super::agreement::{Judged, add_agreement};
use super::report::Report;
use crate::input::config::ConfigArgs;
use crate::models::fit::{fitter, lessons, progress};
use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    /// Training cases as JSON Lines
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lessons = lessons(&args.files)?;
    let held_out = fitter(args.config)?.cross_validate(&lessons, progress(lessons.len()))?;
    let mut report = Report::default();
    let mut add = |suffix: &str, assessment: fn(&HeldOut) -> &Assessment| {
        let judged = held_out.iter().map(|case| Judged {
            lesson: &lessons[case.index],
            assessment: assessment(case),
        });
        add_agreement(&mut report, &Vec::from_iter(judged), suffix);
    };
    add("", |case| &case.listed);
    add(", by description", |case| &case.described);
    report.print(args.format)
}
