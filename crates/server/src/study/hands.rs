//! The cards that a learner should meet next.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use wordlight_decks::{Candidate, Proficiency, Prospect, SITTING_SECONDS, Standing};
use wordlight_store::{DeckRow, ReadTransaction, StoreError, StudiedCard};

use crate::error::Result;

/// The unseen cards of each level that a hand is dealt from, however large the deck.
pub(super) const NEW_CANDIDATES: u32 = 8;
/// The turns of a sitting that a deal looks back over.
const LONGEST_SITTING: u32 = 1_000;

/// One learner at one deck, at one time.
pub struct Seat {
    pub profile: i64,
    pub deck: DeckRow,
    pub proficiency: Option<Proficiency>,
    pub now: i64,
}

impl Seat {
    /// The hand for a duel that has had `played` turns, with the recommended card first. It stays
    /// the same until the learner reviews or adds a card, or one falls due.
    ///
    /// It is of one `theme` if that is given, and has no card that is barred unless all are.
    pub fn hand(
        &self,
        db: &ReadTransaction,
        played: u32,
        theme: Option<&str>,
        is_barred: impl Fn(&StudiedCard) -> bool,
    ) -> Result<Vec<StudiedCard>> {
        let (cards, in_deck) = self.cards_about(db, theme, NEW_CANDIDATES)?;
        let is_off_theme = |it: &StudiedCard| theme.is_some() && it.card.theme.as_deref() != theme;
        let Some(last_review) = cards.iter().map(|card| card.last_review).max() else {
            return Err(StoreError::Missing(format!("deck {:?}", self.deck.id)).into());
        };
        let turns = self.sitting(db, played)?;
        let prospects = cards.iter().enumerate().map(|(place, studied)| {
            let mut prospect = Prospect::from(Candidate {
                complexity: studied.card.complexity,
                memory: studied.memory,
                last_turn: studied.last_review,
            });
            prospect.turns = turns.get(&studied.phrase).cloned().unwrap_or_default();
            prospect.is_guest = place >= in_deck;
            prospect.is_barred = is_barred(studied) || is_off_theme(studied);
            prospect
        });
        let prospects: Vec<_> = prospects.collect();
        let mut rng = ChaCha8Rng::seed_from_u64(last_review.unsigned_abs());
        let mut hand =
            wordlight_decks::deal_in_rounds(&prospects, self.proficiency, self.now, &mut rng);
        wordlight_decks::lead_with_recommended(&mut hand, &prospects, played as usize);
        Ok(hand.into_iter().map(|place| cards[place].clone()).collect())
    }

    /// The deck's cards that the learner has met and the next `new` of each level; then their own
    /// that they have met, and the newest. With them comes how many are the deck's.
    pub(super) fn cards(
        &self,
        db: &ReadTransaction,
        new: u32,
    ) -> Result<(Vec<StudiedCard>, usize)> {
        self.cards_about(db, None, new)
    }

    /// With a `theme`, the new cards are of that theme, and the learner's own stay out.
    fn cards_about(
        &self,
        db: &ReadTransaction,
        theme: Option<&str>,
        new: u32,
    ) -> Result<(Vec<StudiedCard>, usize)> {
        let (profile, deck) = (self.profile, self.deck.id.as_str());
        let (mut cards, mut own) = (db.met_cards(profile, deck)?, Vec::new());
        let mut unmet = match self.deck.owner {
            Some(_) => self.rank_own_deck(db, &mut cards, new)?,
            None => db.unmet_cards_about(profile, deck, theme, new)?,
        };
        if theme.is_none()
            && let Some(DeckRow { id, .. }) = db.own_deck_beside(profile, &self.deck)?
        {
            own = db.met_cards(profile, &id)?;
            own.extend(db.newest_unmet_cards(profile, &id, NEW_CANDIDATES)?);
            // A phrase that is in both is first dealt as their own, whatever its level.
            leave_out(&mut own, &cards);
            leave_out(&mut unmet, &own);
        }
        cards.extend(unmet);
        let in_deck = cards.len();
        cards.extend(own);
        Ok((cards, in_deck))
    }

    /// Own cards have the levels that suit them beside a starter deck, which is 1 for most words. As
    /// a game's deck they are ranked, like a list of single words. Gives the `new` newest unmet of each level.
    fn rank_own_deck(
        &self,
        db: &ReadTransaction,
        met: &mut [StudiedCard],
        new: u32,
    ) -> Result<Vec<StudiedCard>> {
        let mut unmet = db.newest_unmet_cards(self.profile, &self.deck.id, self.deck.cards)?;
        wordlight_decks::raise_by_rank(met.iter_mut().chain(&mut unmet).map(|it| &mut it.card));
        let mut seen = HashMap::<_, u32>::new();
        unmet.retain(|studied| {
            let seen = seen.entry(studied.card.complexity).or_default();
            *seen += 1;
            *seen <= new
        });
        Ok(unmet)
    }

    /// The turns of this sitting at which each phrase was played. A duel is one sitting through any pause.
    fn sitting(&self, db: &ReadTransaction, played: u32) -> Result<HashMap<String, Vec<usize>>> {
        let mut reviews = db.latest_reviews(self.profile, &self.deck.lang, LONGEST_SITTING)?;
        let times = reviews.iter().map(|&(_, at)| at);
        let later = std::iter::once(self.now).chain(times.clone());
        let unbroken = (later.zip(times))
            .take_while(|(later, at)| later.saturating_sub(*at) < SITTING_SECONDS);
        reviews.truncate(unbroken.count().max(played as usize));
        let mut turns = HashMap::<_, Vec<_>>::new();
        for (turn, (phrase, _)) in reviews.into_iter().rev().enumerate() {
            turns.entry(phrase).or_default().push(turn);
        }
        Ok(turns)
    }
}

fn leave_out(cards: &mut Vec<StudiedCard>, others: &[StudiedCard]) {
    let taken: HashSet<_> = others.iter().map(|card| &card.phrase).collect();
    cards.retain(|card| !taken.contains(&card.phrase));
}

/// The weak and due among these cards, the likeliest to be forgotten first.
pub fn due(cards: &[StudiedCard], now: i64) -> Vec<&StudiedCard> {
    let hold = |card: &StudiedCard| card.memory.map_or(0.0, |memory| memory.hold(now));
    let mut due: Vec<_> = (cards.iter())
        .filter(|card| matches!(card.standing(now), Standing::Weak | Standing::Due))
        .map(|card| (hold(card), card))
        .collect();
    due.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    due.into_iter().map(|(_, card)| card).collect()
}
