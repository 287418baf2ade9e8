//! Finds why an action did what it did, so that the next one can be better.

use wordlight_rules::{Finding, Judgement, Strike};

use super::contact::Contact;
use crate::content::Reaction;
use crate::facts::Reason;
use crate::party::Hero;
use crate::share::percent;

/// Below this product of the judge's two numbers, a player is owed a reason.
const LOW_PERCENT: u32 = 25;

pub(super) fn explain(
    judgement: &Judgement,
    contact: &Contact,
    strike: &Strike,
    hero: &Hero,
) -> Option<Reason> {
    Some(match &judgement.finding {
        Finding::MissingItem { item } => Reason::MissingItem {
            item: item.clone(),
            gear: hero.gear.clone(),
        },
        Finding::NoMagic => Reason::NoMagic,
        Finding::Immune => Reason::Immune(contact.harm),
        Finding::FarFetched => Reason::FarFetched,
        Finding::Nonsense => Reason::Nonsense,
        // Clearer or fresher words would not make it do anything.
        _ if contact.is_no_attack => Reason::NoAttack,
        Finding::Harmless => Reason::Harmless,
        Finding::Vague => Reason::Vague,
        Finding::Repeat => Reason::Repeat,
        Finding::Padded => Reason::Padded,
        Finding::Sound | Finding::Weakness => return remark(judgement, contact, strike),
    })
}

/// What there is to say of an action in which the judge found no fault.
fn remark(judgement: &Judgement, contact: &Contact, strike: &Strike) -> Option<Reason> {
    let (feasibility, potential_damage) = (judgement.feasibility, judgement.potential_damage);
    let is_low = percent(feasibility * potential_damage) < LOW_PERCENT;
    match (contact.reaction, contact.harm) {
        _ if strike.creativity_damage < 0 => Some(Reason::WornWords),
        (Some(Reaction::Resists), Some(harm)) => Some(Reason::Resists(harm)),
        _ if is_low && feasibility < potential_damage => Some(Reason::HardToDo),
        _ if is_low => Some(Reason::LittleHarm),
        (Some(Reaction::Weak), _) => Some(Reason::Weakness),
        _ => None,
    }
}

/// What held back an action that heals, protects, hinders or parleys.
pub(super) fn flaw_of_aid(judgement: &Judgement) -> Option<Reason> {
    match judgement.finding {
        Finding::Vague => Some(Reason::Vague),
        Finding::Repeat => Some(Reason::Repeat),
        Finding::Padded => Some(Reason::Padded),
        Finding::Immune => Some(Reason::Immune(None)),
        _ => None,
    }
}
