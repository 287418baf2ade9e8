//! Deals the hand for a duel turn.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::pace::WINNING_LEVEL;
use super::sitting::{self, Prospect, Sitting, in_play, is_in_sitting};
use super::{Memory, Proficiency, Standing};
use crate::card::MAX_COMPLEXITY;

/// The cards in a hand, if the deck has that many.
pub const HAND_SIZE: usize = 5;
/// New cards in a hand, unless there is too little else to deal.
const NEW_CARDS: usize = 2;
/// Cards in a hand that were missed in this sitting. Cramming them does little for tomorrow.
const RETRIES: usize = 1;
/// With every level open, a hand has a card from each of these ranges of complexity.
const BANDS: [RangeInclusive<u8>; 3] = [4..=5, 3..=3, 1..=2];
/// A hand's hardest card goes up a level once this many of its level have been passed in a sitting.
const PASSED_TO_STRETCH: usize = 4;
/// How far above the open levels that goes, so that a beginner can make up for an easy start.
const MOST_STRETCH: u8 = 2;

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
    /// It has had its turn.
    Waiting,
}

#[derive(Debug, Clone, Copy)]
struct Ranked {
    index: usize,
    complexity: u8,
    is_guest: bool,
    /// How many levels it lies outside the learner's. That never holds back a review or a guest.
    distance: u8,
    need: Need,
    /// Orders cards of one need, the lowest first.
    order: f32,
}

/// Picks a hand, as indices into `deck`, with the card that most needs practice first.
///
/// Weak and due cards come first, the likeliest to be forgotten leading. Then come a few new
/// ones, in the deck's order at each level. There is always a simple, a middling and a hard card
/// to choose from, so a card may come back before others have been met: see [`deal_in_rounds`].
pub fn deal(deck: &[Candidate], now: i64, rng: &mut impl Rng) -> Vec<usize> {
    let deck = sitting::recollect(deck, now);
    let mut deal = Deal::from(rank(&deck, &(1..=MAX_COMPLEXITY), now, rng));
    BANDS.iter().for_each(|band| deal.include_level(band));
    deal.finish()
}

/// As [`deal`], but at the learner's level, and going through the whole deck. The game deals so.
///
/// A card that was answered well stays out until every other has been played, so the hand shrinks
/// as a round ends. Missed and due cards still return.
pub fn deal_in_rounds(
    deck: &[Prospect],
    proficiency: Option<Proficiency>,
    now: i64,
    rng: &mut impl Rng,
) -> Vec<usize> {
    let cards = (deck.iter().filter(|card| !card.is_guest))
        .map(|card| (card.candidate.complexity, card.candidate.memory));
    let open = proficiency.map_or(1..=MAX_COMPLEXITY, |it| it.levels(cards));
    let mut ranked = rank(deck, &open, now, rng);
    let is_in_play = in_play(deck);
    ranked.retain(|card| is_in_play(&deck[card.index]));
    let wanted = ranked.partition_point(|card| card.need != Need::Waiting);
    ranked.truncate(wanted.max(1));

    let (lowest, highest) = (*open.start(), *open.end());
    let [hard, middling, simple] = match proficiency {
        None => BANDS,
        Some(_) => {
            let hard = stretched(deck, &ranked, highest);
            [hard, highest, lowest].map(|level| level..=level)
        }
    };
    let mut deal = Deal::from(ranked);
    deal.include_level(&hard);
    deal.include(|card| card.need == Need::Review);
    deal.include(|card| card.need == Need::Retry);
    deal.include(|card| card.is_guest);
    deal.include_level(&middling);
    deal.include_level(&simple);
    deal.finish()
}

/// The level of the one card that lets a learner who is doing well hit hard enough to win.
///
/// It climbs through whichever levels are `left` in this round.
fn stretched(deck: &[Prospect], left: &[Ranked], highest: u8) -> u8 {
    let cards = || deck.iter().filter(|card| !card.is_guest);
    let levels = || cards().map(|card| card.candidate.complexity);
    // Without harder cards, there is no making up for an easy start.
    if levels().all(|level| level <= WINNING_LEVEL) {
        return levels().max().unwrap_or(highest);
    }
    let is_passed = |card: &&Prospect| {
        !card.turns.is_empty() && card.candidate.memory.is_some_and(|it| !it.missed)
    };
    let passed = |level| {
        let passed = cards().filter(is_passed);
        passed.filter(|it| it.candidate.complexity == level).count()
    };
    let start = levels().filter(|&level| level <= highest).max();
    let left = left.iter().filter(|card| !card.is_guest);
    let left: BTreeSet<_> = left.map(|card| card.complexity).collect();
    let is_stop =
        |&&level: &&u8| level >= highest + MOST_STRETCH || passed(level) < PASSED_TO_STRETCH;
    let stop = left.range(start.unwrap_or_default()..).find(is_stop);
    stop.or(left.last()).copied().unwrap_or(highest)
}

