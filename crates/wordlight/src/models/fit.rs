//! `wordlight fit`

use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressIterator};
use wordlight_judge::{Labelled, ModelFiles, fit_head};
use wordlight_models::ModelPaths;

use super::recordings::{self, Speakers};
use crate::input::config::ConfigArgs;
use crate::input::jsonl;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Fit the head of the embedded judge that --judge names
    Judge {
        /// Labelled cases as JSON Lines
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
    /// Fit the scorer's calibration on two speakers in three
    Scorer {
        /// Rated English recordings as JSON Lines
        file: PathBuf,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(clap::Args)]
struct Common {
    /// Where to write the result, which the next build embeds if it replaces the one in the source
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    config: ConfigArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (fitted, out) = match args.subject {
        Subject::Judge { files, common } => (judge(&files, common.config)?, common.out),
        Subject::Scorer { file, common } => {
            let recordings = recordings::read(&file, Speakers::Fitted)?;
            let mut scorer = common.config.engines()?.embedded_scorer()?;
            (
                scorer.calibrate(recordings.iter().progress())?.into_bytes(),
                common.out,
            )
        }
    };
    wordlight_files::replace(&std::path::absolute(&out)?, &fitted)
        .with_context(|| format!("cannot write {}", out.display()))
}

fn judge(files: &[PathBuf], config: ConfigArgs) -> anyhow::Result<Vec<u8>> {
    let mut cases: Vec<Labelled> = Vec::new();
    for file in files {
        cases.extend(jsonl::read_all(file)?);
    }
    let chosen = config.engines()?;
    let size = chosen
        .judge_size()
        .context("a chat server has no head: pass --judge standard or --judge lite")?;
    let ModelPaths {
        tokenizer,
        weights,
        derived,
    } = chosen.model_paths(size.into())?;
    let bar = ProgressBar::new(cases.len() as u64);
    let show = |done: usize| bar.set_position(done as u64);
    Ok(fit_head(
        size,
        &ModelFiles { tokenizer, weights },
        &derived,
        &cases,
        show,
    )?)
}
