//! Holds a model's judgement to what the game knows, and its numbers to its own finding.

use rust_decimal::Decimal;
use unicode_segmentation::UnicodeSegmentation;
use wordlight_rules::{Finding, Harm, Judgement};

use crate::{Case, Enemy};

/// Damage rounds up, so a product below this would let junk hurt.
const LEAST_PRODUCT: Decimal = hundredths(10);
const LEAST_DAMAGE_TO_A_WEAKNESS: Decimal = hundredths(85);
/// What a repeated or padded action keeps: less than its extra words could earn back.
const STALE_SHARE: Decimal = hundredths(50);

const fn hundredths(count: u32) -> Decimal {
    Decimal::from_parts(count, 0, 0, false, 2)
}

pub(crate) fn rule_on(mut judgement: Judgement, case: &Case) -> Judgement {
    judgement.finding = true_finding(&judgement, case);
    let damage = &mut judgement.potential_damage;
    match judgement.finding {
        Finding::Nonsense | Finding::Immune | Finding::NoMagic | Finding::MissingItem { .. } => {
            *damage = Decimal::ZERO;
        }
        Finding::Repeat | Finding::Padded => *damage = (*damage * STALE_SHARE).round_dp(4),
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
    let is_immune = harms
        .first()
        .is_some_and(|harm| enemy.immune_to.contains(harm));
    match finding {
        Finding::Nonsense | Finding::NoMagic => finding.clone(),
        Finding::MissingItem { item } if !item.as_ref().is_some_and(|i| is_carried(i, case)) => {
            let item = item.clone().filter(|item| mentions(&case.action, item));
            Finding::MissingItem { item }
        }
        _ if is_immune && !is_weakness => Finding::Immune,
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

fn is_carried(item: &str, case: &Case) -> bool {
    let item = words(item);
    case.hero
        .items
        .iter()
        .any(|carried| words(carried).ends_with(&item))
}

fn mentions(text: &str, item: &str) -> bool {
    text.to_lowercase().contains(&item.to_lowercase())
}

fn was_tried_before(case: &Case) -> bool {
    let action = words(&case.action);
    case.history.iter().any(|earlier| words(earlier) == action)
}

fn words(text: &str) -> Vec<String> {
    text.unicode_words().map(str::to_lowercase).collect()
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
