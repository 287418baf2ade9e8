//! Says why an action did what it did, so that the next one can be better.

use wordlight_rules::{Finding, Harm, Judgement, Strike};

use super::strike::Contact;
use crate::Reaction;
use crate::content::Content;
use crate::hero::Hero;
use crate::share::percent;
use crate::wording::{capitalised, harm_name, listed};

/// Below this product of the judge's two numbers, a player is owed a reason.
const LOW_PERCENT: u32 = 25;

pub(super) fn explain(
    judgement: &Judgement,
    contact: &Contact,
    strike: &Strike,
    hero: &Hero,
    content: &Content,
) -> Option<String> {
    let carried = || match listed(content.items_of(&hero.gear).map(|item| item.noun())) {
        gear if gear.is_empty() => "Your hands are empty.".to_owned(),
        gear => format!("You have: {gear}."),
    };
    Some(match &judgement.finding {
        Finding::MissingItem { item: Some(item) } => format!("You carry no {item}. {}", carried()),
        Finding::MissingItem { item: None } => format!("You do not carry that. {}", carried()),
        Finding::NoMagic => "Nothing that you carry gives you that power.".to_owned(),
        Finding::Immune => immunity(contact.harm),
        Finding::FarFetched => "That could hardly be done. Try something simpler.".to_owned(),
        Finding::Harmless => "That would hardly hurt it.".to_owned(),
        Finding::Vague => "Too vague: say how.".to_owned(),
        Finding::Repeat => "It has seen that before. Try something new.".to_owned(),
        Finding::Padded => "The extra words spoil it. Write only what you do.".to_owned(),
        Finding::Nonsense => {
            "That is not an action. Write a sentence about what you do.".to_owned()
        }
        Finding::Sound | Finding::Weakness => return remark(judgement, contact, strike),
    })
}

fn immunity(harm: Option<Harm>) -> String {
    match harm {
        Some(Harm::Fire) => "Fire only feeds it.".to_owned(),
        Some(Harm::Words) => "Words mean nothing to it.".to_owned(),
        Some(harm) => format!("{} cannot hurt it.", capitalised(harm_name(harm))),
        None => "It cannot be hurt that way.".to_owned(),
    }
}

/// What there is to say of an action in which the judge found no fault.
fn remark(judgement: &Judgement, contact: &Contact, strike: &Strike) -> Option<String> {
    let Judgement {
        feasibility,
        potential_damage,
        ..
    } = *judgement;
    let is_low = percent(feasibility * potential_damage) < LOW_PERCENT;
    let remark = match (contact.reaction, contact.harm) {
        _ if strike.creativity_damage < 0 => "Worn-out words weaken it. Find fresh ones.",
        (Some(Reaction::Resists), Some(harm)) => {
            return Some(format!("It resists {}.", harm_name(harm)));
        }
        _ if is_low && feasibility < potential_damage => "That is hard to do from here.",
        _ if is_low => "You can do that, but it does little harm.",
        (Some(Reaction::Weak), _) => "You hit its weakness!",
        _ => return None,
    };
    Some(remark.to_owned())
}
