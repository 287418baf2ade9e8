//! Deals the hand for a duel turn.

use std::{cmp::Reverse, ops::RangeInclusive};

use rand::{Rng, RngExt};

use super::{Memory, Standing};

/// The cards in a hand, if the deck has that many.
pub const HAND_SIZE: usize = 5;
/// Cards just played sit out this many turns, or saying one would only test the last minute.
const RESTING_TURNS: usize = 4;
/// Reviews closer together than this are in one sitting.
const SITTING_SECONDS: i64 = 20 * 60;
/// New cards in a hand, unless there is too little else to deal.
const NEW_CARDS: usize = 2;
/// Cards in a hand that were missed in this sitting. Cramming them does little for tomorrow.
const RETRIES: usize = 1;
/// A hand has a card from each of these ranges of complexity, if the deck has one.
const BANDS: [RangeInclusive<u8>; 3] = [4..=5, 3..=3, 1..=2];

/// A card that could be dealt.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Candidate {
    /// From 1 to 5.
    pub complexity: u8,
    /// `None` if the learner has never met it.
    pub memory: Option<Memory>,
    /// Any number that is higher for cards that were reviewed later.
    pub last_turn: i64,
}

/// Why a card would be dealt, the best reason first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Review,
    Retry,
    New,
    Early,
    Resting,
}

#[derive(Debug, Clone, Copy)]
struct Ranked {
    index: usize,
    complexity: u8,
    need: Need,
    /// Orders cards of one need, the lowest first.
    order: f32,
}

/// Picks a hand, as indices into `deck`, with the card that most needs practice first.
///
/// Weak and due cards come first, the likeliest to be forgotten leading. Then come a few new
/// ones, in the deck's order at each level. There is always a simple, a middling and a hard card
/// to choose from.
pub fn deal(deck: &[Candidate], now: i64, rng: &mut impl Rng) -> Vec<usize> {
    let mut ranked = rank(deck, now, rng);
    ranked.sort_by(|a, b| a.need.cmp(&b.need).then(a.order.total_cmp(&b.order)));

    let mut hand = Vec::with_capacity(HAND_SIZE);
    for band in BANDS {
        take_best(&mut ranked, &mut hand, |card| {
            band.contains(&card.complexity)
        });
    }
    while hand.len() < HAND_SIZE.min(deck.len()) {
        take_best(&mut ranked, &mut hand, |_| true);
    }
    // A retry has its place in the hand, but is not the card to recommend.
    let place = |card: &Ranked| (card.need == Need::Retry, card.need);
    hand.sort_by(|a, b| place(a).cmp(&place(b)).then(a.order.total_cmp(&b.order)));
    hand.iter().map(|card| card.index).collect()
}

/// Moves the neediest card that `fits` into the hand.
fn take_best(ranked: &mut Vec<Ranked>, hand: &mut Vec<Ranked>, fits: impl Fn(&Ranked) -> bool) {
    let held = |need| hand.iter().filter(|card| card.need == need).count();
    let (new, retries) = (held(Need::New), held(Need::Retry));
    let is_welcome = |card: &Ranked| match card.need {
        Need::Review => true,
        // Players reach for the hardest card, so one that can wait must not outbid the first
        // card taken, which is the neediest of the hard ones.
        Need::Early => hand
            .first()
            .is_none_or(|first| card.complexity <= first.complexity),
        Need::Retry => retries < RETRIES,
        Need::New => new < NEW_CARDS,
        Need::Resting => false,
    };
    let best = ranked
        .iter()
        .position(|card| fits(card) && is_welcome(card));
    if let Some(place) = best.or_else(|| ranked.iter().position(&fits)) {
        hand.push(ranked.remove(place));
    }
}

