//! `wordlight measure repeats`

use std::path::PathBuf;

use indicatif::ProgressIterator;
use serde::Deserialize;
use wordlight_judge::Attempt;
use wordlight_rules::Finding;
use wordlight_server::Judge;

use super::report::{Report, share};
use crate::input::config::ConfigArgs;
use crate::input::jsonl;
use crate::models::judge::verdict;
use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    /// Cases with a `history`, and with `repeat` true or false, as JSON Lines
    file: PathBuf,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Deserialize)]
struct Line {
    #[serde(flatten)]
    attempt: Attempt,
    repeat: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lines: Vec<Line> = jsonl::read_all(&args.file)?;
    let mut judge = Judge::open(&args.config.engines()?)?;
    let (mut repeats, mut new_ideas) = (Vec::new(), Vec::new());
    for line in lines.iter().progress() {
        let finding = verdict(&mut judge, &line.attempt)?
            .assessment
            .judgement
            .finding;
        let cases = if line.repeat {
            &mut repeats
        } else {
            &mut new_ideas
        };
        cases.push(finding == Finding::Repeat);
    }
    let mut report = Report::default();
    report.add("repeats found", repeats, share);
    report.add("new ideas taken for repeats", new_ideas, share);
    report.print(args.format)
}
