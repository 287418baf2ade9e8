//! `wordlight rules`

use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde_json::json;
use wordlight_game::{Rulebook, default_rules_file};

use crate::input::rules_file;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the default rules and content as commented TOML
    Export,
    /// Report each mistake in a rules file, and warn of gaps
    Check {
        /// A partial TOML file, as `--rules` takes
        file: PathBuf,
        #[command(flatten)]
        format: Format,
    },
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        Command::Export => output::print(default_rules_file().trim_end()),
        Command::Check { file, format } => check(&file, format),
    }
}

fn check(path: &Path, format: Format) -> anyhow::Result<()> {
    let (rulebook, problems) = Rulebook::from_toml(&rules_file::read(path)?);
    let usable = rulebook.is_some();
    format.print(&json!({ "usable": usable, "problems": problems }), || {
        let mut lines: Vec<_> = problems
            .iter()
            .map(|problem| rules_file::describe(path, problem))
            .collect();
        if usable {
            lines.push(format!(
                "{} can be used. Warnings: {}.",
                path.display(),
                problems.len()
            ));
        }
        lines.join("\n")
    })?;
    ensure!(
        usable,
        "{} cannot be used. Mistakes: {}.",
        path.display(),
        problems.len()
    );
    Ok(())
}
