//! `wordlight deck`: word lists, and what has been learnt from them.

mod reading;
mod retention;

use std::io::{self, Write};

use anyhow::bail;
use rusqlite::Connection;

use super::output::{self, Format, Table};
use crate::config::DataDirArg;
use crate::store::decks::{self, DeckSummary};
use crate::store::{self, Store, class_report, profiles};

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

#[derive(clap::Args)]
struct StoreArgs {
    #[command(flatten)]
    data_dir: DataDirArg,
    #[command(flatten)]
    format: Format,
}

impl StoreArgs {
    fn open(&self) -> anyhow::Result<Store> {
        Ok(Store::open(&self.data_dir.path()?)?)
    }
}

#[derive(clap::Args)]
struct DeckArgs {
    /// The deck's id or name
    deck: String,
    #[command(flatten)]
    store: StoreArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        Command::Check(args) => reading::check(&args),
        Command::Import(args) => reading::import(&args),
        Command::List(args) => list(&args),
        Command::Export(args) => export(&args),
        Command::Remove(args) => remove(&args),
        Command::Progress(data_dir) => progress(&data_dir),
        Command::Retention(args) => retention::run(&args),
    }
}

fn list(args: &StoreArgs) -> anyhow::Result<()> {
    let decks = args.open()?.read(|db| decks::list(db))?;
    args.format.print(&decks, || {
        let mut table = Table::default();
        table.row(&[&"id", &"name", &"language", &"cards", &"source"]);
        for deck in &decks {
            let source = if deck.starter {
                "model-written"
            } else {
                "imported"
            };
            table.row(&[&deck.id, &deck.name, &deck.lang, &deck.cards, &source]);
        }
        table
    })
}

fn export(args: &DeckArgs) -> anyhow::Result<()> {
    let cards = args
        .store
        .open()?
        .read(|db| anyhow::Ok(decks::cards(db, &find(db, &args.deck)?.id)?))?;
    if args.store.format.json {
        return output::print(serde_json::to_string(&cards)?);
    }
    Ok(io::stdout().write_all(&wordlight_decks::cards_to_csv(&cards)?)?)
}

fn remove(args: &DeckArgs) -> anyhow::Result<()> {
    let deck = args.store.open()?.write(|db| {
        let deck = find(db, &args.deck)?;
        decks::remove(db, &deck.id)?;
        anyhow::Ok(deck)
    })?;
    args.store.format.print(&deck, || {
        format!("Removed {:?}. What was learnt from it is kept.", deck.name)
    })
}

fn progress(data_dir: &DataDirArg) -> anyhow::Result<()> {
    let rows = Store::open(&data_dir.path()?)?
        .read(|db| class_report::rows(db, &profiles::list(db)?, store::now()))?;
    Ok(io::stdout().write_all(&wordlight_decks::spreadsheet_csv(
        class_report::HEADER,
        rows,
    )?)?)
}

fn find(db: &Connection, wanted: &str) -> anyhow::Result<DeckSummary> {
    let mut found = decks::list(db)?;
    let is_id = found.iter().any(|deck| deck.id == wanted);
    found.retain(|deck| {
        if is_id {
            deck.id == wanted
        } else {
            deck.name.to_lowercase() == wanted.to_lowercase()
        }
    });
    match (found.pop(), found.pop()) {
        (Some(deck), None) => Ok(deck),
        (Some(one), Some(other)) => bail!(
            "several decks are called {wanted:?}: give an id, such as {} or {}",
            other.id,
            one.id
        ),
        (None, _) => bail!("there is no deck {wanted:?}: `wordlight deck list` shows them"),
    }
}
