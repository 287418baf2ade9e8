//! The time of day.

use std::time::SystemTime;

const DAY: i64 = 86_400;

/// Seconds since 1970, as the store keeps time.
pub fn now() -> i64 {
    let since = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    i64::try_from(since.as_secs()).unwrap_or(i64::MAX)
}

/// The day that a time falls on, counted from 1970, in the zone `utc_offset` seconds east of UTC.
pub fn day(time: i64, utc_offset: i64) -> i64 {
    time.saturating_add(utc_offset).div_euclid(DAY)
}
