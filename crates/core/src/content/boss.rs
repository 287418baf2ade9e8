//! What sets one lair's skirmish apart, as data.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Checker, Decimal, Harm};

use super::{Content, Lair};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum BossRule {
    #[default]
    None,
    Regrows {
        share: Decimal,
        unless: Harm,
    },
    BuysWords,
    Forgets {
        share: Decimal,
    },
    Gathers {
        attack: u8,
        unless: Harm,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Riddle {
    pub will: Decimal,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
}

/// What its lair adds to a boss's side of each blow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Might {
    pub attack: u8,
    pub defense: u8,
}

impl Lair {
    pub fn has_riddle(&self) -> bool {
        !self.riddle.will.is_zero()
    }

    /// The sign that teaches the boss's rule.
    pub fn rule_sign(&self) -> Option<usize> {
        self.sign_or_last(1).filter(|_| self.rule != BossRule::None)
    }

    /// The sign that gives the riddle's clue.
    pub fn riddle_sign(&self) -> Option<usize> {
        self.sign_or_last(2).filter(|_| self.has_riddle())
    }

    fn sign_or_last(&self, sign: usize) -> Option<usize> {
        Some(sign.min(self.signs.len().checked_sub(1)?))
    }
}

impl Content {
    pub(super) fn check_boss(&self, id: &str, lair: &Lair, checker: &mut Checker) {
        for prop in &lair.props {
            checker.known(&["lairs", id, "props"], prop, self.props.keys());
        }
        if let BossRule::Regrows { share, .. } | BossRule::Forgets { share } = lair.rule {
            checker.range(&["lairs", id, "rule"], share, 0..=1);
        }
        checker.range(&["lairs", id, "riddle", "will"], lair.riddle.will, 0..=1);
    }
}
