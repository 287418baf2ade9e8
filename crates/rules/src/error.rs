//! Why a rule refuses its input.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rust_decimal::Decimal;

use crate::UnknownName;
use crate::exact::compare;

/// Input that a rule cannot take. The message starts with the field at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// A value, or a list's length, is outside what the rule allows.
    #[error("{field}: must be {allowed}, not {value}")]
    OutOfRange {
        /// The input's name.
        field: &'static str,
        /// What is allowed, in words.
        allowed: String,
        /// What was given.
        value: String,
    },
    /// The ruleset has no such enemy.
    #[error("{field}: no enemy is called `{}`: {}", unknown.name, unknown.suggestion)]
    UnknownEnemy {
        /// The input's name.
        field: &'static str,
        /// The name, with a suggestion.
        unknown: UnknownName,
    },
    /// A card was played after one side had fallen.
    #[error("the duel is over")]
    DuelOver,
}

impl RuleError {
    #[cold]
    fn outside(field: &'static str, value: Decimal, min: Decimal, max: Decimal) -> Self {
        Self::out_of_range(field, format_args!("from {min} to {max}"), value)
    }

    #[cold]
    pub(crate) fn out_of_range(
        field: &'static str,
        allowed: impl Display,
        value: impl Display,
    ) -> Self {
        Self::OutOfRange {
            field,
            allowed: allowed.to_string(),
            value: value.to_string(),
        }
    }
}

/// Passes `value` through if it is within `range`.
#[inline(always)]
pub(crate) fn within<T: Into<Decimal> + Copy>(
    field: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, RuleError> {
    let (min, max) = range.into_inner();
    let [number, min, max] = [value.into(), min.into(), max.into()];
    if compare(number, min).is_ge() && compare(number, max).is_le() {
        return Ok(value);
    }
    Err(RuleError::outside(field, number, min, max))
}
