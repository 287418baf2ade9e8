//! `wordlight doctor`. It changes no save, and contacts only the servers that are configured.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Context, ensure};
use indicatif::DecimalBytes;
use serde::Serialize;
use wordlight_models::{Check, Model, ModelError};
use wordlight_server::{ChosenEngines, EngineError, Settings};
use wordlight_store::Store;

use super::port;
use crate::input::config::ConfigArgs;
use crate::models::retired;
use crate::output::{Format, Table};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Serialize)]
struct Finding {
    check: String,
    ok: bool,
    /// What was found, and for a fault what to do.
    detail: String,
}

fn finding(check: impl Display, outcome: anyhow::Result<String>) -> Finding {
    Finding {
        check: check.to_string(),
        ok: outcome.is_ok(),
        detail: outcome.unwrap_or_else(|error| format!("{error:#}")),
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let findings = examine(&args.config)?;
    args.format.print(&findings, || {
        let mut table = Table::default();
        for Finding { check, ok, detail } in &findings {
            table.row(&[&if *ok { "ok" } else { "FAULT" }, check, detail]);
        }
        table
    })?;
    let faults = findings.iter().filter(|finding| !finding.ok).count();
    ensure!(faults == 0, "{faults} of the checks found a fault");
    Ok(())
}

fn examine(args: &ConfigArgs) -> anyhow::Result<Vec<Finding>> {
    let (data_dir, flags) = (args.data_dir.path()?, Settings::from(args.settings.clone()));
    let (settings, file) = match args.load() {
        Ok(config) if config.file().exists() => {
            (config.settings(), Ok(config.file().display().to_string()))
        }
        Ok(config) => (
            flags,
            Ok(format!(
                "the defaults: there is no {}",
                config.file().display()
            )),
        ),
        Err(error) => (flags, Err(error.context("mend or remove the file"))),
    };
    let mut findings = vec![
        finding("settings", file),
        finding("data folder", data_folder(&data_dir)),
        finding("database", database(&data_dir)),
        finding("port", free_port(settings.port())),
    ];
    let chosen = ChosenEngines::new(settings);
    findings.extend(
        Model::ALL.map(|name| finding(format_args!("{} model", name.name()), model(name, &chosen))),
    );
    let old_models = retired::notice(&chosen).transpose();
    findings.extend(old_models.map(|notice| finding("old models", notice)));
    findings.extend(
        chosen
            .check_chat_server()
            .map(|answer| server("chat server", answer)),
    );
    findings.extend(chosen.check_azure().map(|answer| server("azure", answer)));
    Ok(findings)
}

fn data_folder(folder: &Path) -> anyhow::Result<String> {
    let nearest = folder
        .ancestors()
        .find(|path| path.exists())
        .unwrap_or(Path::new("."));
    tempfile::tempfile_in(nearest)
        .and_then(|mut probe| std::io::Write::write_all(&mut probe, &[0; 1 << 20]))
        .with_context(|| {
            format!(
                "cannot write in {}: free some space, mend its permissions or pass --data-dir",
                nearest.display()
            )
        })?;
    Ok(folder.display().to_string())
}

fn database(data_dir: &Path) -> anyhow::Result<String> {
    Ok(match Store::examine(data_dir)? {
        Some(version) => format!("sound, in format {version}"),
        None => "none yet: the first game makes it".into(),
    })
}

fn free_port(port: u16) -> anyhow::Result<String> {
    Ok(format!(
        "{} is free",
        port::listen(port)?.local_addr()?.port()
    ))
}

fn model(model: Model, chosen: &ChosenEngines) -> anyhow::Result<String> {
    let cache = chosen.cache(model)?;
    let is_used = chosen.models().contains(&model);
    match cache.files(Check::Everything) {
        Ok(files) => Ok(format!("sound, at {}", files.weights.display())),
        Err(ModelError::Missing(_)) if !is_used => Ok("not downloaded, and not in use".into()),
        Err(error @ ModelError::Missing(_)) => {
            anyhow::bail!(
                "{error} ({}), or let the game's first screen do it",
                DecimalBytes(cache.download_bytes())
            )
        }
        Err(error) => Err(error.into()),
    }
}

fn server(name: &str, answer: Result<(), EngineError>) -> Finding {
    finding(
        name,
        answer.map(|()| "it answers".into()).map_err(Into::into),
    )
}
