//! A true form's rule at work. It chooses among the cards that are dealt, and changes no number.
//!
//! A card that it holds back is not offered, but neither is it refused: a host that knows nothing
//! of these rules may play any card that it has dealt.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, DuelPhase};

use super::Duel;
use crate::content::{DuelRule, Lair};
use crate::input::{DuelCard, MAX_HAND, Refusal};

/// Hunger always leaves a choice.
const UNEATEN: usize = 2;

/// A duel's rule, with what it has to remember. Cards go by their answers, which outlast an import.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum DuelTwist {
    /// On a defence turn the boss picks the card, and says it first.
    Echo {
        /// What it has said. To say that again would not be to remember it.
        heard: BTreeSet<String>,
    },
    /// Every card is of one theme.
    Theme {
        /// The theme that the lair asks for.
        wanted: Option<String>,
        /// The one that the host deals from. Until it names one, the duel is plain.
        dealt: Option<String>,
    },
    /// No card is played twice.
    NoRepeats {
        /// What has been played.
        spent: BTreeSet<String>,
    },
    /// The boss eats the easiest cards of each hand, more of them as it weakens.
    Hunger {
        /// How many it eats by the end.
        most: u8,
        /// Its health at the start.
        full_hp: Decimal,
    },
}

impl DuelTwist {
    pub(super) fn of(lair: &Lair, full_hp: Decimal) -> Option<Self> {
        Some(match lair.duel {
            DuelRule::Plain => return None,
            DuelRule::Echo => Self::Echo {
                heard: BTreeSet::new(),
            },
            DuelRule::Theme => Self::Theme {
                wanted: lair.duel_theme.clone(),
                dealt: None,
            },
            DuelRule::NoRepeats => Self::NoRepeats {
                spent: BTreeSet::new(),
            },
            DuelRule::Hunger => Self::Hunger {
                most: lair.duel_cards_eaten,
                full_hp,
            },
        })
    }

    pub(crate) fn fits(&self, boss_max_hp: Decimal) -> bool {
        match *self {
            Self::Hunger { most, full_hp } => {
                usize::from(most) <= MAX_HAND && full_hp == boss_max_hp
            }
            _ => true,
        }
    }
}

impl Duel {
    /// The cards of the hand that the player is given to choose from, in the order of the deal.
    pub fn offered(&self) -> Vec<&DuelCard> {
        let mut cards = self.unused_cards();
        if let Some(echo) = self.echo() {
            return vec![echo];
        }
        for _ in 0..self.cards_eaten() {
            let easiest = (0..cards.len())
                .rev()
                .min_by_key(|&at| cards[at].complexity);
            easiest.map(|at| cards.remove(at));
        }
        cards
    }

    /// The card that the boss says first on this turn: the hardest, and a new one if it can.
    pub fn echo(&self) -> Option<&DuelCard> {
        let echoes = matches!(self.twist, Some(DuelTwist::Echo { .. }));
        if !echoes || self.state.phase != DuelPhase::Defense {
            return None;
        }
        let cards = self.unused_cards().into_iter();
        cards.min_by_key(|card| Reverse((card.complexity, card.new)))
    }

    /// How many cards of this hand the boss has eaten.
    pub fn cards_eaten(&self) -> usize {
        let Some(DuelTwist::Hunger { most, full_hp }) = self.twist else {
            return 0;
        };
        // It takes a bite each time that it has lost one of `most + 1` equal parts of its health.
        let parts = Decimal::from(most) + Decimal::ONE;
        let lost = (full_hp - self.state.boss_hp).saturating_mul(parts);
        let bites = (1..=most).filter(|&bite| lost >= full_hp.saturating_mul(bite.into()));
        bites.count().min(self.hand.len().saturating_sub(UNEATEN))
    }

    /// Whether a card with this answer should be left out of a deal, unless the deck has no other.
    pub fn bars(&self, answer: &str) -> bool {
        match &self.twist {
            Some(DuelTwist::Echo { heard: used } | DuelTwist::NoRepeats { spent: used }) => {
                used.contains(answer)
            }
            _ => false,
        }
    }

    pub(crate) fn is_echo(&self, id: i64) -> bool {
        self.echo().is_some_and(|echo| echo.id == id)
    }

    /// Whether the boss has said this card, on this turn or an earlier one.
    pub(super) fn was_heard(&self, card: &DuelCard) -> bool {
        let echoes = matches!(self.twist, Some(DuelTwist::Echo { .. }));
        self.is_echo(card.id) || (echoes && self.bars(&card.answer))
    }

    /// Notes a card that is about to be played. Once a hand has only barred cards, all are free again.
    pub(super) fn use_up(&mut self, card: &DuelCard) {
        let has_run_out = self.hand.iter().all(|card| self.bars(&card.answer));
        let is_echo = self.is_echo(card.id);
        let (used, is_used_up) = match &mut self.twist {
            Some(DuelTwist::Echo { heard }) => (heard, is_echo),
            Some(DuelTwist::NoRepeats { spent }) => (spent, true),
            _ => return,
        };
        if has_run_out {
            used.clear();
        }
        used.extend(is_used_up.then(|| card.answer.clone()));
    }

    pub(crate) fn keep_to_theme(&mut self, theme: Option<&str>) -> Result<(), Refusal> {
        match &mut self.twist {
            Some(DuelTwist::Theme { .. }) if !self.hand.is_empty() => Err(Refusal::AlreadyDealt),
            // A deck with no theme to keep to still meets a rule.
            Some(twist @ DuelTwist::Theme { .. }) if theme.is_none() => {
                *twist = DuelTwist::NoRepeats {
                    spent: BTreeSet::new(),
                };
                Ok(())
            }
            Some(DuelTwist::Theme { dealt, .. }) => {
                *dealt = theme.map(String::from);
                Ok(())
            }
            _ => Err(Refusal::BadHand),
        }
    }

    /// The hand without its barred cards, or all of it if it has no others.
    fn unused_cards(&self) -> Vec<&DuelCard> {
        let (barred, free): (Vec<_>, Vec<_>) =
            self.hand.iter().partition(|card| self.bars(&card.answer));
        if free.is_empty() { barred } else { free }
    }
}
