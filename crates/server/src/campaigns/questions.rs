//! What the game asks, in the judge's and the scorer's terms.

use wordlight_judge::{Case, Enemy, Hero};
use wordlight_locale::Situation;
use wordlight_speech::Phrase;

use super::save::Save;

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

pub fn phrase(save: &Save, answer: &str) -> Phrase {
    Phrase {
        text: answer.to_owned(),
        lang: save.heading.deck_lang.clone(),
    }
}
