//! Every kind of game, as the API names it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::Decimal;

use super::Mode;
use crate::rulebook::Rulebook;

// Programs match on every `Mode`, so that list cannot grow. This one can.
/// What kind of game to play.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type", deny_unknown_fields)]
#[schema(as = Mode)]
#[non_exhaustive]
pub enum GameMode {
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
    /// The day's short run: one skirmish, and then a short duel over the cards that are due.
    Daily,
}

impl GameMode {
    /// The mode of its setup. [`Lesson::DailyRun`](super::Lesson::DailyRun) must follow for a daily run.
    pub fn begins_as(&self, book: &Rulebook) -> Mode {
        match *self {
            Self::Campaign => Mode::Campaign,
            Self::QuickSkirmish { level, cr } => Mode::QuickSkirmish { level, cr },
            Self::QuickDuel {
                special_items,
                assist,
            } => Mode::QuickDuel {
                special_items,
                assist,
            },
            Self::Daily => Mode::QuickSkirmish {
                level: book.content.daily.level.into(),
                cr: Some(book.content.daily.cr),
            },
        }
    }
}

impl From<&Mode> for GameMode {
    fn from(mode: &Mode) -> Self {
        match *mode {
            Mode::Campaign => Self::Campaign,
            Mode::QuickSkirmish { level, cr } => Self::QuickSkirmish { level, cr },
            Mode::QuickDuel {
                special_items,
                assist,
            } => Self::QuickDuel {
                special_items,
                assist,
            },
        }
    }
}
