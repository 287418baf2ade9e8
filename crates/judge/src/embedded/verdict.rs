//! Turns a head's opinion into an assessment, with what is known for certain put first.

use rust_decimal::Decimal;
use wordlight_rules::{Aim, Finding, Harm, Judgement};

use super::impression::Kind;
use super::opinion::Opinion;
use super::stance::Stance;
use super::text::Text;
use super::vectors::best;
use crate::{Assessment, Attempt, ruling};

/// An action less likely than this to work does nothing.
const BENEFIT_OF_DOUBT: f32 = 0.4;
/// An action this likely to work loses nothing to doubt.
const SURE: f32 = 0.8;
/// What an action keeps at the very edge of doubt.
const DOUBTED_SHARE: f32 = 0.7;
/// A regression pulls toward the middle, so potential damage is spread out again about this value...
const MIDDLE_DAMAGE: f32 = 0.45;
/// ...by this much.
const SPREAD: f32 = 1.3;
/// A vague attack does a little, never nothing.
const VAGUE_DAMAGE: (f32, f32) = (0.15, 0.25);
/// What each repeat after the first keeps. The first is the ruling's to mark down.
const FURTHER_REPEAT_SHARE: f32 = 0.7;
/// A word is named as what the hero lacks when its chance is above this.
const LACKED: f32 = 0.5;

/// `repeats` counts the earlier actions with the same idea, and `lacked` is the player's name for
/// whatever the hero may be without.
pub(super) fn verdict(
    attempt: &Attempt,
    mut opinion: Opinion,
    repeats: usize,
    lacked: Option<String>,
) -> Assessment {
    hold_to_lists(attempt, &mut opinion);
    let chance = |kind: Kind| opinion.kinds[kind as usize];
    let working: f32 = Kind::ALL
        .into_iter()
        .filter(|kind| kind.works())
        .map(chance)
        .sum();
    let works = working >= BENEFIT_OF_DOUBT;
    let kinds = Kind::ALL.into_iter().filter(|kind| kind.works() == works);
    let kind = best(kinds, chance).unwrap_or(Kind::Nonsense);
    let aim = aim(kind, &opinion.aims);

    let trust = ((working - BENEFIT_OF_DOUBT) / (SURE - BENEFIT_OF_DOUBT)).clamp(0.0, 1.0);
    let trusted = DOUBTED_SHARE + (1.0 - DOUBTED_SHARE) * trust;
    let kept = match works {
        true => FURTHER_REPEAT_SHARE.powi(repeats.clamp(1, 3) as i32 - 1),
        false => 0.0,
    };
    let [feasibility, damage, strength] = match (aim, opinion.as_attack, opinion.as_aid) {
        (Aim::Attack | Aim::None, [feasibility, damage], _) => {
            [feasibility, potential_damage(damage, trusted, kind), 0.0]
        }
        (_, _, [feasibility, strength]) => [feasibility, 0.0, strength * trusted],
    };
    let is_possible = works || matches!(kind, Kind::Immune | Kind::Harmless);
    let claim = Assessment {
        judgement: Judgement {
            feasibility: hundredths(if is_possible { feasibility } else { 0.0 }),
            potential_damage: hundredths(damage * kept),
            finding: if works && repeats > 0 {
                Finding::Repeat
            } else {
                finding(kind, lacked)
            },
            harms: opinion.harms,
        },
        aim,
        strength: hundredths(strength * kept),
        uses_scene: opinion.uses_scene,
        mistakes: None,
    };
    ruling::rule_on(claim, attempt)
}

/// Where an enemy has lists, nothing else can be an immunity, and the ruling enforces what is.
fn hold_to_lists(attempt: &Attempt, opinion: &mut Opinion) {
    let enemy = &attempt.case.enemy;
    let is_parley = aim(Kind::Sound, &opinion.aims) == Aim::Parley;
    let harm = if is_parley {
        Some(&Harm::Words)
    } else {
        opinion.harms.first()
    };
    let is_heeded = harm.is_some_and(|harm| !enemy.immune_to.contains(harm));
    if is_heeded && Stance::listed(enemy).is_some() {
        opinion.kinds[Kind::Sound as usize] +=
            std::mem::take(&mut opinion.kinds[Kind::Immune as usize]);
    }
}

fn aim(kind: Kind, chances: &[f32]) -> Aim {
    let aims = Aim::ALL.into_iter().filter(|&aim| match kind {
        Kind::Harmless | Kind::Nonsense => false,
        _ => aim != Aim::None,
    });
    best(aims, |aim| chances[aim as usize]).unwrap_or(Aim::None)
}

fn potential_damage(regressed: f32, trusted: f32, kind: Kind) -> f32 {
    let spread = MIDDLE_DAMAGE + SPREAD * (regressed - MIDDLE_DAMAGE);
    let (least, most) = if kind == Kind::Vague {
        VAGUE_DAMAGE
    } else {
        (0.0, 1.0)
    };
    (spread.min(1.0) * trusted).clamp(least, most)
}

fn finding(kind: Kind, lacked: Option<String>) -> Finding {
    match kind {
        Kind::Sound => Finding::Sound,
        Kind::Weakness => Finding::Weakness,
        Kind::Vague => Finding::Vague,
        Kind::Immune => Finding::Immune,
        Kind::Harmless => Finding::Harmless,
        Kind::MissingItem => Finding::MissingItem { item: lacked },
        Kind::NoMagic => Finding::NoMagic,
        Kind::FarFetched => Finding::FarFetched,
        Kind::Padded => Finding::Padded,
        Kind::Nonsense => Finding::Nonsense,
    }
}

/// The run of words around the one likeliest to name what the hero lacks, if any is likely.
pub(super) fn lacked(text: &Text, chances: &[f32]) -> Option<String> {
    let is_lacked = |word: &usize| chances[*word] > LACKED;
    let likeliest = best(0..chances.len(), |word| chances[word])?;
    let first = (0..=likeliest).rev().take_while(is_lacked).last()?;
    let last = (likeliest..chances.len()).take_while(is_lacked).last()?;
    let name = text
        .plain
        .get(text.words[first].plain.start..text.words[last].plain.end);
    name.map(str::to_owned)
}

fn hundredths(value: f32) -> Decimal {
    Decimal::new((value.clamp(0.0, 1.0) * 100.0).round() as i64, 2).normalize()
}
