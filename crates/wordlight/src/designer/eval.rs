//! `wordlight eval`

use std::path::PathBuf;

use serde_json::value::RawValue;
use wordlight_server::eval;

use crate::input::jsonl;
use crate::input::rules_file::RulesArg;

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines, one request a line [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rulebook = args.rules.load()?;
    let rules = rulebook.rules();
    jsonl::answer_each(args.file.as_deref(), |request: Box<RawValue>| {
        Ok(eval::answer(rules, &request)?.to_json()?)
    })
}
