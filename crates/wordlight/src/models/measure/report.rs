//! What a measurement prints.

use serde::Serialize;

use crate::output::{Format, Table};

/// Named figures, each with the number of cases behind it.
#[derive(Default, Serialize)]
pub struct Report {
    figures: Vec<Figure>,
}

#[derive(Serialize)]
struct Figure {
    name: String,
    cases: usize,
    value: f64,
}

impl Report {
    /// Adds a summary of `cases`, unless they are too few to have one.
    pub fn add<Case>(
        &mut self,
        name: impl Into<String>,
        cases: impl IntoIterator<Item = Case>,
        summary: impl FnOnce(Vec<Case>) -> Option<f64>,
    ) {
        let cases: Vec<Case> = cases.into_iter().collect();
        let count = cases.len();
        self.figures.extend(summary(cases).map(|value| Figure {
            name: name.into(),
            cases: count,
            value,
        }));
    }

    pub fn print(&self, format: Format) -> anyhow::Result<()> {
        format.print(self, || {
            let mut table = Table::default();
            table.row(&[&"figure", &"cases", &"value"]);
            for Figure { name, cases, value } in &self.figures {
                table.row(&[name, cases, &format!("{value:.3}")]);
            }
            table
        })
    }
}

/// The share of `cases` that are true.
pub fn share(cases: Vec<bool>) -> Option<f64> {
    wordlight_fit::mean(cases.into_iter().map(f64::from).collect::<Vec<_>>())
}
