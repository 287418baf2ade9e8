//! The duels that are not the plain one, as data: the true forms' rules, and the daily run's.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Checker, Decimal};

use super::{Campaign, Lair};
use crate::input::MAX_HAND;

/// The rule that a true form sets for its duel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelRule {
    #[default]
    Plain,
    Echo,
    Theme,
    NoRepeats,
    Hunger,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub level: u8,
    pub cr: Decimal,
    pub boss_hp: Decimal,
    pub player_hp: Decimal,
    pub figure: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss_name: Option<String>,
}

impl Daily {
    pub(super) fn check(&self, campaign: &Campaign, checker: &mut Checker) {
        checker.range(&["daily", "level"], self.level, 1..=campaign.top_level());
        checker.range(&["daily", "cr"], self.cr, Decimal::new(125, 3)..=30.into());
        for (key, share) in [("boss_hp", self.boss_hp), ("player_hp", self.player_hp)] {
            checker.range(&["daily", key], share, Decimal::new(1, 2)..=Decimal::ONE);
        }
    }
}

impl Lair {
    pub(super) fn check_duel(&self, id: &str, checker: &mut Checker) {
        let least = u8::from(self.duel == DuelRule::Hunger);
        let path = ["lairs", id, "duel_cards_eaten"];
        checker.range(&path, self.duel_cards_eaten, least..=MAX_HAND as u8);
    }
}
