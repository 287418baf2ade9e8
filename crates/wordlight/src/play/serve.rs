//! `wordlight play`

use std::path::PathBuf;
use std::sync::Arc;

use wordlight_server::{App, NewGameOptions};

use super::port;
use crate::input::config::ConfigArgs;
use crate::input::map_file;
use crate::input::rules_file::RulesArg;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Start new campaigns on this JSON "Full" export of Azgaar's Fantasy Map Generator
    #[arg(long, value_name = "FILE")]
    azgaar: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    config: ConfigArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let config = args.config.load()?;
    let listener = port::listen(config.settings().port())?;
    let rulebook = args.rules.load()?;
    let map = args
        .azgaar
        .map(|path| map_file::read(&path, rulebook.rules()))
        .transpose()?;
    let options = NewGameOptions {
        rulebook: rulebook.into(),
        custom_rules: args.rules.is_given(),
        map: map.map(Arc::new),
    };
    let app = App::new(config, args.config.data_dir.open_store()?, options)?;
    let address = format!("http://{}", listener.local_addr()?);
    output::print(format_args!("Wordlight is at {address}"))?;
    if !args.no_open
        && let Err(error) = open::that_detached(&address)
    {
        tracing::warn!("cannot open a browser ({error}): open {address} yourself");
    }
    Ok(wordlight_server::serve(app, listener)?)
}
