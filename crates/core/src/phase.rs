//! What is going on in a game.

use serde::{Deserialize, Serialize};

use crate::duel::Duel;
use crate::input::Refusal;
use crate::skirmish::Skirmish;

/// What is going on in a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The party is on the map, perhaps in a town.
    Map,
    /// A written fight.
    Skirmish(Box<Skirmish>),
    /// A spoken fight.
    Duel(Box<Duel>),
    /// The end.
    Over {
        /// Only a quick game can end in a loss.
        won: bool,
    },
}

impl Phase {
    pub(crate) fn check_map(&self) -> Result<(), Refusal> {
        match self {
            Self::Map => Ok(()),
            Self::Over { .. } => Err(Refusal::Over),
            Self::Skirmish(_) | Self::Duel(_) => Err(Refusal::InFight),
        }
    }
}

impl From<Skirmish> for Phase {
    fn from(skirmish: Skirmish) -> Self {
        Self::Skirmish(Box::new(skirmish))
    }
}

impl From<Duel> for Phase {
    fn from(duel: Duel) -> Self {
        Self::Duel(Box::new(duel))
    }
}
