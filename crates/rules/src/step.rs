//! A result's arithmetic, written out for people.

use std::fmt::{self, Display};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::Rating;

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

/// The words in a strike's or a card's arithmetic. They display in English; for another language,
/// word them for [`Strike::steps_in`](crate::Strike::steps_in) and its like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepWords<'a> {
    /// A line's label, in English. There is a fixed set of them.
    Label(&'static str),
    /// A product that is rounded up.
    RoundedUp(&'a str),
    /// A product that is rounded down.
    RoundedDown(&'a str),
    /// A count of new words.
    New(u32),
    /// A count of overused words.
    Overused(u32),
    /// A card's score.
    Score(&'a str),
    /// A card's rating.
    Rating(Rating),
    /// A card's complexity.
    Level(u8),
    /// The term for a card that was turned over.
    Reveal,
}

impl Display for StepWords<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Label(label) => f.write_str(label),
            Self::RoundedUp(product) => write!(f, "{product}, rounded up"),
            Self::RoundedDown(product) => write!(f, "{product}, rounded down"),
            Self::New(count) => write!(f, "{count} new"),
            Self::Overused(count) => write!(f, "{count} overused"),
            Self::Score(score) => write!(f, "score {score}"),
            Self::Rating(rating) => f.write_str(&spaced(rating)),
            Self::Level(level) => write!(f, "level {level}"),
            Self::Reveal => f.write_str("reveal"),
        }
    }
}

/// Puts [`StepWords`] in some language.
pub(crate) type Say<'a> = &'a dyn Fn(StepWords) -> String;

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
