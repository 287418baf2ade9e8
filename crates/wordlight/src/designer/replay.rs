//! `wordlight replay`: plays an exported campaign again with no model, and confirms its outcome.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Serialize;
use wordlight_game::{Export, RunSummary, replay_export};
use wordlight_server::{limits, read_export};

use crate::output::{self, Format, Table};

#[derive(clap::Args)]
pub struct Args {
    /// A campaign exported from the game
    file: PathBuf,
    /// First tell the whole story, a line for each event
    #[arg(long, conflicts_with = "json")]
    story: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Confirmation<'a> {
    confirmed: bool,
    commands: usize,
    #[serde(flatten)]
    outcome: &'a RunSummary,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let export =
        read(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    let mut story = Table::default();
    let mut tell = |line: &str| {
        story.row(&[&line]);
    };
    replay_export(&export, args.story.then_some(&mut tell))
        .with_context(|| format!("{} does not replay", args.file.display()))?;
    if args.story {
        output::print(format_args!("{story}\n"))?;
    }
    let confirmation = Confirmation {
        confirmed: true,
        commands: export.commands.len(),
        outcome: &export.outcome,
    };
    args.format.print(&confirmation, || confirmation.table())
}

fn read(path: &Path) -> anyhow::Result<Export> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limits::SAVE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= limits::SAVE_BYTES,
        "it is over {}",
        limits::in_words(limits::SAVE_BYTES)
    );
    read_export(&bytes)
}

impl Confirmation<'_> {
    fn table(&self) -> Table {
        let RunSummary {
            won,
            level,
            coin,
            figures,
            ..
        } = self.outcome;
        let result = match won {
            Some(true) => "won",
            Some(false) => "lost",
            None => "still going",
        };
        let mut table = Table::default();
        table
            .row(&[
                &"confirmed",
                &format!("{} commands lead to the saved outcome", self.commands),
            ])
            .row(&[&"result", &result])
            .row(&[&"level", level])
            .row(&[&"coin", coin])
            .row(&[&"written actions", &figures.written_actions])
            .row(&[&"spoken cards", &figures.spoken_cards])
            .row(&[&"typed cards", &figures.typed_cards])
            .row(&[&"defeats", &figures.defeats]);
        table
    }
}
