//! Deals a simulated campaign's hands as play does, from a memory that lasts for the run.

use rand_chacha::ChaCha8Rng;
use wordlight_decks::{Candidate, Memory, ReviewOutcome};
use wordlight_game::{DuelCard, SpeechReport, sim::Dealer};

/// As in a starter deck.
const CARDS_A_LEVEL: usize = 25;
const SECONDS_A_TURN: i64 = 30;

/// A new learner with a deck shaped like the starter decks, who plays in one sitting.
pub struct FsrsDealer {
    deck: Vec<Candidate>,
    now: i64,
}

impl FsrsDealer {
    pub fn new() -> Self {
        let level = |complexity| {
            [Candidate {
                complexity,
                memory: None,
                last_turn: 0,
            }; CARDS_A_LEVEL]
        };
        Self {
            deck: (1..=5).flat_map(level).collect(),
            now: 0,
        }
    }
}

impl Dealer for FsrsDealer {
    fn deal(&mut self, rng: &mut ChaCha8Rng) -> Vec<DuelCard> {
        let card = |place: usize| DuelCard {
            id: place as i64,
            cue: format!("cue {place}"),
            answer: format!("answer {place}"),
            romanisation: None,
            complexity: self.deck[place].complexity,
            new: self.deck[place].memory.is_none(),
        };
        wordlight_decks::deal(&self.deck, self.now, rng)
            .into_iter()
            .map(card)
            .collect()
    }

    fn review(&mut self, report: &SpeechReport) {
        let card = &mut self.deck[report.card.id as usize];
        let outcome = ReviewOutcome {
            rating: report.breakdown.rating,
            revealed: report.revealed,
            typed: report.typed,
        };
        // It fails only on a memory that was damaged in a store, and there is none here.
        card.memory = Memory::after(card.memory, outcome.grade(report.card.new), self.now).ok();
        card.last_turn = self.now;
        self.now += SECONDS_A_TURN;
    }
}
