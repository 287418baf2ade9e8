//! The choices that start a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::Decimal;

/// The most heroes that a party can hold.
pub const MAX_HEROES: usize = 4;
/// The longest hero's name, in graphemes.
pub const MAX_NAME: usize = 24;

/// Everything that starts a game, apart from its rulebook and world.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The seed of every roll.
    pub seed: u64,
    /// What kind of game this is.
    pub mode: Mode,
    /// One to four heroes.
    pub heroes: Vec<Recruit>,
    /// The language that skirmishes are written in, as a BCP 47 tag.
    pub lang: String,
    /// Whether skirmishes ask for due words, which needs a deck in `lang`.
    #[serde(default)]
    pub deck_words: bool,
    /// Practice has no stakes: a defeat costs no coin and no ground.
    #[serde(default)]
    pub practice: bool,
}

/// What kind of game to play.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type", deny_unknown_fields)]
pub enum Mode {
    /// The whole story. The only mode that needs a world.
    Campaign,
    /// One written fight, with enemies and gear that suit the level.
    QuickSkirmish {
        /// The heroes' level.
        level: u32,
        /// The danger of the place. Left out, it suits the level.
        #[serde(default)]
        cr: Option<Decimal>,
    },
    /// One spoken duel.
    QuickDuel {
        /// Fight with the special attack and defence items.
        #[serde(default)]
        special_items: bool,
        /// Fight under the gentler ruleset.
        #[serde(default)]
        assist: bool,
    },
}

/// A hero as the player chose them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Recruit {
    /// Their name.
    pub name: String,
    /// The id of their class: `brawler`, `poet` or `warden` by default.
    pub class: String,
}
