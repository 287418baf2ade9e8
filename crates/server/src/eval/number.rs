//! JSON numbers read from their digits, without passing through a binary float.

use rust_decimal::Decimal;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use utoipa::ToSchema;

/// A number of up to 28 digits, read exactly.
#[derive(Clone, Copy, ToSchema)]
#[schema(as = ExactNumber, value_type = f64)]
pub struct Exact(pub Decimal);

/// A number that is rounded to four decimals before use, so it may have any number of them.
#[derive(Clone, Copy, ToSchema)]
#[schema(as = RoundedNumber, value_type = f64)]
pub struct Rounded(pub Decimal);

impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = exact(digits(deserializer)?.get());
        number
            .map(Self)
            .ok_or_else(|| D::Error::custom("must be a number that fits in 28 digits"))
    }
}

impl<'de> Deserialize<'de> for Rounded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = digits(deserializer)?;
        let digits = raw.get();
        let number =
            exact(digits).or_else(|| exact(&format!("{:.15}", digits.parse::<f64>().ok()?)));
        number
            .map(Self)
            .ok_or_else(|| D::Error::custom("is far too large"))
    }
}

/// Reads a count. Some JSON writers give 3 as `3.0`.
pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<i128>>(deserializer: D) -> Result<T, D::Error> {
    let Exact(number) = Exact::deserialize(deserializer)?;
    if !number.is_integer() || number < Decimal::ZERO {
        return Err(D::Error::custom(format_args!(
            "must be a whole number, 0 or more, not {number}"
        )));
    }
    T::try_from(number.normalize().mantissa())
        .map_err(|_| D::Error::custom(format_args!("{number} is too large")))
}

fn digits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<RawValue>, D::Error> {
    let raw = Box::<RawValue>::deserialize(deserializer)?;
    if !raw
        .get()
        .starts_with(|first: char| first == '-' || first.is_ascii_digit())
    {
        return Err(D::Error::custom("must be a JSON number"));
    }
    Ok(raw)
}

fn exact(digits: &str) -> Option<Decimal> {
    let (significand, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "0"));
    let significand = Decimal::from_str_exact(significand).ok()?.normalize();
    let scale = i64::from(significand.scale()) - i64::from(exponent.parse::<i32>().ok()?);
    let padding = 10_i128.checked_pow(u32::try_from(-scale).unwrap_or(0))?;
    let mantissa = significand.mantissa().checked_mul(padding)?;
    Decimal::try_from_i128_with_scale(mantissa, u32::try_from(scale).unwrap_or(0)).ok()
}

#[cfg(test)]
mod tests {
    use super::exact;

    #[test]
    fn every_spelling_of_a_number_is_read_exactly_or_not_at_all() {
        let read = |digits| exact(digits).map(|number| number.to_string());
        for (digits, value) in [
            ("0.1", "0.1"),
            ("1E+2", "100"),
            ("-2.50e-3", "-0.0025"),
            ("-0.0", "0"),
            ("59.99999999999999999999", "59.99999999999999999999"),
        ] {
            assert_eq!(read(digits).as_deref(), Some(value));
        }
        for digits in [
            "1e29",
            "1e-29",
            "1e400",
            "1e-2147483648",
            "1e99999999999",
            "0.12345678901234567890123456789012",
        ] {
            assert_eq!(read(digits), None, "{digits}");
        }
    }
}
