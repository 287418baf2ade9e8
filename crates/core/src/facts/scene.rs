//! What is true of a blow, which is all that a narrator may say of it.

use serde::{Deserialize, Serialize};

use wordlight_rules::{Aim, Decimal};

use super::names::Opponent;
use crate::content::Beat;
use crate::input::Means;

/// A hero's action.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrikeScene {
    pub hero: usize,
    pub foe: Opponent,
    pub opening: Beat,
    pub result: Beat,
    /// The kind of enemy whose own lines for the result fit too.
    pub sayings_of: Option<String>,
    /// Whether it was the last action written again, and no action of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follow_up: bool,
    /// What it was done with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub means: Option<Means>,
    /// Set if it was meant for something other than harm, and could be done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aid: Option<AidScene>,
    /// Whether it answered the boss's riddle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub answers_riddle: bool,
}

/// An action that heals, protects, hinders or parleys.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AidScene {
    pub aim: Aim,
    /// The hero who is healed or protected, or else the one who acts.
    pub friend: usize,
    /// None if it came to nothing.
    pub effect: Option<Aid>,
}

/// What such an action brings about.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Aid {
    Healed {
        amount: u32,
    },
    /// The share `stops` of the next move is stopped. A protector who `steps_in` takes the rest.
    Warded {
        stops: Decimal,
        steps_in: bool,
        firm: bool,
    },
    /// The next strike has the share `opening` more Attack.
    Hindered {
        opening: Decimal,
        misses: bool,
    },
    /// `will` is what is left.
    Swayed {
        by: u32,
        will: u32,
    },
}

/// An enemy's move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlowScene {
    pub hero: usize,
    pub foe: Opponent,
    pub kind: String,
    /// The move's place on the enemy's page.
    pub action: usize,
    /// A chat server's sentence for it.
    pub invented: Option<String>,
    pub result: Beat,
    /// The hero whose protection met it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub protector: Option<usize>,
    /// The hero whom it was meant for, if their protector took it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spared: Option<usize>,
}

impl StrikeScene {
    /// The id of the prop that it used up.
    pub fn prop(&self) -> Option<&str> {
        match &self.means {
            Some(Means::Prop(id)) => Some(id),
            _ => None,
        }
    }
}

impl AidScene {
    /// The hero whom it is for, if it heals or protects.
    pub fn helped(&self) -> Option<usize> {
        matches!(self.aim, Aim::Heal | Aim::Protect).then_some(self.friend)
    }
}
