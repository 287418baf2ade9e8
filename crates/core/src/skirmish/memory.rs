//! The sentences of recent fights, by which a stock sentence grows stale.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, WordTracker};

use crate::facts::Stale;
use crate::rulebook::Rulebook;

/// A fight without end is remembered by its first sentences.
const MOST_IN_A_FIGHT: usize = 100;

/// The words of a sentence that count, in any order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gist(BTreeSet<String>);

/// The sentences that worked in each recent skirmish. The first is the one that is going on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory(VecDeque<Vec<Gist>>);

impl Gist {
    pub fn of(book: &Rulebook, lang: &str, nameless: &str) -> Self {
        let words = book.rules.read_words(&WordTracker::new(lang), nameless).new;
        Self(words.into_iter().collect())
    }

    fn is_like(&self, other: &Self, likeness: Decimal) -> bool {
        let shared = self.0.intersection(&other.0).count();
        let longer = self.0.len().max(other.0.len());
        shared > 0 && Decimal::from(shared) >= Decimal::from(longer) * likeness
    }
}

impl Memory {
    pub fn begin_fight(&mut self, book: &Rulebook) {
        let fights = usize::from(book.content.staleness.fights);
        if fights > 0 {
            self.0.push_front(Vec::new());
            self.0.truncate(fights + 1);
        }
    }

    /// Each defeat makes the next try easier, so that stale sentences are no wall.
    pub fn fade(&mut self) {
        self.0.pop_front();
        self.0.truncate(self.0.len() / 2);
    }

    pub fn note(&mut self, gist: Gist) {
        if let Some(fight) = self.0.front_mut()
            && fight.len() < MOST_IN_A_FIGHT
            && !fight.contains(&gist)
        {
            fight.push(gist);
        }
    }

    /// Only earlier fights count: a repeat within one is the judge's to mark down.
    pub fn staleness(&self, book: &Rulebook, gist: &Gist) -> Option<Stale> {
        let rule = &book.content.staleness;
        let holds = |fight: &&Vec<Gist>| fight.iter().any(|it| it.is_like(gist, rule.likeness));
        let fights = self.0.iter().skip(1).filter(holds).count();
        let steps = (fights + 1).saturating_sub(rule.after.into());
        let keeps = (Decimal::ONE - rule.step * Decimal::from(steps)).max(rule.floor);
        (keeps < Decimal::ONE).then(|| Stale {
            fights,
            keeps: keeps.normalize(),
        })
    }
}
