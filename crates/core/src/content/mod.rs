//! Everything in the game that is data rather than rule: enemies, items, classes and lairs.
//!
//! Every text here is optional. It is a designer's own, and stands in place of the language pack's.

#![allow(
    missing_docs,
    reason = "the default content's comments describe every key"
)]

mod boss;
mod campaign;
mod check;
mod check_roads;
mod duels;
mod enemy;
mod item;
mod missing_text;
mod narration;
mod roads;
mod tactics;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::boss::{BossRule, Might, Riddle};
pub use self::campaign::{Assist, Campaign, Class, Combat, Knack, Lair, Stats};
pub use self::duels::{Daily, DuelRule};
pub use self::enemy::{Abilities, Enemy, Move, Reaction, Trait};
pub use self::item::{Example, Item, ItemKind};
pub use self::narration::{Beat, Narration};
pub use self::roads::{
    Boon, Craft, Exchange, Fork, MAX_FORMS, Pedlar, Rank, Reply, Road, Smith, StolenWord, Talk,
};
pub use self::tactics::{Aims, Prop, Rate, Scenery, Staleness, Terms};
use crate::share::share_of;

/// The longest action that any hero can write, in graphemes.
pub const MAX_FOCUS: u32 = 500;

/// The default content, with comments. A designer's file is laid over it.
pub const CONTENT_TOML: &str = concat!(
    include_str!("../../content/campaign.toml"),
    "\n",
    include_str!("../../content/tactics.toml"),
    "\n",
    include_str!("../../content/props.toml"),
    "\n",
    include_str!("../../content/roads.toml"),
    "\n",
    include_str!("../../content/bestiary.toml"),
    "\n",
    include_str!("../../content/items.toml"),
    "\n",
    include_str!("../../content/narration.toml"),
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub campaign: Campaign,
    pub combat: Combat,
    pub aims: Aims,
    pub surrender: Terms,
    pub scenery: Scenery,
    pub staleness: Staleness,
    pub props: BTreeMap<String, Prop>,
    pub assist: Assist,
    pub daily: Daily,
    pub classes: BTreeMap<String, Class>,
    pub lairs: BTreeMap<String, Lair>,
    pub smith: Smith,
    pub pedlar: Pedlar,
    pub bestiary: BTreeMap<String, Enemy>,
    pub items: BTreeMap<String, Item>,
    pub narration: Narration,
}

impl Content {
    pub fn chapters(&self) -> impl Iterator<Item = &Lair> {
        self.campaign
            .chapters
            .iter()
            .filter_map(|id| self.lairs.get(id))
    }

    /// The id of a chapter's lair, or of the last one.
    pub fn lair_id(&self, chapter: usize) -> &str {
        let chapters = &self.campaign.chapters;
        &chapters[chapter.min(chapters.len() - 1)]
    }

    /// A chapter's lair, or the last one.
    pub fn lair(&self, chapter: usize) -> &Lair {
        &self.lairs[self.lair_id(chapter)]
    }

    /// The id of the enemy that the ruleset has under `name`.
    pub(crate) fn enemy_id(&self, name: &str) -> String {
        let given = self.bestiary.get(name).and_then(|page| page.id.clone());
        given.unwrap_or_else(|| made_up_id(name))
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

/// The id of an enemy that was given none. No given id has a colon, so it is never taken.
pub(crate) fn made_up_id(name: &str) -> String {
    format!("own:{name}")
}
