//! Two models of a learner who forgets.
//!
//! Judging FSRS by its own model of memory would prove nothing, so neither is that. Their
//! constants are assumptions, not fitted to players. Times are in seconds.

pub(super) const DAY: f64 = 86_400.0;

/// What a learner really holds of one card.
pub(super) trait ForgettingModel {
    const NAME: &str;

    /// A card never met. `ease` is 0 for an ordinary one, and about ±0.6 at the extremes.
    fn new(ease: f64) -> Self;

    /// The chance of recalling it.
    fn recall(&self, time: f64) -> f64;

    fn practise(&mut self, time: f64, recalled: bool);
}

/// Forgets exponentially. Recalling a card lengthens its half-life, the more so the nearer it was
/// to being forgotten, and failing to shortens it.
pub(super) struct HalfLife {
    first: f64,
    current: f64,
    practised_at: Option<f64>,
}

impl HalfLife {
    const FIRST: f64 = 2.0 * DAY;
    const MOST_GROWTH: f64 = 6.0;
    const KEPT_AFTER_A_LAPSE: f64 = 0.7;
}

impl ForgettingModel for HalfLife {
    const NAME: &str = "half-life";

    fn new(ease: f64) -> Self {
        let first = Self::FIRST * (2.0 * ease).exp();
        Self {
            first,
            current: first,
            practised_at: None,
        }
    }

    fn recall(&self, time: f64) -> f64 {
        self.practised_at
            .map_or(0.0, |at| 0.5_f64.powf((time - at) / self.current))
    }

    fn practise(&mut self, time: f64, recalled: bool) {
        self.current = if recalled {
            self.current * (1.0 + Self::MOST_GROWTH * (1.0 - self.recall(time)))
        } else {
            self.first.max(self.current * Self::KEPT_AFTER_A_LAPSE)
        };
        self.practised_at = Some(time);
    }
}

/// Learns slowly and then hardly forgets, in the manner of ACT-R. Every practice, recalled or not,
/// leaves a trace that fades as a power of time, and fades faster if the card was still fresh.
pub(super) struct Traces {
    ease: f64,
    /// When each practice was, and how fast it fades.
    practices: Vec<(f64, f64)>,
}

impl Traces {
    const DECAY_FLOOR: f64 = 0.177;
    const DECAY_SCALE: f64 = 0.217;
    const THRESHOLD: f64 = -0.704;
    const NOISE: f64 = 0.255;
    /// Time beyond a sitting counts for this much, since less interferes with the memory.
    const REST_SCALE: f64 = 0.025;
    const SITTING: f64 = 600.0;

    fn strength(&self, time: f64) -> f64 {
        let felt =
            |age: f64| age.min(Self::SITTING) + Self::REST_SCALE * (age - Self::SITTING).max(0.0);
        self.practices
            .iter()
            .map(|(at, decay)| felt(time - at).powf(-decay))
            .sum()
    }
}

impl ForgettingModel for Traces {
    const NAME: &str = "slow traces";

    fn new(ease: f64) -> Self {
        Self {
            ease,
            practices: Vec::new(),
        }
    }

    fn recall(&self, time: f64) -> f64 {
        let activation = self.strength(time).ln() + self.ease;
        1.0 / (1.0 + ((Self::THRESHOLD - activation) / Self::NOISE).exp())
    }

    fn practise(&mut self, time: f64, _: bool) {
        let decay = Self::DECAY_FLOOR + Self::DECAY_SCALE * self.strength(time);
        self.practices.push((time, decay));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recall_on_day<M: ForgettingModel>(day: f64, practices: &[f64]) -> f64 {
        let mut memory = M::new(0.0);
        practices
            .iter()
            .for_each(|at| memory.practise(at * DAY, true));
        memory.recall(day * DAY)
    }

    #[test]
    fn both_learners_forget_and_gain_more_from_spacing_than_from_cramming() {
        for recall in [recall_on_day::<HalfLife>, recall_on_day::<Traces>] {
            assert_eq!(recall(1.0, &[]), 0.0);
            assert!(recall(1.0, &[0.0]) > recall(9.0, &[0.0]));
            assert!(recall(20.0, &[0.0, 2.0, 6.0]) > recall(20.0, &[5.998, 5.999, 6.0]));
        }
    }
}
