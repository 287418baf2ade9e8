//! Forks, conversations, the smith and the pedlar as data.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::{Biome, Decimal};

use super::Lair;

/// The most forms of one reply that are accepted. A recording is scored against each.
pub const MAX_FORMS: usize = 16;

/// What a road or a conversation brings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boon {
    Gift(String),
    Coin(u32),
    Health(u8),
    Discount(Decimal),
    Weaknesses,
    LoneBoss,
    LairDefense(u8),
    WoundedBoss(Decimal),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    pub sign: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    pub roads: Vec<Road>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    #[serde(default)]
    pub biomes: Vec<Biome>,
    pub roll: Option<u8>,
    #[serde(default)]
    pub boons: Vec<Boon>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lair: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finale: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    #[serde(default)]
    pub boons: Vec<Boon>,
    pub exchanges: Vec<Exchange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meeting: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzled: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parting: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    pub replies: Vec<Reply>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    #[serde(default)]
    pub fits: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub say: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Smith {
    pub attack: u8,
    pub hp: u8,
    pub ranks: Vec<Rank>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    pub level: u8,
    pub price: u32,
}

/// What a smith works on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Craft {
    /// For Attack.
    Weapons,
    /// For health.
    Armour,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pedlar {
    pub words: Vec<StolenWord>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StolenWord {
    pub id: String,
    pub price: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub freed: Option<String>,
}

impl Boon {
    /// Whether it does nothing until the party enters the lair.
    pub fn waits_for_lair(&self) -> bool {
        matches!(
            self,
            Self::LoneBoss | Self::LairDefense(_) | Self::WoundedBoss(_)
        )
    }
}

impl Lair {
    /// The fork on the way to a sign, counted from 0.
    pub fn fork_before(&self, sign: usize) -> Option<&Fork> {
        (self.fork.as_ref()).filter(|fork| sign < self.signs.len() && fork.sign == sign + 1)
    }

    pub fn road(&self, road: usize) -> Option<&Road> {
        self.fork.as_ref()?.roads.get(road)
    }
}

impl Craft {
    pub const ALL: [Self; 2] = [Self::Weapons, Self::Armour];

    pub fn name(self) -> &'static str {
        match self {
            Self::Weapons => "weapons",
            Self::Armour => "armour",
        }
    }
}

impl Smith {
    /// What each rank of a craft adds.
    pub fn gain(&self, craft: Craft) -> u8 {
        match craft {
            Craft::Weapons => self.attack,
            Craft::Armour => self.hp,
        }
    }
}
