//! What has been played in one sitting, which goes through a deck in rounds.

use super::{Candidate, Memory};

/// Reviews closer together than this are in one sitting.
pub const SITTING_SECONDS: i64 = 20 * 60;
/// Cards just played sit out this many turns, or saying one would only test the last minute.
pub(super) const RESTING_TURNS: usize = 4;

/// A card that could be dealt, with its part in this sitting.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The card.
    pub candidate: Candidate,
    /// The turns of this sitting at which its answer was played, counted from 0, the earliest first.
    pub turns: Vec<usize>,
    /// Whether it is one of the learner's own cards, which are dealt beside the deck's.
    pub is_guest: bool,
    /// Whether it is left out of this deal, unless every card is. It still counts for the learner's level.
    pub is_barred: bool,
}

impl From<Candidate> for Prospect {
    fn from(candidate: Candidate) -> Self {
        Self {
            candidate,
            turns: Vec::new(),
            is_guest: false,
            is_barred: false,
        }
    }
}

/// Tells which of these cards may be dealt.
pub(super) fn in_play(cards: &[Prospect]) -> impl Fn(&Prospect) -> bool + use<> {
    let has_run_out = cards.iter().all(|card| card.is_barred);
    move |card| has_run_out || !card.is_barred
}

pub(super) fn is_in_sitting(memory: Memory, now: i64) -> bool {
    now.saturating_sub(memory.reviewed_at) < SITTING_SECONDS
}

/// As much of a sitting as memories tell: each recent card's last turn.
pub(super) fn recollect(deck: &[Candidate], now: i64) -> Vec<Prospect> {
    let mut deck: Vec<_> = deck.iter().copied().map(Prospect::from).collect();
    let mut played: Vec<_> = (deck.iter_mut())
        .filter(|card| (card.candidate.memory).is_some_and(|it| is_in_sitting(it, now)))
        .collect();
    played.sort_by_key(|card| card.candidate.last_turn);
    for (turn, card) in played.into_iter().enumerate() {
        card.turns.push(turn);
    }
    deck
}

/// How far a sitting has come. A round ends once each of the deck's cards has been played in it.
pub(super) struct Sitting {
    turns: usize,
    round_start: usize,
    /// Less in a small deck, which would have nothing left to deal.
    rest: usize,
}

impl Sitting {
    pub fn of(cards: &[Prospect]) -> Self {
        let is_in_play = in_play(cards);
        let deck = || {
            cards
                .iter()
                .filter(|card| !card.is_guest && is_in_play(card))
        };
        let end_of_round = |start: usize| {
            let firsts = deck().map(|card| card.turns.iter().find(|&&turn| turn >= start));
            let firsts: Vec<_> = firsts.collect::<Option<_>>()?;
            Some(firsts.into_iter().max()? + 1)
        };
        let starts = std::iter::successors(Some(0), |&start| end_of_round(start));
        let last = cards.iter().filter_map(|card| card.turns.last()).max();
        Self {
            turns: last.map_or(0, |last| last + 1),
            round_start: starts.last().unwrap_or_default(),
            rest: RESTING_TURNS.min(deck().count() / 2),
        }
    }

    /// How many other turns have been played since a card was.
    pub fn turns_since(&self, card: &Prospect) -> usize {
        (card.turns.last()).map_or(usize::MAX, |last| self.turns - 1 - last)
    }

    /// Whether a card is rested and still to be played in this round. A guest is played once a sitting.
    pub fn awaits(&self, card: &Prospect) -> bool {
        let is_of_earlier_round = |&last: &usize| !card.is_guest && last < self.round_start;
        card.turns.last().is_none_or(is_of_earlier_round) && self.turns_since(card) >= self.rest
    }

    /// Each try lengthens the wait, so that a few hard cards cannot take over a duel.
    pub fn allows_retry(&self, card: &Prospect) -> bool {
        self.turns_since(card) >= RESTING_TURNS * card.turns.len().pow(2)
    }
}
