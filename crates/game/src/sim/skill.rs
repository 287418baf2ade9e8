//! How good a simulated player is.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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

/// Chances are from 0 to 1.
pub(super) struct Habits {
    /// Of an action being junk, vague or creative. The rest are plain.
    pub junk: f64,
    pub vague: f64,
    pub creative: f64,
    /// Of reading a weakness or an immunity out of the enemy's description.
    pub insight: f64,
    /// Of guarding against a heavy move.
    pub caution: f64,
    /// Of doing the same thing again in much the same words.
    pub repetition: f64,
    /// Of naming the enemy, which soon wears its name out.
    pub names_enemy: f64,
    pub vocabulary: u32,
    pub words_per_action: u32,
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
                junk: 0.06,
                vague: 0.18,
                creative: 0.1,
                insight: 0.2,
                caution: 0.4,
                repetition: 0.35,
                names_enemy: 0.7,
                vocabulary: 40,
                words_per_action: 2,
                answer_seconds: 45,
                speech: 64.5,
                forgetting: 0.3,
            },
            Self::Average => &Habits {
                junk: 0.03,
                vague: 0.08,
                creative: 0.3,
                insight: 0.4,
                caution: 0.6,
                repetition: 0.25,
                names_enemy: 0.5,
                vocabulary: 120,
                words_per_action: 3,
                answer_seconds: 30,
                speech: 84.5,
                forgetting: 0.15,
            },
            Self::Expert => &Habits {
                junk: 0.01,
                vague: 0.02,
                creative: 0.6,
                insight: 0.75,
                caution: 0.9,
                repetition: 0.1,
                names_enemy: 0.25,
                vocabulary: 400,
                words_per_action: 5,
                answer_seconds: 22,
                speech: 101.0,
                forgetting: 0.04,
            },
        }
    }
}
