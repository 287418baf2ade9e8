//! `wordlight deck`: word lists, and what has been learnt from them.

mod reading;
mod retention;
mod stored;

use self::stored::{DeckArgs, StoreArgs};
use crate::input::config::DataDirArg;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the cards in a file and the rows that give none, and store nothing
    Check(reading::CheckArgs),
    /// Add a deck, or update the one of the same name and language
    Import(reading::ImportArgs),
    /// List the decks
    List(StoreArgs),
    /// Print a deck as CSV
    Export(DeckArgs),
    /// Remove a deck, and keep what was learnt from it
    Remove(DeckArgs),
    /// Print every learner's progress as CSV
    Progress(DataDirArg),
    /// Simulate how much more is remembered with scheduled hands than with random ones
    Retention(retention::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        Command::Check(args) => reading::check(&args),
        Command::Import(args) => reading::import(&args),
        Command::List(args) => stored::list(&args),
        Command::Export(args) => stored::export(&args),
        Command::Remove(args) => stored::remove(&args),
        Command::Progress(data_dir) => stored::progress(&data_dir),
        Command::Retention(args) => retention::run(&args),
    }
}
