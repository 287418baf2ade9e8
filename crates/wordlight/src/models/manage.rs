//! `wordlight models`

use indicatif::DecimalBytes;
use wordlight_models::{Check, Model};
use wordlight_server::ChosenEngines;

use crate::input::config::ConfigArgs;
use crate::output::{Format, Table};

#[derive(clap::Args)]
pub struct Args {
    /// What to do
    #[arg(default_value = "list")]
    action: Action,
    /// Which models [default: list all, or fetch those that the settings use]
    #[arg(required_if_eq("action", "remove"))]
    models: Vec<ModelArg>,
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModelArg {
    /// The default judge of written actions
    Standard,
    /// A smaller judge, for weak machines
    Lite,
    /// The pronunciation scorer
    Scorer,
}

impl From<ModelArg> for Model {
    fn from(model: ModelArg) -> Self {
        match model {
            ModelArg::Standard => Self::Standard,
            ModelArg::Lite => Self::Lite,
            ModelArg::Scorer => Self::Scorer,
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let chosen = args.config.engines()?;
    let models = match (args.action, args.models.is_empty()) {
        (Action::Fetch, true) => chosen.models(),
        (_, true) => Model::ALL.into(),
        (_, false) => args.models.into_iter().map(Into::into).collect(),
    };
    match args.action {
        Action::List => {}
        Action::Fetch => fetch(&models, &chosen)?,
        Action::Remove => remove(&models, &chosen)?,
    }
    list(&models, &chosen, args.format)
}

fn fetch(models: &[Model], chosen: &ChosenEngines) -> anyhow::Result<()> {
    for &model in models {
        chosen.cache(model)?.fetch_with_bar(Check::Everything)?;
    }
    Ok(())
}

fn remove(models: &[Model], chosen: &ChosenEngines) -> anyhow::Result<()> {
    for &model in models {
        let cache = chosen.cache(model)?;
        cache.remove()?;
        if let Some(path) = cache.present() {
            tracing::warn!(
                "{} stays, since Wordlight did not download it",
                path.display()
            );
        }
    }
    Ok(())
}

fn list(models: &[Model], chosen: &ChosenEngines, format: Format) -> anyhow::Result<()> {
    let mut listings = Vec::new();
    let mut table = Table::default();
    table.row(&[&"model", &"from", &"download", &"weights"]);
    for &name in models {
        let listing = chosen.listing(name)?;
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
