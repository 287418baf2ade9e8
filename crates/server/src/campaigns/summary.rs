//! A campaign in a line, stored beside it so that a list of them loads no world.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_game::{Game, Mode, Scene};

/// Where a campaign stands.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = CampaignSummary)]
pub struct Summary {
    mode: Mode,
    chapter: String,
    finished: bool,
    heroes: Vec<HeroSummary>,
}

/// A hero in a list of campaigns.
#[derive(Serialize, Deserialize, ToSchema)]
struct HeroSummary {
    name: String,
    class: String,
    level: u32,
}

impl Summary {
    pub(super) fn of(game: &Game) -> Self {
        let view = game.view();
        let heroes = view.party.into_iter().map(|hero| HeroSummary {
            name: hero.name,
            class: hero.class,
            level: hero.level,
        });
        Self {
            mode: view.mode,
            chapter: view.objective.chapter,
            finished: matches!(view.scene, Scene::Finale { .. }),
            heroes: heroes.collect(),
        }
    }
}
