//! Many single skirmishes at one distance from the City of Light.

use std::sync::Arc;

use rand::RngExt;
use rayon::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use wordlight_rules::{Decimal, Ruleset};

use super::player::{Casting, Player};
use super::{Interval, MAX_SKIRMISHES, RandomDealer, SimError, Skill, estimate, stream, within};
use crate::{MAX_HEROES, Mode, Refusal, Rulebook};

/// Skirmishes to simulate.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DangerPlan {
    /// The share of the way from the City of Light to the map's edge, from 0 to 1.
    pub distance: f64,
    /// The heroes' level. They carry what the story has given them by then.
    pub level: u32,
    /// Heroes in the party.
    pub party_size: usize,
    /// Who plays.
    pub player: Skill,
    /// How many skirmishes.
    pub runs: u32,
    /// The seed of every run.
    pub seed: u64,
}

/// How the skirmishes went. Counts are means for one fight.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct DangerSummary {
    /// The challenge rating at that distance.
    pub cr: Decimal,
    /// The share that were won.
    pub win_rate: f64,
    /// Its 95% confidence interval.
    #[schema(value_type = Vec<f64>)]
    pub interval: Interval,
    /// Damage taken by the party.
    pub damage_taken: f64,
    /// Its 95% confidence interval.
    #[schema(value_type = Vec<f64>)]
    pub damage_interval: Interval,
    /// Actions written.
    pub written_actions: f64,
}

#[derive(Default)]
struct Fight {
    lost: bool,
    damage: u32,
    actions: u32,
}

/// Fights to the end in random biomes, after a d20 that brings an encounter.
pub fn danger(book: &Arc<Rulebook>, plan: &DangerPlan) -> Result<DangerSummary, SimError> {
    within("distance", plan.distance, 0.0..=1.0)?;
    within(
        "level",
        plan.level,
        1..=book.0.content().campaign.top_level(),
    )?;
    within("party size", plan.party_size, 1..=MAX_HEROES)?;
    within("runs", plan.runs, 1..=MAX_SKIRMISHES)?;
    let distance = Decimal::new((plan.distance * 1e4).round() as i64, 4);
    let cr = book
        .rules()
        .cell(distance, Decimal::ONE)
        .map_err(Refusal::from)?
        .cr;
    let rolled = rolled_crs(book.rules(), cr);
    let fights = (0..plan.runs).into_par_iter().map(|run| {
        fight(&book.0, plan, &rolled, run).map_err(|refusal| Refusal::of(refusal, &book.0))
    });
    let fights = fights.collect::<Result<Vec<_>, _>>()?;
    let wins = fights.iter().filter(|fight| !fight.lost).count();
    let (win_rate, interval) = estimate::rate(wins as u64, plan.runs);
    let (damage_taken, damage_interval) = estimate::mean(fights.iter().map(|fight| fight.damage));
    let (written_actions, _) = estimate::mean(fights.iter().map(|fight| fight.actions));
    Ok(DangerSummary {
        cr,
        win_rate,
        interval,
        damage_taken,
        damage_interval,
        written_actions,
    })
}

/// The CR after each face of the d20 that brings a fight. Safe ground has none.
fn rolled_crs(rules: &Ruleset, cr: Decimal) -> Vec<Decimal> {
    (1..=20)
        .filter_map(|roll| rules.roll(cr, roll).ok()?.rolled_cr)
        .collect()
}

fn fight(
    book: &Arc<wordlight_core::Rulebook>,
    plan: &DangerPlan,
    rolled: &[Decimal],
    run: u32,
) -> Result<Fight, wordlight_core::Refusal> {
    if rolled.is_empty() {
        return Ok(Fight::default());
    }
    let (mut rng, mut dealer) = (stream(plan.seed, run), RandomDealer::default());
    let mode = Mode::QuickSkirmish {
        level: plan.level,
        cr: Some(rolled[rng.random_range(0..rolled.len())]),
    };
    let casting = Casting {
        skill: plan.player,
        party_size: plan.party_size,
        classes: &[],
        run,
    };
    let mut player = Player::new(book, None, mode, &casting, rng, &mut dealer)?;
    player.play_out()?;
    Ok(Fight {
        lost: player.game.won() != Some(true),
        damage: player.damage_taken,
        actions: player.game.figures(|_| String::new()).written_actions,
    })
}