fn rank(deck: &[Candidate], now: i64, rng: &mut impl Rng) -> Vec<Ranked> {
    let resting = just_played(deck, now);
    let mut new_at_level = [0.0_f32; u8::MAX as usize + 1];
    let mut ranked = Vec::with_capacity(deck.len());
    for (index, card) in deck.iter().enumerate() {
        let turns_ago = resting.iter().position(|&played| played == index);
        let (need, order) = match (card.memory, turns_ago) {
            (_, Some(turns_ago)) => (Need::Resting, -(turns_ago as f32)),
            (None, _) => {
                let place = &mut new_at_level[usize::from(card.complexity)];
                *place += 1.0;
                // A little chance, so that a card passed over is not offered for ever.
                (Need::New, *place + rng.random_range(0.0..3.0))
            }
            (Some(memory), _) => match memory.standing(now) {
                Standing::Weak if is_in_sitting(memory, now) => (Need::Retry, memory.hold(now)),
                Standing::Weak | Standing::Due => (Need::Review, memory.hold(now)),
                _ => (Need::Early, memory.hold(now)),
            },
        };
        ranked.push(Ranked {
            index,
            complexity: card.complexity,
            need,
            order,
        });
    }
    ranked
}

fn is_in_sitting(memory: Memory, now: i64) -> bool {
    now.saturating_sub(memory.reviewed_at) < SITTING_SECONDS
}

/// The last few cards played in this sitting, the latest first.
fn just_played(deck: &[Candidate], now: i64) -> Vec<usize> {
    let mut played: Vec<_> = (deck.iter().enumerate())
        .filter(|(_, card)| card.memory.is_some_and(|memory| is_in_sitting(memory, now)))
        .collect();
    played.sort_by_key(|(_, card)| Reverse(card.last_turn));
    played
        .iter()
        .take(RESTING_TURNS)
        .map(|(index, _)| *index)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::{prelude::*, test_runner::RngSeed};
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Grade;

    const NOW: i64 = 100 * 86_400;

    fn new_deck() -> Vec<Candidate> {
        let card = |index: u8| Candidate {
            complexity: index % 5 + 1,
            memory: None,
            last_turn: 0,
        };
        (0..50).map(card).collect()
    }

    fn reviewed(grade: Grade, days_ago: i64) -> Option<Memory> {
        Memory::after(None, grade, NOW - days_ago * 86_400).ok()
    }

    fn hand(deck: &[Candidate]) -> Vec<usize> {
        deal(deck, NOW, &mut ChaCha8Rng::seed_from_u64(1))
    }

    #[test]
    fn weak_then_due_cards_lead_and_new_ones_follow() {
        let mut deck = new_deck();
        deck[40].memory = reviewed(Grade::Good, 10);
        deck[42].memory = reviewed(Grade::Good, 50);
        deck[44].memory = reviewed(Grade::Again, 1);
        deck[45].memory = reviewed(Grade::Easy, 1);
        let hand = hand(&deck);
        assert_eq!(hand[..3], [44, 42, 40]);
        assert!(hand[3..].iter().all(|&index| index < 20), "{hand:?}");
    }

    #[test]
    fn only_a_few_cards_are_new_once_others_are_known() {
        let mut deck = new_deck();
        deck[..10]
            .iter_mut()
            .for_each(|card| card.memory = reviewed(Grade::Easy, 1));
        assert_eq!(
            hand(&deck).iter().filter(|&&index| index >= 10).count(),
            NEW_CARDS
        );
    }

    #[test]
    fn a_missed_card_comes_back_after_a_few_turns() {
        let mut deck = new_deck();
        deck[0].memory = reviewed(Grade::Again, 0);
        for turn in 1..=RESTING_TURNS {
            assert!(!hand(&deck).contains(&0));
            deck[turn].memory = reviewed(Grade::Good, 0);
            deck[turn].last_turn = turn as i64;
        }
        assert!(hand(&deck).contains(&0));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

        #[test]
        fn a_hand_is_full_and_offers_every_band_of_the_deck(
            cards in prop::collection::vec((1..=5_u8, prop::option::of((any::<bool>(), 0..9_i64))), 0..30),
        ) {
            let deck: Vec<_> = cards.iter().map(|&(complexity, review)| Candidate {
                complexity,
                memory: review.and_then(|(missed, days)| reviewed(if missed { Grade::Again } else { Grade::Good }, days)),
                last_turn: 0,
            }).collect();
            let hand: HashSet<_> = hand(&deck).into_iter().collect();
            prop_assert_eq!(hand.len(), deck.len().min(HAND_SIZE));
            for band in BANDS {
                let fits = |card: &Candidate| band.contains(&card.complexity);
                prop_assert_eq!(hand.iter().any(|&index| fits(&deck[index])), deck.iter().any(fits));
            }
        }
    }
}
