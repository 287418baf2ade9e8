//! A campaign in a line, stored beside it so that a list of them loads no rulebook or world.
//!
//! It is only a copy. One that cannot be read is made again from the game, so it needs no upgrades.

use serde::{Deserialize, Serialize};
use wordlight_core::{Game, GameMode, Heading};
use wordlight_locale::Pack;

use crate::error::Error;
use crate::wire::campaigns::{CampaignSummary, HeroSummary};
use crate::wording::Worded;

#[derive(Serialize, Deserialize)]
pub struct StoredSummary {
    mode: GameMode,
    chapter: Chapter,
    pub finished: bool,
    heroes: Vec<StoredHero>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Chapter {
    Heading(Heading),
    /// As release 0.1.0 stored it.
    Literal(String),
}

#[derive(Serialize, Deserialize)]
struct StoredHero {
    name: String,
    class: String,
    level: u32,
}

impl StoredSummary {
    pub fn of(game: &Game) -> Self {
        let heroes = game.party().heroes.iter().map(|hero| StoredHero {
            name: hero.name.clone(),
            class: hero.class_id.clone(),
            level: hero.level,
        });
        Self {
            mode: game.mode(),
            chapter: Chapter::Heading(game.heading()),
            finished: game.won().is_some(),
            heroes: heroes.collect(),
        }
    }

    pub fn worded(self, pack: &Pack) -> CampaignSummary {
        let heroes = (self.heroes.into_iter())
            .map(|StoredHero { name, class, level }| HeroSummary { name, class, level });
        CampaignSummary {
            mode: self.mode,
            chapter: match self.chapter {
                Chapter::Heading(heading) => pack.heading(&heading),
                Chapter::Literal(text) => text,
            },
            finished: self.finished,
            heroes: heroes.collect(),
            unreadable: None,
        }
    }
}

/// It still has every field that a released program reads, and is not offered as one to continue.
pub fn unreadable(cause: &Error, pack: &Pack) -> CampaignSummary {
    CampaignSummary {
        mode: GameMode::Campaign,
        chapter: String::new(),
        finished: true,
        heroes: Vec::new(),
        unreadable: Some(cause.worded(pack)),
    }
}
