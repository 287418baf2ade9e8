//! Errands in a town. No request has a field for a score.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_core::content::Craft;
use wordlight_rules::Rating;

/// A turn in a town.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ErrandTurn {
    /// The campaign's `turn` as last seen.
    pub turn: u32,
    pub errand: TownErrand,
}

/// A step of the chapter's conversation, or a purchase from the smith or the pedlar.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type", deny_unknown_fields)]
pub enum TownErrand {
    /// Choose what to answer, by its place among the `replies`.
    Reply { reply: usize },
    /// See the chosen reply's phrase, at no price.
    Reveal,
    /// Type the chosen reply.
    Write { text: String },
    /// Have the smith work on the whole party's gear.
    Temper { craft: Craft },
    /// Buy back the next stolen word.
    FreeWord,
}

/// How a reply that was typed or spoken was taken.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SaidReply {
    /// The accepted form that it came closest to, which the `assessment` is of.
    pub text: String,
    /// That form in Latin letters, for other scripts.
    pub reading: Option<String>,
    pub rating: Rating,
    /// Whether the conversation went on.
    pub understood: bool,
}
