//! What comes of the party's choices on the road and in town.

use serde::{Deserialize, Serialize};

use crate::content::{Boon, Craft};

/// One such thing. Roads and words go by their places in the rulebook, from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Deed {
    /// The trail forked.
    Forked { chapter: usize },
    /// A road's place was searched.
    RoadTaken { chapter: usize, road: usize },
    /// What was done there followed the party into the lair.
    RoadRecalled { chapter: usize, road: usize },
    /// A conversation came to its end.
    Talked { chapter: usize },
    /// A boon came to pass.
    Favoured {
        chapter: usize,
        giver: Giver,
        boon: Boon,
    },
    /// The smith worked on the party's gear.
    Tempered { craft: Craft, price: u64 },
    /// A stolen word was bought back.
    WordFreed { word: usize },
}

/// Where a chapter's boon comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Giver {
    Road(usize),
    Talk,
}
