//! One number of a simulation's summary, for tables, CSV files and plots.

use rust_decimal::Decimal;
use wordlight_game::sim::Interval;

/// One value of the sweep, and what was measured at it.
pub type Row = (Decimal, Vec<Measure>);

pub struct Measure {
    /// Its name in JSON and CSV.
    pub name: &'static str,
    pub value: f64,
    pub interval: Option<Interval>,
}

impl Measure {
    pub fn plain(name: &'static str, value: f64) -> Self {
        Self {
            name,
            value,
            interval: None,
        }
    }

    pub fn within(name: &'static str, value: f64, interval: Interval) -> Self {
        Self {
            name,
            value,
            interval: Some(interval),
        }
    }

    pub fn label(&self) -> String {
        self.name.replace('_', " ")
    }

    pub fn is_rate(&self) -> bool {
        self.name.ends_with("_rate")
    }

    pub fn shown(&self) -> String {
        let number = |value: f64| match self.is_rate() {
            true => format!("{:.1}%", value * 100.0),
            false => ((value * 100.0).round() / 100.0).to_string(),
        };
        match self.interval {
            Some([low, high]) => format!(
                "{} ({} to {})",
                number(self.value),
                number(low),
                number(high)
            ),
            None => number(self.value),
        }
    }
}