/// A hand as it is being dealt.
struct Deal {
    /// The neediest first.
    left: Vec<Ranked>,
    hand: Vec<Ranked>,
}

impl From<Vec<Ranked>> for Deal {
    fn from(left: Vec<Ranked>) -> Self {
        let hand = Vec::with_capacity(HAND_SIZE);
        Self { left, hand }
    }
}

impl Deal {
    fn include_level(&mut self, levels: &RangeInclusive<u8>) {
        self.include(|card| !card.is_guest && levels.contains(&card.complexity));
    }

    /// Sees that the hand has a card that `fits`, if there is one and there is room.
    fn include(&mut self, fits: impl Fn(&Ranked) -> bool) {
        if self.hand.len() < HAND_SIZE && !self.hand.iter().any(&fits) {
            self.take_best(fits);
        }
    }

    /// Moves the neediest card that `fits` into the hand. Gives whether there was one.
    fn take_best(&mut self, fits: impl Fn(&Ranked) -> bool) -> bool {
        let held = |need| self.hand.iter().filter(|card| card.need == need).count();
        let (new, retries) = (held(Need::New), held(Need::Retry));
        let is_welcome = |card: &Ranked| match card.need {
            Need::Review => true,
            // Players reach for the hardest card, so one that can wait must not outbid the first
            // card taken, which is the neediest of the hard ones.
            Need::Early => (self.hand.first()).is_none_or(|it| card.complexity <= it.complexity),
            Need::Retry => retries < RETRIES,
            Need::New => card.is_guest || new < NEW_CARDS,
            Need::Waiting => false,
        };
        let fitting = self.left.iter().enumerate().filter(|(_, card)| fits(card));
        let best = fitting.min_by_key(|(_, card)| {
            let is_welcome = is_welcome(card);
            let is_extra_retry = !is_welcome && card.need == Need::Retry;
            let is_waiting = card.need == Need::Waiting;
            (is_waiting, is_extra_retry, card.distance, !is_welcome)
        });
        let place = best.map(|(place, _)| place);
        self.hand.extend(place.map(|place| self.left.remove(place)));
        place.is_some()
    }

    /// Fills the hand, with no further guest unless it is to be reviewed.
    fn finish(mut self) -> Vec<usize> {
        let fits = |card: &Ranked| !card.is_guest || card.need == Need::Review;
        while self.hand.len() < HAND_SIZE && self.take_best(fits) {}
        // A retry has its place in the hand, but is not the card to recommend.
        let place = |card: &Ranked| (card.need == Need::Retry, card.distance, card.need);
        (self.hand).sort_by(|a, b| place(a).cmp(&place(b)).then(a.order.total_cmp(&b.order)));
        self.hand.iter().map(|card| card.index).collect()
    }
}

/// Every card, the neediest first.
fn rank(deck: &[Prospect], open: &RangeInclusive<u8>, now: i64, rng: &mut impl Rng) -> Vec<Ranked> {
    let sitting = Sitting::of(deck);
    let (mut new_at_level, mut new_guests) = ([0.0_f32; u8::MAX as usize + 1], 0.0);
    let mut ranked = Vec::with_capacity(deck.len());
    for (index, card) in deck.iter().enumerate() {
        let Candidate {
            complexity, memory, ..
        } = card.candidate;
        let need = memory.map_or(Need::New, |memory| need_of(card, memory, &sitting, now));
        let order = match memory {
            Some(_) if need == Need::Waiting => -(sitting.turns_since(card) as f32),
            Some(memory) => memory.hold(now),
            None => {
                let place = match card.is_guest {
                    true => &mut new_guests,
                    false => &mut new_at_level[usize::from(complexity)],
                };
                *place += 1.0;
                // A little chance, so that a card passed over is not offered for ever.
                *place + rng.random_range(0.0..3.0)
            }
        };
        let distance = complexity.abs_diff(complexity.clamp(*open.start(), *open.end()));
        let keeps_to_level = !card.is_guest && matches!(need, Need::New | Need::Early);
        ranked.push(Ranked {
            index,
            complexity,
            is_guest: card.is_guest,
            distance: if keeps_to_level { distance } else { 0 },
            need,
            order,
        });
    }
    ranked.sort_by(|a, b| a.need.cmp(&b.need).then(a.order.total_cmp(&b.order)));
    ranked
}

fn need_of(card: &Prospect, memory: Memory, sitting: &Sitting, now: i64) -> Need {
    let is_recent = is_in_sitting(memory, now);
    match memory.standing(now) {
        Standing::Weak | Standing::Due if !is_recent => Need::Review,
        Standing::Weak if sitting.awaits(card) || sitting.allows_retry(card) => Need::Retry,
        _ if sitting.awaits(card) => Need::Early,
        _ => Need::Waiting,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::{prelude::*, test_runner::RngSeed};
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Grade;
    use crate::memory::sitting::RESTING_TURNS;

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
