//! Runs a simulation once for each value of one flag or rule.

use std::fmt::Display;
use std::fs;
use std::iter::{once, successors};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use rust_decimal::Decimal;
use serde::Serialize;
use wordlight_game::Rulebook;

use super::experiment::{Experiment, Trial};
use super::measure::{Measure, Row};
use super::plot;
use crate::output::{Format, Table};

const MAX_VALUES: usize = 200;

#[derive(clap::Args)]
pub struct SweepArgs {
    /// Vary a flag or a rule: `score=50..95:5` or `duel.boss_hp=500,700,900`
    #[arg(long, value_name = "NAME=VALUES")]
    pub sweep: Option<Sweep>,
    /// Write the sweep's results here, a row for each value
    #[arg(long, value_name = "FILE", requires = "sweep")]
    csv: Option<PathBuf>,
    /// Plot the sweep here, with 95% confidence bands
    #[arg(long, value_name = "FILE", requires = "sweep")]
    svg: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Sweep {
    name: String,
    values: Vec<Decimal>,
}

#[derive(Serialize)]
struct Swept<'a, Summary> {
    sweep: &'a str,
    points: Vec<Point<Summary>>,
}

#[derive(Serialize)]
struct Point<Summary> {
    value: Decimal,
    #[serde(flatten)]
    summary: Summary,
}

impl FromStr for Sweep {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (name, values) = text
            .rsplit_once('=')
            .context("write it as NAME=FROM..TO:STEP or NAME=A,B,C")?;
        let number = |text: &str| {
            Decimal::from_str(text.trim()).map_err(|_| anyhow!("`{text}` is not a number"))
        };
        let mut values = match values.split_once("..") {
            Some((from, rest)) => {
                let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
                let (from, to, step) = (number(from)?, number(to)?, number(step)?);
                ensure!(
                    from <= to && step > Decimal::ZERO,
                    "a range must rise, in steps above 0"
                );
                let steps = successors(Some(from), |value| value.checked_add(step));
                steps
                    .take_while(|&value| value <= to)
                    .take(MAX_VALUES + 1)
                    .collect()
            }
            None => values
                .split(',')
                .map(number)
                .collect::<anyhow::Result<Vec<_>>>()?,
        };
        ensure!(
            values.len() <= MAX_VALUES,
            "a sweep takes at most {MAX_VALUES} values"
        );
        values.iter_mut().for_each(Decimal::normalize_assign);
        values.sort();
        Ok(Self {
            name: name.trim().to_owned(),
            values,
        })
    }
}

impl Sweep {
    pub fn answer<E: Experiment>(
        &self,
        trial: &Trial<E>,
        book: &Arc<Rulebook>,
        files: &SweepArgs,
        format: Format,
    ) -> anyhow::Result<()> {
        let point = |&value: &Decimal| {
            let summary = self
                .run_at(value, trial, book)
                .with_context(|| format!("at {} = {value}", self.name))?;
            Ok(Point { value, summary })
        };
        let points = self
            .values
            .iter()
            .map(point)
            .collect::<anyhow::Result<Vec<_>>>()?;
        let rows: Vec<Row> = points
            .iter()
            .map(|point| (point.value, E::measures(&point.summary)))
            .collect();
        if let Some(path) = &files.csv {
            write(path, self.csv(&rows)?)?;
        }
        if let Some(path) = &files.svg {
            write(path, plot::svg(&self.name, &rows))?;
        }
        format.print(
            &Swept {
                sweep: &self.name,
                points,
            },
            || self.table(&rows),
        )
    }

    /// Every value is run with the same seed, so that the differences are not luck.
    fn run_at<E: Experiment>(
        &self,
        value: Decimal,
        trial: &Trial<E>,
        book: &Arc<Rulebook>,
    ) -> anyhow::Result<E::Summary> {
        let (mut experiment, flag) = (trial.experiment.clone(), self.name.replace('_', "-"));
        if E::FLAGS.contains(&flag.as_str()) {
            experiment.set(&flag, value)?;
            return experiment.run(book, trial.seed);
        }
        let change = format!("{} = {value}", self.name)
            .parse()
            .ok()
            .filter(|_| self.name.contains('.'));
        let Some(change) = change else {
            bail!(
                "sweep one of {}, or a key of the rules such as duel.boss_hp",
                E::FLAGS.join(", ")
            );
        };
        let mut file = trial.rules.text()?.parse()?;
        merge(&mut file, change);
        let (book, problems) = Rulebook::from_toml(&file.to_string());
        let mistakes = problems.iter().filter(|problem| problem.is_error());
        let mistakes: Vec<_> = mistakes
            .map(|problem| format!("{}; {}", problem.message, problem.suggestion))
            .collect();
        experiment.run(&Arc::new(book.context(mistakes.join("\n"))?), trial.seed)
    }

    fn table(&self, rows: &[Row]) -> Table {
        let labels = rows.iter().take(1).map(|(_, measures)| {
            (
                self.name.clone(),
                measures.iter().map(Measure::label).collect(),
            )
        });
        let values = rows.iter().map(|(value, measures)| {
            (
                value.to_string(),
                measures.iter().map(Measure::shown).collect::<Vec<_>>(),
            )
        });
        let mut table = Table::default();
        for (first, rest) in labels.chain(values) {
            table.row(
                &once(&first)
                    .chain(&rest)
                    .map(|cell| cell as &dyn Display)
                    .collect::<Vec<_>>(),
            );
        }
        table
    }

    fn csv(&self, rows: &[Row]) -> anyhow::Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for (index, (value, measures)) in rows.iter().enumerate() {
            let (names, numbers): (Vec<_>, Vec<_>) = measures.iter().flat_map(columns).unzip();
            if index == 0 {
                writer.write_record(once(&self.name).chain(&names))?;
            }
            writer.write_record(
                once(value.to_string()).chain(numbers.iter().map(|number| format!("{number:.4}"))),
            )?;
        }
        Ok(writer.into_inner()?)
    }
}

fn columns(measure: &Measure) -> impl Iterator<Item = (String, f64)> {
    let ends = ["_low", "_high"]
        .into_iter()
        .zip(measure.interval.into_iter().flatten());
    once(("", measure.value))
        .chain(ends)
        .map(|(end, number)| (format!("{}{end}", measure.name), number))
}

fn merge(file: &mut toml::Table, change: toml::Table) {
    for (key, value) in change {
        match (file.get_mut(&key), value) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(change)) => merge(inner, change),
            (_, value) => drop(file.insert(key, value)),
        }
    }
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
