//! A saved game in memory, and what is kept of each of its turns.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wordlight_game::{Game, Rulebook};
use wordlight_judge::Case;
use wordlight_speech::Assessment;
use wordlight_store::CampaignRow;
use wordlight_world::World;

/// What a campaign began with, and keeps for ever.
#[derive(Clone)]
pub struct Origin {
    pub rulebook: Arc<Rulebook>,
    pub world: Option<Arc<World>>,
}

/// A campaign as it stood when it was read.
pub struct Save {
    pub heading: CampaignRow,
    pub origin: Origin,
    pub game: Game,
}

/// What a player is told of a turn, beyond its events.
#[derive(Default, Serialize, Deserialize)]
pub struct Remarks {
    pub assessment: Option<Assessment>,
    pub correction: Option<String>,
    /// The case that a chat server judged, and can now narrate.
    pub to_narrate: Option<Case>,
}

/// What came of a turn.
#[derive(Serialize, Deserialize)]
pub struct TurnOutcome {
    /// The game's events, as JSON.
    pub events: Vec<Value>,
    pub remarks: Remarks,
}
