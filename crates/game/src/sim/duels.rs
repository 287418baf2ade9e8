//! Many duels at one level of speech.

use rand::{Rng, RngExt};
use rand_distr::StandardNormal;
use rayon::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use wordlight_rules::{Decimal, DuelInput, DuelPhase, DuelState, ItemGrade, Ruleset};

use super::{Interval, MAX_DUELS, SimError, estimate, stream, within};
use crate::Refusal;

/// Duels that share a random stream. Starting a stream costs as much as several turns.
const BATCH: u32 = 1024;

/// Duels to simulate.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DuelPlan {
    /// The mean score, from 0 to 100.
    pub score: f64,
    /// The scores' standard deviation.
    pub spread: f64,
    /// Every card's complexity, from 1 to 5.
    pub complexity: u8,
    /// Attack with the special item.
    pub special_attack: bool,
    /// Defend with the special item.
    pub special_defense: bool,
    /// The share of cards that are revealed, from 0 to 1.
    pub reveal: f64,
    /// How many duels.
    pub runs: u32,
    /// The seed of every score.
    pub seed: u64,
}

/// How the duels went.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct DuelSummary {
    /// The share that were won.
    pub win_rate: f64,
    /// Its 95% confidence interval.
    #[schema(value_type = Vec<f64>)]
    pub interval: Interval,
    /// Turns in a duel. A turn is an attack and, unless that ends it, a defence.
    pub mean_turns: f64,
    /// Cards spoken in a duel.
    pub mean_cards: f64,
}

#[derive(Default)]
struct Count {
    wins: u64,
    turns: u64,
    cards: u64,
}

/// Plays duels by the same steps as the game, with scores drawn from a normal distribution.
pub fn duels(rules: &Ruleset, plan: &DuelPlan) -> Result<DuelSummary, SimError> {
    within("score", plan.score, 0.0..=100.0)?;
    within("spread", plan.spread, 0.0..=100.0)?;
    within("complexity", plan.complexity, 1..=5)?;
    within("reveal", plan.reveal, 0.0..=1.0)?;
    within("runs", plan.runs, 1..=MAX_DUELS)?;
    let batches = (0..plan.runs.div_ceil(BATCH)).into_par_iter().map(|batch| {
        let (mut rng, mut count) = (stream(plan.seed, batch), Count::default());
        for _ in 0..BATCH.min(plan.runs - batch * BATCH) {
            play(rules, plan, &mut rng, &mut count)?;
        }
        Ok(count)
    });
    let counts = batches.collect::<Result<Vec<_>, Refusal>>()?;
    let total = |part: fn(&Count) -> u64| counts.iter().map(part).sum::<u64>();
    let (win_rate, interval) = estimate::rate(total(|count| count.wins), plan.runs);
    let mean = |part| total(part) as f64 / f64::from(plan.runs);
    Ok(DuelSummary {
        win_rate,
        interval,
        mean_turns: mean(|count| count.turns),
        mean_cards: mean(|count| count.cards),
    })
}

fn play(
    rules: &Ruleset,
    plan: &DuelPlan,
    rng: &mut impl Rng,
    count: &mut Count,
) -> Result<(), Refusal> {
    let mut duel = DuelState::new(rules);
    while !duel.is_won() && !duel.is_lost() {
        let attacks = duel.phase == DuelPhase::Attack;
        let special = if attacks {
            plan.special_attack
        } else {
            plan.special_defense
        };
        let card = DuelInput {
            score: draw_score(plan.score, plan.spread, rng),
            complexity: plan.complexity,
            item: if special {
                ItemGrade::Special
            } else {
                ItemGrade::Regular
            },
            revealed: plan.reveal > 0.0 && rng.random_bool(plan.reveal),
        };
        duel.play(rules, &card)?;
        count.turns += u64::from(attacks);
        count.cards += 1;
    }
    count.wins += u64::from(duel.is_won());
    Ok(())
}

pub(super) fn draw_score(mean: f64, spread: f64, rng: &mut impl Rng) -> Decimal {
    to_score(mean + spread * rng.sample::<f64, _>(StandardNormal))
}

/// A score from 0 to 100, to four decimals.
pub(super) fn to_score(score: f64) -> Decimal {
    Decimal::new((score.clamp(0.0, 100.0) * 1e4 + 0.5) as i64, 4)
}
