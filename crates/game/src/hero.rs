//! One hero: their stats, gear, growth and state in a fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordlight_rules::Stat;

use crate::content::{Campaign, Class, Content, Example};

/// Whatever its gear, a hero can write a short sentence.
const MIN_FOCUS: u32 = 40;
/// The longest action that any hero can write, in graphemes.
pub const MAX_FOCUS: u32 = 500;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub name: String,
    pub class_id: String,
    pub class: Arc<Class>,
    pub level: u32,
    pub hp: u32,
    pub gear: Vec<String>,
    pub trained: Vec<Stat>,
    pub status: Status,
}

/// What lasts only as long as a skirmish.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Status {
    pub guarding: bool,
    pub riposte: bool,
    pub disease: Option<Disease>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Disease {
    pub damage: u8,
    pub turns: u8,
}

impl Hero {
    pub fn new(name: &str, class_id: &str, class: &Arc<Class>, content: &Content) -> Self {
        let mut hero = Self {
            name: name.to_owned(),
            class_id: class_id.to_owned(),
            class: Arc::clone(class),
            level: 1,
            hp: 0,
            gear: class.gear.clone(),
            trained: Vec::new(),
            status: Status::default(),
        };
        hero.hp = hero.max_hp(content);
        hero
    }

    /// A stat with levels, training and gear counted in.
    pub fn stat(&self, stat: Stat, content: &Content) -> u32 {
        let Campaign {
            growth, training, ..
        } = &content.campaign;
        let times_trained = self
            .trained
            .iter()
            .filter(|&&trained| trained == stat)
            .count() as u32;
        let own = self.class.stats.get(stat)
            + growth.get(stat) * (self.level - 1)
            + training.get(stat) * times_trained;
        let total = stat.raised(
            own,
            content.items_of(&self.gear).flat_map(|item| &item.effects),
        );
        match stat {
            Stat::Attack | Stat::Defense => total,
            Stat::Focus => total.clamp(MIN_FOCUS, MAX_FOCUS),
            Stat::Hp => total.max(1),
        }
    }

    pub fn max_hp(&self, content: &Content) -> u32 {
        self.stat(Stat::Hp, content)
    }

    pub fn missing_hp(&self, content: &Content) -> u32 {
        self.max_hp(content).saturating_sub(self.hp)
    }

    /// Actions that the hero's gear and class make possible.
    pub fn examples<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Example> {
        // The class's own first example leads, so that a new player sees the class's talent.
        let own = self.class.examples.iter();
        let by_gear = content.items_of(&self.gear).flat_map(|item| &item.examples);
        own.clone().take(1).chain(by_gear).chain(own.skip(1))
    }

    pub fn unspent_levels(&self) -> u32 {
        (self.level - 1).saturating_sub(self.trained.len() as u32)
    }

    pub fn is_standing(&self) -> bool {
        self.hp > 0
    }

    /// Heals up to `amount`, and returns how much that was.
    pub fn heal(&mut self, amount: u32, content: &Content) -> u32 {
        let healed = amount.min(self.missing_hp(content));
        self.hp += healed;
        healed
    }

    /// Makes a change that may move the hero's most health, leaving their wounds as they were.
    pub fn alter(&mut self, content: &Content, change: impl FnOnce(&mut Self)) {
        let wounds = self.missing_hp(content);
        change(self);
        self.hp = self.max_hp(content).saturating_sub(wounds).max(1);
    }
}
