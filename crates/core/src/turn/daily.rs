//! What a daily run keeps beyond what any quick game does.

use serde::{Deserialize, Serialize};
use wordlight_rules::Rating;

use crate::facts::SpeechReport;
use crate::input::DuelCard;

/// A daily run so far.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyRun {
    /// Each card of its duel once, in the order in which they first came.
    pub reviewed: Vec<Reviewed>,
    /// Whether its duel has been won or lost, rather than given up.
    pub is_played_out: bool,
}

/// A card that was played in a daily run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reviewed {
    /// As it was first dealt.
    pub card: DuelCard,
    /// Whether it was ever revealed, or rated below Okay.
    pub missed: bool,
}

impl DailyRun {
    /// Whether a card with this answer has been played.
    pub fn has_reviewed(&self, answer: &str) -> bool {
        self.reviewed.iter().any(|it| it.card.answer == answer)
    }

    pub(crate) fn note(&mut self, report: &SpeechReport) {
        let card = report.card.clone();
        let missed = report.revealed || report.breakdown.rating < Rating::Okay;
        match (self.reviewed.iter_mut()).find(|it| it.card.answer == card.answer) {
            Some(earlier) => earlier.missed |= missed,
            None => self.reviewed.push(Reviewed { card, missed }),
        }
    }
}
