//! What `strike`, `duel` and `encounter` share.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Map, Value};
use wordlight_rules::UnknownName;
use wordlight_server::eval::{Answer, RuleResult};

use crate::output::{Format, Table};

/// A flag that takes one of these names, and lists them in help and completions.
pub fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

/// Prints each result's arithmetic, or with `--json` each result under its name, as `eval` gives it.
pub fn print(format: Format, results: Vec<(&str, RuleResult)>) -> anyhow::Result<()> {
    let mut json = Map::new();
    let mut table = Table::default();
    for (name, result) in results {
        if !json.is_empty() {
            table.row(&[]);
        }
        let answer = Answer::from(result);
        json.insert(name.to_owned(), answer.to_json()?);
        for step in &answer.steps {
            table.row(&[
                &step.label,
                &format_args!("{} = {}", step.formula, step.value),
            ]);
        }
    }
    format.print(&Value::Object(json), || table)
}
