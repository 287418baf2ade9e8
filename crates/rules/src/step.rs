//! A result's arithmetic, written out for people.

use std::fmt::{self, Display};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

/// One line of arithmetic with its numbers filled in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Step {
    /// What is worked out, such as `Base damage`.
    pub label: String,
    /// How, such as `max(1, (1.25 + 0.5 × (10 − 4)) × 1)`.
    pub formula: String,
    /// The outcome, such as `4.25`.
    pub value: String,
}

impl Step {
    pub(crate) fn new(label: &str, formula: impl Into<String>, value: impl Display) -> Self {
        Self {
            label: label.to_owned(),
            formula: formula.into(),
            value: value.to_string(),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} = {}", self.label, self.formula, self.value)
    }
}

/// A number without trailing zeros, and with a true minus sign.
pub(crate) fn num(value: impl Into<Decimal>) -> String {
    value.into().normalize().to_string().replace('-', "−")
}

/// A later term of a sum: `+ 3` or `− 3`.
pub(crate) fn term(value: impl Into<Decimal>) -> String {
    let value = value.into();
    let sign = if value < Decimal::ZERO { '−' } else { '+' };
    format!("{sign} {}", num(value.abs()))
}

/// A name such as `needs_improvement` as words.
pub(crate) fn spaced(name: impl Display) -> String {
    name.to_string().replace('_', " ")
}
