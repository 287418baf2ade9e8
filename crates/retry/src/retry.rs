//! Which failures are worth another try.

use std::time::{Duration, SystemTime};

use http::HeaderMap;
use http::header::RETRY_AFTER;

/// Whether a failure is worth another try, and when.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Retry {
    /// The same request would fail in the same way.
    Never,
    /// It may pass, as a broken connection does. Each pause is twice the last.
    WithBackoff,
    /// It is known how long to wait.
    After(Duration),
}

impl Retry {
    /// What an HTTP status calls for, given the reply's [`retry_after`].
    pub fn for_status(status: u16, retry_after: Option<Duration>) -> Self {
        match status {
            408 | 429 | 500.. => retry_after.map_or(Self::WithBackoff, Self::After),
            _ => Self::Never,
        }
    }
}

/// How long a reply asks to be left alone: in seconds, which may be fractional, or until a date.
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    if let Ok(seconds) = value.parse() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    let date = httpdate::parse_http_date(value).ok()?;
    Some(date.duration_since(SystemTime::now()).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asked(value: &str) -> Option<Duration> {
        retry_after(&HeaderMap::from_iter([(
            RETRY_AFTER,
            value.parse().unwrap(),
        )]))
    }

    #[test]
    fn only_a_busy_or_failing_server_is_asked_again() {
        let wait = Duration::from_secs(3);
        for status in [408, 429, 500, 503] {
            assert_eq!(Retry::for_status(status, None), Retry::WithBackoff);
            assert_eq!(Retry::for_status(status, Some(wait)), Retry::After(wait));
        }
        for status in [302, 400, 401, 404] {
            assert_eq!(Retry::for_status(status, Some(wait)), Retry::Never);
        }
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(asked("1.5"), Some(Duration::from_millis(1500)));
        assert_eq!(asked("Thu, 01 Jan 1970 00:00:00 GMT"), Some(Duration::ZERO));
        let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(3600));
        assert!((3500..=3600).contains(&asked(&in_an_hour).unwrap().as_secs()));
        assert_eq!(["-1", "NaN", "1e99", "soon"].map(asked), [None; 4]);
    }
}
