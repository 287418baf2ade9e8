//! `wordlight play`

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};

use super::output;
use super::rules_file::RulesArg;
use crate::api;
use crate::app::App;
use crate::config::ConfigArgs;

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

#[tokio::main]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let config = args.config.load()?;
    let listener = listen(config.settings().port())?;
    let rulebook = args.rules.load()?;
    let map = args
        .azgaar
        .map(|path| super::world::import(&path, rulebook.rules()))
        .transpose()?;
    let app = Arc::new(App::open(config, rulebook, args.rules.is_given(), map)?);
    let address = format!("http://{}", listener.local_addr()?);
    output::print(format_args!("Wordlight is at {address}"))?;
    if !args.no_open
        && let Err(error) = open::that_detached(&address)
    {
        tracing::warn!("cannot open a browser ({error}): open {address} yourself");
    }
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    Ok(axum::serve(listener, api::router(app)).await?)
}

pub(super) fn listen(port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is in use: if Wordlight is already running, open http://127.0.0.1:{port}; \
             otherwise pass another --port, or --port 0 for any free one"
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}
