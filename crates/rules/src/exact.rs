//! The roundings that the rules need, done on whole numbers so that no digit is lost.

use std::cmp::Ordering;

use rust_decimal::{Decimal, RoundingStrategy};

/// Decimal places in a ruleset's constants, a judge's scores and the random factor.
pub(crate) const PLACES: u32 = 4;
/// [`units`] in 1.
pub(crate) const ONE: u64 = 10u64.pow(PLACES);

/// Places to which a quotient with no finite decimal form is reported.
const REPORTED_PLACES: u32 = 10;

/// Ten to the power of each scale that a decimal can have.
const POWERS_OF_TEN: [u128; Decimal::MAX_SCALE as usize + 1] = {
    let mut powers = [1; _];
    let mut scale = 1;
    while scale < powers.len() {
        powers[scale] = powers[scale - 1] * 10;
        scale += 1;
    }
    powers
};

/// The same as `a.cmp(&b)`, but inlined for short decimals. Strikes and duels mostly compare.
#[inline]
pub(crate) fn compare(a: Decimal, b: Decimal) -> Ordering {
    // A 96-bit mantissa times this power of ten fits an i128.
    const SHORT: u32 = 9;
    if a.scale() > SHORT || b.scale() > SHORT {
        return a.cmp(&b);
    }
    let at_scale =
        |value: Decimal, scale: u32| value.mantissa() * POWERS_OF_TEN[scale as usize] as i128;
    at_scale(a, b.scale()).cmp(&at_scale(b, a.scale()))
}

/// The larger of two decimals, by [`compare`].
#[inline]
pub(crate) fn at_least(value: Decimal, least: Decimal) -> Decimal {
    if compare(value, least).is_lt() {
        least
    } else {
        value
    }
}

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
    (
        value.mantissa().unsigned_abs(),
        POWERS_OF_TEN[value.scale() as usize],
    )
}

/// One of a ruleset's constants in ten-thousandths.
pub(crate) fn units(value: Decimal) -> u64 {
    let (numerator, denominator) = fraction(value);
    (numerator * u128::from(ONE) / denominator) as u64
}

/// `whole × multiplier`, rounded away from zero: a bonus up and a penalty down.
#[inline]
pub(crate) fn share(whole: u64, multiplier: Decimal) -> i64 {
    let (numerator, denominator) = fraction(multiplier);
    let product = u128::from(whole) * numerator;
    let size = match (u64::try_from(product), u64::try_from(denominator)) {
        // The usual case, and a much quicker division.
        (Ok(product), Ok(denominator)) => product.div_ceil(denominator) as i64,
        _ => product.div_ceil(denominator) as i64,
    };
    if multiplier.is_sign_negative() {
        -size
    } else {
        size
    }
}
