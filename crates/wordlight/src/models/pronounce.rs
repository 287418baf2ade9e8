//! `wordlight pronounce`

use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Deserialize;
use wordlight_rules::Ruleset;
use wordlight_speech::{AzureScorer, Clip, EmbeddedScorer, Heard, Phrase};

use super::jsonl;
use crate::api::Pronunciation;
use crate::config::{ConfigArgs, Settings};
use crate::engines::open;
use crate::models::Model;

#[derive(clap::Args)]
pub struct Args {
    /// Requests as JSON Lines, whose paths start from this file's folder [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Deserialize)]
struct Request {
    audio: PathBuf,
    text: String,
    lang: String,
    reference: Option<PathBuf>,
}

enum Scorer {
    Embedded(Box<EmbeddedScorer>),
    Azure(Box<AzureScorer>),
}

impl Scorer {
    fn open(settings: &Settings) -> anyhow::Result<Self> {
        Ok(if settings.uses_azure() {
            Self::Azure(open::azure(settings)?.into())
        } else {
            Self::Embedded(open::scorer(open::files(Model::Scorer, settings)?)?.into())
        })
    }

    fn score(&mut self, request: Request, folder: &Path) -> anyhow::Result<Heard> {
        let clip = Clip::open(folder.join(request.audio)).context("audio")?;
        let reference = request
            .reference
            .map(|path| Clip::open(folder.join(path)))
            .transpose()
            .context("reference")?;
        let phrase = Phrase {
            text: request.text,
            lang: request.lang,
        };
        Ok(match self {
            Self::Embedded(scorer) => scorer.score(&clip, &phrase, reference.as_ref())?,
            Self::Azure(scorer) => scorer.score(&clip, &phrase)?,
        })
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lines = jsonl::Lines::open(args.file.as_deref())?;
    let folder = args
        .file
        .as_deref()
        .and_then(Path::parent)
        .unwrap_or(Path::new(""));
    let mut scorer = Scorer::open(&args.config.load()?.settings())?;
    let rules = Ruleset::default();
    lines.answer_timed(|request| Ok(Pronunciation::new(scorer.score(request, folder)?, &rules)))
}
