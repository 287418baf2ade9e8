//! The `--rules` flag, and reading a designer's file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use wordlight_game::Rulebook;
use wordlight_rules::{Problem, limits};

#[derive(clap::Args)]
pub struct RulesArg {
    /// Lay this partial TOML file over the default rules and content
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

impl RulesArg {
    pub fn is_given(&self) -> bool {
        self.rules.is_some()
    }

    /// The file's text, which is empty if there is no file.
    pub fn text(&self) -> anyhow::Result<String> {
        self.rules.as_deref().map_or(Ok(String::new()), read)
    }

    /// The rules and content to use. The error lists every mistake in the file.
    pub fn load(&self) -> anyhow::Result<Rulebook> {
        let Some(path) = &self.rules else {
            return Ok(Rulebook::default());
        };
        let (rulebook, problems) = Rulebook::from_toml(&read(path)?);
        rulebook.with_context(|| {
            let mistakes = problems.iter().filter(|problem| problem.is_error());
            let listed: Vec<_> = mistakes.map(|problem| describe(path, problem)).collect();
            format!("{} cannot be used\n{}", path.display(), listed.join("\n"))
        })
    }
}

/// Reads a rules file, stopping at the limit.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .map(encoding_rs_io::DecodeReaderBytes::new)
        .and_then(|file| {
            file.take(limits::RULES_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > limits::RULES_BYTES {
        anyhow::bail!(
            "{} is over {} KiB",
            path.display(),
            limits::RULES_BYTES / 1024
        );
    }
    String::from_utf8(bytes).with_context(|| format!("{} must be saved as UTF-8", path.display()))
}

/// A problem as compilers print them, so that an editor can jump to its line.
pub fn describe(path: &Path, problem: &Problem) -> String {
    let place = match problem.line {
        Some(line) => format!("{}:{line}", path.display()),
        None if problem.is_error() => path.display().to_string(),
        None => "defaults".to_owned(),
    };
    let key = if problem.path.is_empty() {
        String::new()
    } else {
        format!("{}: ", problem.key())
    };
    let lines = [
        format!("{place}: {}: {key}{}", problem.severity, problem.message),
        format!("  help: {}", problem.suggestion),
    ];
    lines
        .map(|line| line.replace(char::is_control, " "))
        .join("\n")
}
