//! `wordlight judge`

use std::path::PathBuf;

use anyhow::anyhow;
use wordlight_judge::{Case, ChatJudge, EmbeddedJudge};

use super::jsonl;
use crate::config::{ConfigArgs, Settings};
use crate::engines::{Verdict, open};

#[derive(clap::Args)]
pub struct Args {
    /// Cases as JSON Lines [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigArgs,
}

pub(super) enum Judge {
    Embedded(Box<EmbeddedJudge>),
    Chat(Box<ChatJudge>),
}

impl Judge {
    pub fn open(settings: &Settings) -> anyhow::Result<Self> {
        Ok(match settings.judge_size() {
            Some(size) => {
                Self::Embedded(open::judge(size, open::files(size.into(), settings)?)?.into())
            }
            None => Self::Chat(open::chat(settings)?.into()),
        })
    }

    /// Does what play does while the player is typing.
    pub fn prepare(&mut self, case: &Case) -> anyhow::Result<()> {
        match self {
            Self::Embedded(judge) => Ok(judge.prepare(case)?),
            Self::Chat(_) => Ok(()),
        }
    }

    pub fn judge(&mut self, case: &Case) -> anyhow::Result<Verdict> {
        case.check()?;
        Ok(match self {
            Self::Embedded(judge) => judge.judge(case)?.into(),
            Self::Chat(judge) => judge
                .judge(case)
                .map_err(|error| {
                    anyhow!("{error}. To use the embedded judge, pass --judge standard")
                })?
                .into(),
        })
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lines = jsonl::Lines::open(args.file.as_deref())?;
    let mut judge = Judge::open(&args.config.load()?.settings())?;
    lines.answer_timed(|case| judge.judge(&case))
}
