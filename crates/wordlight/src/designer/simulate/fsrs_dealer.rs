//! Deals a simulated campaign's hands as play does, from a memory that lasts for the run.

use rand_chacha::ChaCha8Rng;
use wordlight_decks::{Candidate, Memory, Prospect, ReviewOutcome};
use wordlight_game::{DuelCard, SpeechReport, sim::Dealer};

/// About as in a starter deck.
const CARDS_A_LEVEL: usize = 58;
const SECONDS_A_TURN: i64 = 30;

/// A new learner with a deck shaped like the starter decks, who plays in one sitting.
pub struct FsrsDealer {
    deck: Vec<Prospect>,
    turn: usize,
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
            deck: (1..=5).flat_map(level).map(Prospect::from).collect(),
            turn: 0,
        }
    }

    fn now(&self) -> i64 {
        self.turn as i64 * SECONDS_A_TURN
    }
}

impl Dealer for FsrsDealer {
    fn deal(&mut self, rng: &mut ChaCha8Rng) -> Vec<DuelCard> {
        self.deal_without(&|_| false, rng)
    }

    fn deal_without(&mut self, bars: &dyn Fn(&str) -> bool, rng: &mut ChaCha8Rng) -> Vec<DuelCard> {
        let answer = |place: usize| format!("answer {place}");
        for (place, card) in self.deck.iter_mut().enumerate() {
            card.is_barred = card.candidate.memory.is_some() && bars(&answer(place));
        }
        let card = |place: usize| DuelCard {
            id: place as i64,
            cue: format!("cue {place}"),
            answer: answer(place),
            romanisation: None,
            complexity: self.deck[place].candidate.complexity,
            new: self.deck[place].candidate.memory.is_none(),
        };
        wordlight_decks::deal_in_rounds(&self.deck, None, self.now(), rng)
            .into_iter()
            .map(card)
            .collect()
    }

    fn review(&mut self, report: &SpeechReport) {
        // As in play, repeating the boss is a review only of a card that is new.
        if report.echoed && !report.card.new {
            return;
        }
        let now = self.now();
        let played = &mut self.deck[report.card.id as usize];
        played.turns.push(self.turn);
        let card = &mut played.candidate;
        let outcome = ReviewOutcome {
            rating: report.breakdown.rating,
            revealed: report.revealed,
            typed: report.typed,
        };
        // It fails only on a memory that was damaged in a store, and there is none here.
        card.memory = Memory::after(card.memory, outcome.grade(report.card.new), now).ok();
        card.last_turn = now;
        self.turn += 1;
    }
}
