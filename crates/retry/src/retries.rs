//! How often a call is tried again, and the pauses between.

use std::time::Duration;

use crate::{Deadline, Retry};

const MAX_RETRIES: u32 = 2;
const FIRST_PAUSE: Duration = Duration::from_millis(400);
/// Asked to wait longer than this, a player would rather be told.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// The two retries that one call has. Work that has made progress may begin again with new ones.
#[derive(Debug, Clone)]
pub struct Retries {
    made: u32,
    longest_pause: Duration,
    deadline: Option<Deadline>,
}

impl Default for Retries {
    fn default() -> Self {
        Self {
            made: 0,
            longest_pause: LONGEST_PAUSE,
            deadline: None,
        }
    }
}

impl Retries {
    /// Retries that give up where a pause would outlast the deadline.
    pub fn within(deadline: Deadline) -> Self {
        Self {
            deadline: Some(deadline),
            ..Self::default()
        }
    }

    /// Gives up on a server that asks for more than this, in place of 10 s.
    #[must_use]
    pub fn with_longest_pause(self, longest_pause: Duration) -> Self {
        Self {
            longest_pause,
            ..self
        }
    }

    /// Sleeps until the next try is due. If there is to be none, it returns `false` at once.
    #[must_use]
    pub fn wait(&mut self, retry: Retry) -> bool {
        self.next_pause(retry).map(std::thread::sleep).is_some()
    }

    fn next_pause(&mut self, retry: Retry) -> Option<Duration> {
        let pause = match retry {
            Retry::Never => return None,
            Retry::WithBackoff => FIRST_PAUSE * 2u32.pow(self.made),
            Retry::After(pause) => pause,
        };
        let is_in_time = self.deadline.is_none_or(|deadline| pause < deadline.left());
        if self.made == MAX_RETRIES || pause > self.longest_pause || !is_in_time {
            return None;
        }
        self.made += 1;
        Some(pause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every pause, in milliseconds, of a call that always fails in one way.
    fn pauses(mut retries: Retries, retry: Retry) -> Vec<u128> {
        let pauses = std::iter::from_fn(|| retries.next_pause(retry));
        pauses.map(|pause| pause.as_millis()).collect()
    }

    fn after(seconds: u64) -> Retry {
        Retry::After(Duration::from_secs(seconds))
    }

    #[test]
    fn there_are_two_retries_at_most() {
        assert_eq!(pauses(Retries::default(), Retry::WithBackoff), [400, 800]);
        assert_eq!(pauses(Retries::default(), after(10)), [10_000, 10_000]);
        assert_eq!(pauses(Retries::default(), Retry::Never), []);
    }

    #[test]
    fn a_long_pause_is_not_sat_out() {
        let impatient = Retries::default().with_longest_pause(Duration::from_secs(5));
        assert_eq!(pauses(impatient, after(6)), []);
        assert_eq!(pauses(Retries::default(), after(11)), []);
    }

    #[test]
    fn no_pause_outlasts_the_deadline() {
        let within = |seconds| Retries::within(Deadline::after(Duration::from_secs(seconds)));
        assert_eq!(pauses(within(60), after(5)), [5_000, 5_000]);
        assert_eq!(pauses(within(4), after(5)), []);
        assert_eq!(pauses(within(0), after(0)), []);
    }
}
