//! The time of day.

use std::time::SystemTime;

/// Seconds since 1970, as the store keeps time.
pub fn now() -> i64 {
    let since = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    i64::try_from(since.as_secs()).unwrap_or(i64::MAX)
}
