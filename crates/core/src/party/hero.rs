//! One hero: their stats, gear, growth and state in a fight.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, Stat};

use crate::content::{Campaign, Class, Content, MAX_FOCUS, Stats};

/// Whatever its gear, a hero can write a short sentence.
const MIN_FOCUS: u32 = 40;

/// One hero.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: String,
    pub class_id: String,

    pub level: u32,
    pub hp: u32,
    pub gear: Vec<String>,
    pub trained: Vec<Stat>,
    /// What the smith and the road have added for good.
    #[serde(default, skip_serializing_if = "Stats::is_zero")]
    pub gained: Stats,
    pub status: Status,
}

/// What lasts only as long as a skirmish.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub guarding: bool,
    pub riposte: bool,
    pub disease: Option<Disease>,
    /// Defense that a boon gives in a lair.
    #[serde(default)]
    pub blessing: u8,
    #[serde(default)]
    pub ward: Option<Ward>,
}

/// A protection, which lasts until a move is aimed at its hero.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ward {
    /// The protector's place in the party.
    pub by: usize,
    /// The share of the move that it stops.
    pub stops: Decimal,
    /// Whether the protector takes the rest.
    pub steps_in: bool,
    /// Whether it staggers a heavy move.
    pub firm: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disease {
    pub damage: u8,
    pub turns: u8,
}

impl Hero {
    /// A new hero of a class that `content` has.
    pub fn new(name: &str, class_id: &str, content: &Content) -> Self {
        let mut hero = Self {
            name: name.to_owned(),
            class_id: class_id.to_owned(),

            level: 1,
            hp: 0,
            gear: content.classes[class_id].gear.clone(),
            trained: Vec::new(),
            gained: Stats::default(),
            status: Status::default(),
        };
        hero.hp = hero.max_hp(content);
        hero
    }

    pub fn class<'a>(&self, content: &'a Content) -> &'a Class {
        &content.classes[&self.class_id]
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
        let own = self.class(content).stats.get(stat)
            + growth.get(stat) * (self.level - 1)
            + training.get(stat) * times_trained
            + self.gained.get(stat);
        let total = stat.raised(
            own,
            content.items_of(&self.gear).flat_map(|item| &item.effects),
        );
        match stat {
            Stat::Attack => total,
            Stat::Defense => total.saturating_add(self.status.blessing.into()),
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

    pub fn unspent_levels(&self) -> u32 {
        (self.level - 1).saturating_sub(self.trained.len() as u32)
    }

    pub fn is_standing(&self) -> bool {
        self.hp > 0
    }

    /// Heals up to `amount`, and returns how much that was.
    pub(crate) fn heal(&mut self, amount: u32, content: &Content) -> u32 {
        let healed = amount.min(self.missing_hp(content));
        self.hp += healed;
        healed
    }

    /// Makes a change that may move the hero's most health, leaving their wounds as they were.
    pub(crate) fn alter(&mut self, content: &Content, change: impl FnOnce(&mut Self)) {
        let wounds = self.missing_hp(content);
        change(self);
        self.hp = self.max_hp(content).saturating_sub(wounds).max(1);
    }
}
