//! Whom and where a fact is about.

use serde::{Deserialize, Serialize};
use wordlight_rules::Biome;
use wordlight_world::CellId;

/// Someone that the party fights.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Opponent {
    /// One of a kind of enemy, numbered where two are alike.
    Enemy { id: String, number: Option<u32> },
    /// A lair's boss, in the skirmish.
    Boss { chapter: usize },
    /// A lair's boss, in the duel.
    TrueForm { chapter: usize },
    /// The daily run's boss.
    WordThief,
    /// A name as release 0.1.0 stored it.
    Literal(String),
}

/// What a cell is known as.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Place {
    /// A lair that has been found.
    Lair { chapter: usize },
    /// The end of a road, while the trail forks.
    Road { chapter: usize, road: usize },
    /// Any town but the City of Light.
    Town(CellId),
    /// Anywhere else.
    Land(Biome),
}
