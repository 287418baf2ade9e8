//! `wordlight judge`

use std::path::PathBuf;

use anyhow::anyhow;
use wordlight_judge::Attempt;
use wordlight_server::{EngineError, Judge, Verdict};

use crate::input::config::ConfigArgs;
use crate::input::jsonl;

#[derive(clap::Args)]
pub struct Args {
    /// Cases as JSON Lines [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lines = jsonl::Lines::open(args.file.as_deref())?;
    let mut judge = Judge::open(&args.config.engines()?)?;
    lines.answer_timed(|attempt| verdict(&mut judge, &attempt))
}

/// A judgement, or an error that offers a way round a failed chat server.
pub(super) fn verdict(judge: &mut Judge, attempt: &Attempt) -> anyhow::Result<Verdict> {
    judge.judge(attempt).map_err(|error| match error {
        EngineError::Chat(_) => {
            anyhow!("{error}. To use the embedded judge, pass --judge standard")
        }
        error => error.into(),
    })
}
