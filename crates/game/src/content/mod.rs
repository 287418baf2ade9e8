//! Everything in the game that is data rather than rule: enemies, items, classes, lairs and lines.

mod campaign;
mod check;
mod enemy;
mod item;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordlight_rules::Harm;

pub(crate) use self::campaign::{Assist, Campaign, Class, Combat, Knack, Lair};
pub use self::enemy::Abilities;
pub(crate) use self::enemy::{Enemy, Move, Trait};
pub use self::item::ItemKind;
pub(crate) use self::item::{Example, Item};
use crate::share::share_of;

/// The default content, with comments. A designer's file is laid over it.
pub const CONTENT_TOML: &str = concat!(
    include_str!("../../content/campaign.toml"),
    "\n",
    include_str!("../../content/bestiary.toml"),
    "\n",
    include_str!("../../content/items.toml"),
    "\n",
    include_str!("../../content/narration.toml"),
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Content {
    pub campaign: Campaign,
    pub combat: Combat,
    pub assist: Assist,
    pub classes: BTreeMap<String, Arc<Class>>,
    pub lairs: BTreeMap<String, Lair>,
    pub bestiary: BTreeMap<String, Arc<Enemy>>,
    pub items: BTreeMap<String, Item>,
    pub narration: Narration,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Narration {
    pub openings: BTreeMap<Harm, Vec<String>>,
    pub plain: Vec<String>,
    pub fumble: Vec<String>,
    pub nothing: Vec<String>,
    pub immune: Vec<String>,
    pub graze: Vec<String>,
    pub hit: Vec<String>,
    pub heavy: Vec<String>,
    pub weak: Vec<String>,
    pub falls: Vec<String>,
    pub hero_unhurt: Vec<String>,
    pub hero_guarded: Vec<String>,
    pub hero_grazed: Vec<String>,
    pub hero_hit: Vec<String>,
    pub hero_falls: Vec<String>,
}

impl Content {
    pub fn chapters(&self) -> impl Iterator<Item = &Lair> {
        self.campaign
            .chapters
            .iter()
            .filter_map(|id| self.lairs.get(id))
    }

    /// A chapter's lair, or the last one.
    pub fn lair(&self, chapter: usize) -> &Lair {
        self.chapters()
            .take(chapter + 1)
            .last()
            .expect("checked content has a chapter")
    }

    pub fn chapter_title(&self, chapter: usize) -> String {
        let (count, name) = (self.campaign.chapters.len(), &self.lair(chapter).name);
        format!("Chapter {} of {count}: {name}", chapter + 1)
    }

    pub fn items_of<'a>(&'a self, ids: &[String]) -> impl Iterator<Item = &'a Item> {
        ids.iter().filter_map(|id| self.items.get(id))
    }

    /// What shops sell in a chapter, counted from 0.
    pub fn stock(&self, chapter: usize) -> impl Iterator<Item = (&String, &Item)> {
        let on_sale = move |first: u8| usize::from(first) <= chapter + 1;
        self.items
            .iter()
            .filter(move |(_, item)| item.chapter.is_some_and(on_sale))
    }

    /// What a shop pays for an item. Relics are never sold, so that no duel is lost by a sale.
    pub fn resale(&self, item: &Item) -> Option<u64> {
        let price = share_of(item.price, self.campaign.sell_share);
        (item.kind != ItemKind::Relic && price > 0).then_some(price.into())
    }
}
