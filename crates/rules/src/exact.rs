//! The roundings that the rules need, done on whole numbers so that no digit is lost.

use rust_decimal::{Decimal, RoundingStrategy};

/// Decimal places in a ruleset's constants, a judge's scores and the random factor.
pub(crate) const PLACES: u32 = 4;
/// [`units`] in 1.
pub(crate) const ONE: u64 = 10u64.pow(PLACES);

/// Places to which a quotient with no finite decimal form is reported.
const REPORTED_PLACES: u32 = 10;

/// Rounds to [`PLACES`], halves up.
#[inline]
pub(crate) fn round_score(value: Decimal) -> Decimal {
    if value.scale() <= PLACES {
        return value;
    }
    value.round_dp_with_strategy(PLACES, RoundingStrategy::MidpointAwayFromZero)
}

/// A quotient for showing. No rule computes with it.
pub(crate) fn reported_quotient(dividend: Decimal, divisor: Decimal) -> Decimal {
    (dividend / divisor).round_dp(REPORTED_PLACES).normalize()
}

/// The size of `value` as a numerator and a denominator.
#[inline]
pub(crate) fn fraction(value: Decimal) -> (u128, u128) {
    (value.mantissa().unsigned_abs(), 10u128.pow(value.scale()))
}

/// One of a ruleset's constants in ten-thousandths.
pub(crate) fn units(value: Decimal) -> u64 {
    let (numerator, denominator) = fraction(value.normalize());
    (numerator * u128::from(ONE) / denominator) as u64
}

/// `whole × multiplier`, rounded away from zero: a bonus up and a penalty down.
#[inline]
pub(crate) fn share(whole: u64, multiplier: Decimal) -> i64 {
    let (numerator, denominator) = fraction(multiplier);
    let size = (u128::from(whole) * numerator).div_ceil(denominator) as i64;
    if multiplier.is_sign_negative() {
        -size
    } else {
        size
    }
}
