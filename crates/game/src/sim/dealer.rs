//! Where a simulated player's cards come from.

use rand::seq::index;
use rand_chacha::ChaCha8Rng;

use crate::{DuelCard, SpeechReport};

const DECK: usize = 120;
const HAND: usize = 5;

/// Deals the hands of one simulated campaign.
pub trait Dealer {
    /// The hand for one duel turn.
    fn deal(&mut self, rng: &mut ChaCha8Rng) -> Vec<DuelCard>;

    /// The same, where the boss's rule `bars` some answers. The game offers no barred card while
    /// the hand has another, so a dealer that ignores this only leaves the player less choice.
    fn deal_without(
        &mut self,
        _bars: &dyn Fn(&str) -> bool,
        rng: &mut ChaCha8Rng,
    ) -> Vec<DuelCard> {
        self.deal(rng)
    }

    /// Hears how a card of that hand went.
    fn review(&mut self, report: &SpeechReport);
}

/// Deals five cards at random from a deck of 120 that is spread evenly over the five levels.
#[derive(Debug, Clone, Default)]
pub struct RandomDealer {
    played: Vec<i64>,
}

impl Dealer for RandomDealer {
    fn deal(&mut self, rng: &mut ChaCha8Rng) -> Vec<DuelCard> {
        let card = |place: usize| DuelCard {
            id: place as i64,
            cue: format!("cue {place}"),
            answer: format!("answer {place}"),
            romanisation: None,
            complexity: (place % 5) as u8 + 1,
            new: !self.played.contains(&(place as i64)),
        };
        index::sample(rng, DECK, HAND)
            .into_iter()
            .map(card)
            .collect()
    }

    fn review(&mut self, report: &SpeechReport) {
        self.played.push(report.card.id);
    }
}
