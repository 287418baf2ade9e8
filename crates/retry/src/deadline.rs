//! The time that a call may take.

use std::time::{Duration, Instant};

/// The time that a call may take, over all of its tries.
#[derive(Debug, Clone, Copy)]
pub struct Deadline {
    start: Instant,
    allowed: Duration,
}

impl Deadline {
    /// Starts the clock.
    pub fn after(allowed: Duration) -> Self {
        let start = Instant::now();
        Self { start, allowed }
    }

    /// All the time that there was.
    pub fn allowed(self) -> Duration {
        self.allowed
    }

    /// The time that there still is, which may be none.
    pub fn left(self) -> Duration {
        self.allowed.saturating_sub(self.start.elapsed())
    }
}
