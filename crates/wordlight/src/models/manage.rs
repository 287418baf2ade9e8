//! `wordlight models`

use std::ops::ControlFlow;

use indicatif::DecimalBytes;

use super::output::{Format, Table};
use crate::config::{ConfigArgs, Settings};
use crate::models::{Check, Listing, Model, TerminalBar};

#[derive(clap::Args)]
pub struct Args {
    /// What to do
    #[arg(default_value = "list")]
    action: Action,
    /// Which models [default: list all, or fetch those that the settings use]
    #[arg(required_if_eq("action", "remove"))]
    models: Vec<Model>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// Show each model's size and whether it is here
    List,
    /// Download models, resuming a broken download and replacing damaged files
    Fetch,
    /// Delete all that Wordlight downloaded or made for some models
    Remove,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let settings = args.config.load()?.settings();
    let models = match (args.action, args.models.is_empty()) {
        (Action::Fetch, true) => settings.models(),
        (_, true) => Model::ALL.into(),
        (_, false) => args.models,
    };
    match args.action {
        Action::List => {}
        Action::Fetch => fetch(&models, &settings)?,
        Action::Remove => remove(&models, &settings)?,
    }
    list(&models, &settings, args.format)
}

fn fetch(models: &[Model], settings: &Settings) -> anyhow::Result<()> {
    for &model in models {
        let mut bar = TerminalBar::new(model);
        settings
            .shelf(model)?
            .fetch(Check::Everything, |progress| {
                bar.show(progress);
                ControlFlow::Continue(())
            })?;
    }
    Ok(())
}

fn remove(models: &[Model], settings: &Settings) -> anyhow::Result<()> {
    for &model in models {
        let shelf = settings.shelf(model)?;
        shelf.remove()?;
        if let Some(path) = shelf.present() {
            tracing::warn!(
                "{} stays, since Wordlight did not download it",
                path.display()
            );
        }
    }
    Ok(())
}

fn list(models: &[Model], settings: &Settings, format: Format) -> anyhow::Result<()> {
    let mut listings = Vec::new();
    let mut table = Table::default();
    table.row(&[&"model", &"from", &"download", &"weights"]);
    for &name in models {
        let listing = Listing::new(name, &settings.shelf(name)?);
        let weights = listing.weights.as_deref().unwrap_or("not downloaded");
        table.row(&[
            &name.name(),
            &listing.repo,
            &DecimalBytes(listing.download_bytes),
            &weights,
        ]);
        listings.push(listing);
    }
    format.print(&listings, || table)
}
