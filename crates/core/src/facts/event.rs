//! What a command gives back.

use super::fact::Fact;
use super::journal::Entry;
use super::report::{BlowReport, SpeechReport, StrikeReport};
use crate::input::DuelCard;

/// One thing that happened, in full.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Fact(Fact),
    Struck(Box<StrikeReport>),
    FoeStruck(Box<BlowReport>),
    CardTaught(DuelCard),
    Spoke(Box<SpeechReport>),
}

impl Event {
    /// As much of it as the journal keeps.
    pub(crate) fn entry(&self) -> Entry {
        match self {
            Self::Fact(fact) => Entry::Fact(fact.clone()),
            Self::Struck(report) => Entry::Strike(report.scene.clone()),
            Self::FoeStruck(report) => Entry::Blow(report.scene.clone()),
            // The journal stays on screen, so it must not hold the answer.
            Self::CardTaught(card) => Entry::Studied {
                cue: card.cue.clone(),
            },
            Self::Spoke(report) => Entry::Spoke {
                typed: report.typed,
                score: report.score.round_dp(1),
                stance: report.breakdown.phase,
                damage: report.breakdown.damage,
            },
        }
    }
}

impl From<Fact> for Event {
    fn from(fact: Fact) -> Self {
        Self::Fact(fact)
    }
}
