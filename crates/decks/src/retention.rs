//! Measures what scheduling is worth, with a simulated learner who forgets.
//!
//! Judging FSRS by its own model of memory would prove nothing, so the learner follows ACT-R
//! instead: each practice leaves a trace that decays as a power of time, and decays faster the
//! better the card was known at that moment. The dealer sees only ratings and reveals, as in play.

use fsrs::FSRSError;
use rand::{RngExt, SeedableRng, seq::index};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use wordlight_rules::Rating;

use crate::{Candidate, HAND_SIZE, Memory, Recital, deal};

const DAY: i64 = 86_400;
const SECONDS_A_TURN: i64 = 30;

// These describe a plausible learner. They are not fitted to Wordlight's players.
const DECAY_FLOOR: f64 = 0.177;
const DECAY_SCALE: f64 = 0.217;
const THRESHOLD: f64 = -0.704;
const NOISE: f64 = 0.255;
/// Time away from study interferes less with a memory than time spent on other cards.
const REST_SCALE: f64 = 0.025;

/// How much harder each level of complexity makes a card, in activation.
const LEVEL_COST: f64 = 0.1;
/// How far a card's difficulty may lie from that of its level.
const CARD_SPREAD: f64 = 0.4;

/// How much a simulated learner plays.
#[derive(Debug, Clone, Copy)]
pub struct RetentionPlan {
    /// The size of the deck, which has all five levels alike.
    pub cards: u32,
    /// Days of play. The test is on the day after the last.
    pub days: u32,
    /// Duel turns each day.
    pub turns: u32,
    /// How many learners to simulate, two or more.
    pub runs: u32,
    /// The same seed gives the same result.
    pub seed: u64,
}

/// The cards that a learner is expected to recall at the test.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Retention {
    /// Which card of each hand they played.
    pub picks: &'static str,
    /// With hands dealt by FSRS.
    pub scheduled: f64,
    /// With hands dealt at random.
    pub random: f64,
    /// Half the 95% interval of the difference.
    pub margin: f64,
}

/// Chooses a card from a hand.
type Pick = fn(&[usize], &[Candidate], &mut ChaCha8Rng) -> Option<usize>;

const PICKS: [(&str, Pick); 3] = [
    ("the first card", |hand, _, _| hand.first().copied()),
    ("any card", |hand, _, rng| {
        rand::seq::IndexedRandom::choose(hand, rng).copied()
    }),
    ("the hardest card", |hand, deck, _| {
        hand.iter()
            .rev()
            .copied()
            .max_by_key(|&card| deck[card].complexity)
    }),
];

/// Plays each learner twice, with scheduled hands and with random ones, for each way of picking.
pub fn simulate_retention(plan: &RetentionPlan) -> Result<Vec<Retention>, FSRSError> {
    let compare = |(picks, pick)| {
        let learners = |is_scheduled| {
            (0..plan.runs)
                .map(|run| play(plan, run, is_scheduled, pick))
                .collect()
        };
        let [scheduled, random]: [Result<Vec<_>, _>; 2] = [true, false].map(learners);
        let (scheduled, random) = (scheduled?, random?);
        let gains: Vec<_> = scheduled.iter().zip(&random).map(|(a, b)| a - b).collect();
        Ok(Retention {
            picks,
            scheduled: mean(&scheduled),
            random: mean(&random),
            margin: margin(&gains),
        })
    };
    PICKS.into_iter().map(compare).collect()
}

/// One learner's days of play, and the number of cards that they then recall.
fn play(plan: &RetentionPlan, run: u32, is_scheduled: bool, pick: Pick) -> Result<f64, FSRSError> {
    let mut rng = ChaCha8Rng::seed_from_u64(plan.seed);
    rng.set_stream(run.into());
    let levels = (1..=5).cycle().take(plan.cards as usize);
    let mut deck: Vec<_> = levels
        .map(|complexity| Candidate {
            complexity,
            memory: None,
            last_turn: 0,
        })
        .collect();
    let mut mind: Vec<_> = deck
        .iter()
        .map(|card| Traces::new(card.complexity, &mut rng))
        .collect();
    let mut felt_time = 0.0;
    for day in 0..i64::from(plan.days) {
        for turn in 0..i64::from(plan.turns) {
            let now = day * DAY + turn * SECONDS_A_TURN;
            let hand = if is_scheduled {
                deal(&deck, now, &mut rng)
            } else {
                index::sample(&mut rng, deck.len(), HAND_SIZE.min(deck.len())).into_vec()
            };
            let Some(played) = pick(&hand, &deck, &mut rng) else {
                continue;
            };
            let card = &mut deck[played];
            let grade = mind[played]
                .practise(felt_time, &mut rng)
                .grade(card.memory.is_none());
            card.memory = Some(Memory::after(card.memory, grade, now)?);
            card.last_turn = now;
            felt_time += SECONDS_A_TURN as f64;
        }
        felt_time += REST_SCALE * DAY as f64;
    }
    Ok(mind.iter().map(|card| card.recall(felt_time)).sum())
}

/// What a learner really holds of one card.
struct Traces {
    ease: f64,
    /// When each practice was, and how fast it decays.
    practices: Vec<(f64, f64)>,
}

impl Traces {
    fn new(complexity: u8, rng: &mut ChaCha8Rng) -> Self {
        let ease = LEVEL_COST * (3.0 - f64::from(complexity))
            + rng.random_range(-CARD_SPREAD..CARD_SPREAD);
        Self {
            ease,
            practices: Vec::new(),
        }
    }

    fn strength(&self, time: f64) -> f64 {
        self.practices
            .iter()
            .map(|(at, decay)| (time - at).powf(-decay))
            .sum()
    }

    fn recall(&self, time: f64) -> f64 {
        let activation = self.strength(time).ln() + self.ease;
        1.0 / (1.0 + ((THRESHOLD - activation) / NOISE).exp())
    }

    /// They reveal a card that they cannot recall. How well they say it is left to chance, so
    /// ratings tell the dealer nothing that real ones might not.
    fn practise(&mut self, time: f64, rng: &mut ChaCha8Rng) -> Recital {
        let revealed = !rng.random_bool(self.recall(time));
        self.practices
            .push((time, DECAY_FLOOR + DECAY_SCALE * self.strength(time)));
        let rating = match rng.random_range(0..100) {
            0..5 => Rating::NeedsImprovement,
            5..40 => Rating::Okay,
            40..85 => Rating::Good,
            _ => Rating::Excellent,
        };
        Recital {
            rating,
            revealed,
            typed: false,
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn margin(values: &[f64]) -> f64 {
    let (centre, count) = (mean(values), values.len() as f64);
    let variance = values
        .iter()
        .map(|value| (value - centre).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    1.96 * (variance / count).sqrt()
}
