//! Turns the head's opinion into a judgement, with what is known for certain put first.

use rust_decimal::Decimal;
use wordlight_rules::{Finding, Judgement};

use super::head::{Kind, Opinion};
use super::means::Means;
use super::repeats;
use crate::{Case, ruling};

/// An action less likely than this to hurt does nothing.
const BENEFIT_OF_DOUBT: f32 = 0.25;
/// An action this likely to hurt loses nothing to doubt.
const SURE: f32 = 0.95;
/// An action this likely to be harmless is so even if it names the enemy's weakness.
const IDLE: f32 = 0.8;
/// What an action keeps at the very edge of doubt.
const DOUBTED_SHARE: f32 = 0.25;
/// A regression pulls toward the middle, so potential damage is spread out again about this value...
const MIDDLE_DAMAGE: f32 = 0.45;
/// ...by this much.
const SPREAD: f32 = 1.3;
/// What each repeat after the first keeps. The first is the ruling's to mark down.
const FURTHER_REPEAT_SHARE: f32 = 0.7;

pub(super) fn verdict(case: &Case, means: Means, mut opinion: Opinion) -> Judgement {
    apply_certainties(case, &means, &mut opinion.chances);
    let chance = |kind: Kind| opinion.chances[kind as usize];
    let hurts: f32 = Kind::ALL
        .into_iter()
        .filter(|kind| kind.hurts())
        .map(chance)
        .sum();
    let candidates = Kind::ALL
        .into_iter()
        .filter(|kind| kind.hurts() == (hurts >= BENEFIT_OF_DOUBT));
    let kind = candidates
        .max_by(|&a, &b| chance(a).total_cmp(&chance(b)))
        .unwrap_or(Kind::Nonsense);

    let trust = ((hurts - BENEFIT_OF_DOUBT) / (SURE - BENEFIT_OF_DOUBT)).clamp(0.0, 1.0);
    let mut feasibility = opinion.feasibility.clamp(0.0, 1.0);
    let mut damage = (MIDDLE_DAMAGE + SPREAD * (opinion.damage - MIDDLE_DAMAGE)).clamp(0.0, 1.0);
    match kind {
        _ if kind.hurts() => damage *= DOUBTED_SHARE + (1.0 - DOUBTED_SHARE) * trust,
        Kind::Immune | Kind::Harmless => damage = 0.0,
        _ => feasibility = 0.0,
    }
    let repeats = if kind.hurts() {
        repeats::count(case, &means)
    } else {
        0
    };
    damage *= FURTHER_REPEAT_SHARE.powi(repeats.clamp(1, 3) as i32 - 1);

    let judgement = Judgement {
        feasibility: hundredths(feasibility),
        potential_damage: hundredths(damage),
        finding: if repeats > 0 {
            Finding::Repeat
        } else {
            finding(kind, &means)
        },
        harms: means.harms,
    };
    ruling::rule_on(judgement, case)
}

/// Moves the chance of what cannot be so to what must be.
fn apply_certainties(case: &Case, means: &Means, chances: &mut [f32]) {
    let is_idle = chances[Kind::Harmless as usize] >= IDLE;
    let mut rule_out = |kinds: &[Kind], instead: Kind| {
        for &kind in kinds {
            chances[instead as usize] += std::mem::take(&mut chances[kind as usize]);
        }
    };
    let enemy = &case.enemy;
    if means.harms.iter().any(|harm| enemy.weak_to.contains(harm)) {
        rule_out(&[Kind::Immune, Kind::Sound], Kind::Weakness);
        // Drinking from a waterskin hurts nothing, but the head cannot know what a splash would do.
        if !is_idle {
            rule_out(&[Kind::Harmless], Kind::Weakness);
        }
    } else if !(means.harms.is_empty() || enemy.weak_to.is_empty() && enemy.immune_to.is_empty()) {
        // The lists are the whole truth, and the ruling enforces them.
        rule_out(&[Kind::Immune], Kind::Sound);
    }
    match &means.lack {
        Some(lack) if lack.claimed && means.knows_items => {
            rule_out(
                &[Kind::Sound, Kind::Weakness, Kind::Vague],
                Kind::MissingItem,
            );
        }
        _ => {}
    }
}

fn finding(kind: Kind, means: &Means) -> Finding {
    match kind {
        Kind::Sound => Finding::Sound,
        Kind::Weakness => Finding::Weakness,
        Kind::Vague => Finding::Vague,
        Kind::Immune => Finding::Immune,
        Kind::Harmless => Finding::Harmless,
        Kind::MissingItem => Finding::MissingItem {
            item: means.lack.as_ref().map(|lack| lack.word.clone()),
        },
        Kind::NoMagic => Finding::NoMagic,
        Kind::FarFetched => Finding::FarFetched,
        Kind::Padded => Finding::Padded,
        Kind::Nonsense => Finding::Nonsense,
    }
}

fn hundredths(value: f32) -> Decimal {
    Decimal::new((value * 100.0).round() as i64, 2).normalize()
}
