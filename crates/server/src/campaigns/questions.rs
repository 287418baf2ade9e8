//! What the game asks, in the judge's and the scorer's terms.

use wordlight_core::DuelCard;
use wordlight_judge::{Assessment, Attempt, Case, Enemy, Hero, MAX_ITEMS, MAX_NAME_CHARS};
use wordlight_language::find_folded;
use wordlight_locale::{Situation, scene_for_judge};
use wordlight_rules::{Aim, Finding, Judgement};

use super::save::{AskedCard, Save};
use crate::error::Result;

/// The acting hero's action on a target.
pub fn attempt(save: &Save, target: usize, action: String) -> Result<Attempt> {
    let mut attempt = Attempt::from(case(save.situation(target)?, action));
    attempt.scene = scene_for_judge(&save.game);
    // A crowd, or a designer's long name, must not get a turn refused.
    let mut names = save.teller().names_in_fight();
    names.retain(|name| name.chars().count() <= MAX_NAME_CHARS);
    names.truncate(MAX_ITEMS);
    attempt.names = names;
    // A word that the game offers is spelt right, whether or not a dictionary holds it.
    let due = save
        .game
        .skirmish()
        .into_iter()
        .flat_map(|it| it.due_words());
    let shown = due.map(str::to_owned).chain(save.teller().words_in_scene());
    let shown = shown.filter(|word| word.chars().count() <= MAX_NAME_CHARS);
    attempt.known_words = shown.take(MAX_ITEMS).collect();
    Ok(attempt)
}

/// The attempt with the things at hand that its action names listed by that name too, if it was judged to be lacking.
///
/// Judges are told of gear in English, and do not always know a "garrote" for a club.
pub fn with_gear_as_written(
    save: &Save,
    attempt: &Attempt,
    judged: &Assessment,
) -> Option<Attempt> {
    let Case {
        action, lang, hero, ..
    } = &attempt.case;
    let Finding::MissingItem { item } = &judged.judgement.finding else {
        return None;
    };
    let lacked = item.as_ref().unwrap_or(action);
    let mut named = save.teller().written_gear();
    named.retain(|noun| !hero.items.contains(noun) && find_folded(lacked, noun, lang).is_some());
    named.sort();
    named.dedup();
    named.truncate(MAX_ITEMS.saturating_sub(hero.items.len()));
    (!named.is_empty()).then(|| {
        let mut again = attempt.clone();
        again.case.hero.items.extend(named);
        again
    })
}

/// What the game is to play. Harms earn weaknesses, talents and staggers, which are for attacks.
pub fn to_play(assessment: &Assessment) -> Judgement {
    let mut judgement = assessment.judgement.clone();
    if assessment.aim != Aim::Attack {
        judgement.harms.clear();
    }
    judgement
}

pub fn case(situation: Situation, action: String) -> Case {
    let Situation {
        lang,
        class,
        items,
        enemy,
        description,
        weak_to,
        immune_to,
        history,
    } = situation;
    Case {
        lang,
        hero: Hero { class, items },
        enemy: Enemy {
            name: enemy,
            description,
            weak_to,
            immune_to,
        },
        history,
        action,
    }
}

pub fn asked(save: &Save, card: &DuelCard) -> AskedCard {
    AskedCard {
        deck: save.heading.deck.clone(),
        lang: save.heading.deck_lang.clone(),
        cue: card.cue.clone(),
        answer: card.answer.clone(),
        reading: card.romanisation.clone(),
    }
}
