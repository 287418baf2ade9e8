//! Holds a model's judgement to what the game knows, and its numbers to its own finding.

use rust_decimal::Decimal;
use wordlight_language::{find_folded, fold, word_ranges};
use wordlight_rules::{Aim, Finding, Harm, Judgement};

use crate::{Assessment, Attempt, Case, Enemy};

/// Damage rounds up, so a product below this would let junk hurt.
const LEAST_PRODUCT: Decimal = hundredths(10);
const LEAST_DAMAGE_TO_A_WEAKNESS: Decimal = hundredths(85);
/// What a repeated or padded action keeps: less than its extra words could earn back.
const STALE_SHARE: Decimal = hundredths(50);

const fn hundredths(count: u32) -> Decimal {
    Decimal::from_parts(count, 0, 0, false, 2)
}

pub(crate) fn rule_on(mut claim: Assessment, attempt: &Attempt) -> Assessment {
    let case = &attempt.case;
    if claim.judgement.finding == Finding::Nonsense {
        claim.aim = Aim::None;
    }
    claim.uses_scene &= attempt.scene.is_some() && claim.aim != Aim::None;
    if claim.aim == Aim::None {
        claim.judgement.harms.clear();
        claim.judgement.potential_damage = Decimal::ZERO;
    }
    if matches!(claim.aim, Aim::Attack | Aim::None) {
        claim.judgement = rule_on_blow(claim.judgement, case);
        claim.strength = Decimal::ZERO;
    } else {
        rule_on_other_aim(&mut claim, case);
    }
    claim
}

/// Such an action keeps its feasibility though it hurts nobody, and gains nothing by a weakness.
fn rule_on_other_aim(claim: &mut Assessment, case: &Case) {
    let judgement = &mut claim.judgement;
    let is_unheard = claim.aim == Aim::Parley && case.enemy.immune_to.contains(&Harm::Words);
    let is_shrugged_off = is_immune(&judgement.harms, &case.enemy);
    let harms = std::mem::take(&mut judgement.harms);
    judgement.finding = match true_finding(judgement, case) {
        lack @ (Finding::MissingItem { .. } | Finding::NoMagic | Finding::FarFetched) => lack,
        _ if is_unheard => Finding::Immune,
        Finding::Weakness | Finding::Harmless => Finding::Sound,
        other => other,
    };
    match judgement.finding {
        Finding::MissingItem { .. } | Finding::NoMagic | Finding::FarFetched => {
            judgement.feasibility = Decimal::ZERO;
        }
        Finding::Immune => (claim.strength, judgement.potential_damage) = Default::default(),
        Finding::Repeat | Finding::Padded => {
            claim.strength = stale(claim.strength);
            judgement.potential_damage = stale(judgement.potential_damage);
        }
        _ => {}
    }
    if is_shrugged_off || judgement.feasibility * judgement.potential_damage < LEAST_PRODUCT {
        judgement.potential_damage = Decimal::ZERO;
        if judgement.finding == Finding::Sound {
            judgement.finding = Finding::Harmless;
        }
    } else {
        judgement.harms = harms;
    }
}

fn stale(score: Decimal) -> Decimal {
    (score * STALE_SHARE).round_dp(4)
}

fn rule_on_blow(mut judgement: Judgement, case: &Case) -> Judgement {
    judgement.finding = true_finding(&judgement, case);
    let damage = &mut judgement.potential_damage;
    match judgement.finding {
        Finding::Nonsense | Finding::Immune | Finding::NoMagic | Finding::MissingItem { .. } => {
            *damage = Decimal::ZERO;
        }
        Finding::Repeat | Finding::Padded => *damage = stale(*damage),
        Finding::Weakness if hits_weakness(&judgement.harms, &case.enemy) => {
            *damage = LEAST_DAMAGE_TO_A_WEAKNESS.max(*damage);
        }
        _ => {}
    }
    if judgement.feasibility * judgement.potential_damage < LEAST_PRODUCT {
        dismiss(&mut judgement);
    }
    judgement
}

/// The model's finding, unless the case shows it to be false or shows a weightier one.
fn true_finding(judgement: &Judgement, case: &Case) -> Finding {
    let Judgement { harms, finding, .. } = judgement;
    let enemy = &case.enemy;
    let is_weakness = hits_weakness(harms, enemy);

    match finding {
        Finding::Nonsense | Finding::NoMagic => finding.clone(),
        Finding::MissingItem { item } if !item.as_ref().is_some_and(|i| is_carried(i, case)) => {
            let item = item.clone().filter(|item| is_mentioned(item, case));
            Finding::MissingItem { item }
        }
        _ if is_immune(harms, enemy) && !is_weakness => Finding::Immune,
        Finding::Immune if !is_weakness => Finding::Immune,
        _ if was_tried_before(case) => Finding::Repeat,
        Finding::Repeat if !case.history.is_empty() => Finding::Repeat,
        Finding::Padded | Finding::Vague | Finding::FarFetched | Finding::Harmless => {
            finding.clone()
        }
        _ if is_weakness => Finding::Weakness,
        // With no list of weaknesses, the description is all there is to go by.
        Finding::Weakness if enemy.weak_to.is_empty() => Finding::Weakness,
        _ => Finding::Sound,
    }
}

fn hits_weakness(harms: &[Harm], enemy: &Enemy) -> bool {
    harms.iter().any(|harm| enemy.weak_to.contains(harm))
}

fn is_immune(harms: &[Harm], enemy: &Enemy) -> bool {
    harms
        .first()
        .is_some_and(|harm| enemy.immune_to.contains(harm))
}

fn is_carried(item: &str, case: &Case) -> bool {
    // Items have English names, whatever the language of the action.
    let item = words(item, "en");
    let mut carried = case.hero.items.iter();
    carried.any(|carried| words(carried, "en").ends_with(&item))
}

fn is_mentioned(item: &str, case: &Case) -> bool {
    find_folded(&case.action, item, &case.lang).is_some()
}

fn was_tried_before(case: &Case) -> bool {
    let action = words(&case.action, &case.lang);
    let mut history = case.history.iter();
    history.any(|earlier| words(earlier, &case.lang) == action)
}

/// Numbers are among them, since two stabs are not three.
fn words(text: &str, lang: &str) -> Vec<String> {
    let folded = fold(text, lang);
    let words = word_ranges(&folded).map(|range| folded[range].to_owned());
    words.collect()
}

/// Makes it exactly nothing, with a reason that is true of that.
fn dismiss(judgement: &mut Judgement) {
    if matches!(judgement.finding, Finding::Sound | Finding::Weakness) {
        judgement.finding = if judgement.feasibility < judgement.potential_damage {
            Finding::FarFetched
        } else {
            Finding::Harmless
        };
    }
    judgement.feasibility = Decimal::ZERO;
    judgement.potential_damage = Decimal::ZERO;
}
