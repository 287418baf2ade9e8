//! `deck list`, `deck export`, `deck remove` and `deck progress`.

use std::io::{self, Write};

use anyhow::bail;
use wordlight_language::fold;
use wordlight_server::{Caller, DeckSummary, Decks, Learners};

use crate::input::config::DataDirArg;
use crate::output::{self, Format, Table};

#[derive(clap::Args)]
pub struct StoreArgs {
    #[command(flatten)]
    data_dir: DataDirArg,
    #[command(flatten)]
    pub format: Format,
}

impl StoreArgs {
    pub fn decks(&self) -> anyhow::Result<Decks> {
        Ok(Decks::new(self.data_dir.open_store()?))
    }
}

#[derive(clap::Args)]
pub struct DeckArgs {
    /// The deck's id or name
    deck: String,
    #[command(flatten)]
    store: StoreArgs,
}

pub fn list(args: &StoreArgs) -> anyhow::Result<()> {
    let decks = args.decks()?.list(Caller::OWNER)?;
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

pub fn export(args: &DeckArgs) -> anyhow::Result<()> {
    let decks = args.store.decks()?;
    let id = find(&decks, &args.deck)?.id;
    if args.store.format.json {
        return output::print(serde_json::to_string(&decks.cards(Caller::OWNER, &id)?)?);
    }
    Ok(io::stdout().write_all(&decks.export(Caller::OWNER, &id)?)?)
}

pub fn remove(args: &DeckArgs) -> anyhow::Result<()> {
    let decks = args.store.decks()?;
    let deck = find(&decks, &args.deck)?;
    decks.remove(Caller::OWNER, &deck.id)?;
    args.store.format.print(&deck, || {
        format!("Removed {:?}. What was learnt from it is kept.", deck.name)
    })
}

pub fn progress(data_dir: &DataDirArg) -> anyhow::Result<()> {
    let file = Learners::new(data_dir.open_store()?).spreadsheet(Caller::OWNER, None)?;
    Ok(io::stdout().write_all(&file)?)
}

/// The deck with this id, or else the only one with this name.
fn find(decks: &Decks, wanted: &str) -> anyhow::Result<DeckSummary> {
    let mut found = decks.list(Caller::OWNER)?;
    let is_id = found.iter().any(|deck| deck.id == wanted);
    found.retain(|deck| {
        if is_id {
            deck.id == wanted
        } else {
            fold(&deck.name, "und") == fold(wanted, "und")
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
