//! How good a simulated player is.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::Aim;

/// A simulated player's skill at writing, speaking and tactics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Short, often vague sentences, and speech near 62.
    Novice,
    /// Plain sentences, and speech near 78.
    Average,
    /// Rich sentences that find weaknesses, and speech near 92.
    Expert,
}

/// How a simulated player goes about the game, whatever their skill.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manner {
    /// They use each aim where it seems to help, and shop.
    #[default]
    Mixed,
    /// They know every weakness, paste one stock sentence for each harm, and never shop.
    Paster,
    /// They write actions of this aim alone, wherever it can do anything, and attack where it cannot.
    Only(Aim),
}

/// Chances are from 0 to 1.
pub(super) struct Habits {
    /// Whose sentences they write.
    pub phrasebook: &'static str,
    /// Of reading a weakness or an immunity out of the enemy's description, and of minding a boss's rule.
    pub insight: f64,
    /// Of answering a heavy move or a bad wound with something other than an attack.
    pub caution: f64,
    /// Of looking to the props, or to a hindrance or a parley, on any one turn.
    pub invention: f64,
    /// Of knowing a riddle's answer without the hint that a defeat brings.
    pub wit: f64,
    /// Of reading how an action will be taken, and writing another if it would do nothing.
    pub care: f64,
    pub answer_seconds: u32,
    /// The mean score on a familiar card of middling complexity, before the cut at 100.
    pub speech: f64,
    /// Of having to reveal an unfamiliar card.
    pub forgetting: f64,
}

impl Skill {
    pub(super) fn habits(self) -> &'static Habits {
        match self {
            Self::Novice => &Habits {
                phrasebook: "novice",
                insight: 0.2,
                caution: 0.4,
                invention: 0.2,
                wit: 0.2,
                care: 0.5,
                answer_seconds: 45,
                speech: 66.0,
                forgetting: 0.3,
            },
            Self::Average => &Habits {
                phrasebook: "average",
                insight: 0.4,
                caution: 0.6,
                invention: 0.3,
                wit: 0.4,
                care: 0.7,
                answer_seconds: 30,
                speech: 85.5,
                forgetting: 0.15,
            },
            Self::Expert => &Habits {
                phrasebook: "expert",
                insight: 0.75,
                caution: 0.9,
                invention: 0.5,
                wit: 0.8,
                care: 0.9,
                answer_seconds: 22,
                speech: 101.0,
                forgetting: 0.04,
            },
        }
    }
}
