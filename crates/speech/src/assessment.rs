//! What a scorer answers.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const GOOD_FROM: f64 = 80.0;
const FAIR_FROM: f64 = 60.0;

/// What a scorer made of a recording.
#[derive(Debug, Clone, PartialEq)]
pub enum Heard {
    /// Nobody spoke.
    NoSpeech,
    /// Somebody did.
    Scored(Assessment),
}

/// How well a phrase was said.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Assessment {
    /// From 0 to 100, to one decimal.
    pub score: f64,
    /// The phrase's words, in order.
    pub words: Vec<WordScore>,
}

/// How well one word was said. It is a hint: far less sure than the phrase's score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct WordScore {
    /// The word as the phrase has it.
    pub word: String,
    /// From 0 to 100, to one decimal.
    pub score: f64,
    /// The score in a word.
    pub mark: WordMark,
}

/// A word's score, as a player is shown it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WordMark {
    /// 80 or more.
    Good,
    /// 60 or more.
    Fair,
    /// Under 60.
    Poor,
}

impl Assessment {
    pub(crate) fn new(score: f64, words: Vec<WordScore>) -> Self {
        Self {
            score: on_scale(score),
            words,
        }
    }
}

impl WordScore {
    pub(crate) fn new(word: impl Into<String>, score: f64) -> Self {
        let score = on_scale(score);
        let mark = match score {
            GOOD_FROM.. => WordMark::Good,
            FAIR_FROM.. => WordMark::Fair,
            _ => WordMark::Poor,
        };
        Self {
            word: word.into(),
            score,
            mark,
        }
    }
}

fn on_scale(score: f64) -> f64 {
    (score.clamp(0.0, 100.0) * 10.0).round() / 10.0
}
