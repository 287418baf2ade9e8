//! What can be done in a town, besides resting and trading.

use serde::{Deserialize, Serialize};
use wordlight_rules::Decimal;

use crate::content::Craft;

/// A step of a conversation, or a visit to the smith or the pedlar.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Errand {
    /// Choose what to answer.
    Reply {
        /// Its place among the question's replies.
        reply: usize,
        /// What is left to do, if it answers the question.
        task: Task,
    },
    /// See the chosen reply's phrase, at no price.
    Reveal,
    /// The chosen reply, said aloud or typed.
    Say {
        /// Its score, from 0 to 100.
        score: Decimal,
        /// Whether it must be Good: it was typed, or a word of it was wrong.
        strict: bool,
    },
    /// Have the smith work on the whole party's gear.
    Temper(Craft),
    /// Buy back the next stolen word.
    FreeWord,
}

/// What a player must do with a reply. The host knows their languages and their level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Produce its phrase unseen.
    Recall,
    /// Produce its phrase, which is shown.
    Repeat,
    /// Nothing: it has no phrase in the language that they are learning.
    Nothing,
}
