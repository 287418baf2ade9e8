//! A campaign in a line, stored beside it so that a list of them loads no world.

use wordlight_game::{Game, Scene};

use crate::wire::campaigns::{CampaignSummary, HeroSummary};

pub fn summarise(game: &Game) -> CampaignSummary {
    let view = game.view();
    let heroes = view.party.into_iter().map(|hero| HeroSummary {
        name: hero.name,
        class: hero.class,
        level: hero.level,
    });
    CampaignSummary {
        mode: view.mode,
        chapter: view.objective.chapter,
        finished: matches!(view.scene, Scene::Finale { .. }),
        heroes: heroes.collect(),
    }
}
