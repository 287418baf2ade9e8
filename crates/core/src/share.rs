//! Shares of whole numbers.

use rust_decimal::prelude::ToPrimitive;
use wordlight_rules::Decimal;

/// `share` of `whole`, rounded down.
pub(crate) fn share_of(whole: u32, share: Decimal) -> u32 {
    Decimal::from(whole)
        .saturating_mul(share)
        .to_u32()
        .unwrap_or(u32::MAX)
}

/// A share in whole percent, rounded down.
pub fn percent(share: Decimal) -> u32 {
    share_of(100, share)
}

pub(crate) fn is_share(value: Decimal) -> bool {
    (Decimal::ZERO..=Decimal::ONE).contains(&value)
}
