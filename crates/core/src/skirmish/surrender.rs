//! An enemy's will, and the three ways in which it gives up.

use wordlight_rules::Harm;

use super::{Foe, Skirmish};
use crate::content::Reaction;
use crate::facts::{FoeChange, Reason, Twist};
use crate::party::Party;
use crate::rulebook::Rulebook;
use crate::share::share_of;
use crate::turn::Turn;

impl Foe {
    /// What a parley has still to wear away. None if it cannot understand one, or will not listen.
    pub fn will(&self, book: &Rulebook) -> Option<u32> {
        let listens =
            self.marks.answered || (self.understands(book) && self.riddle(book).is_none());
        listens.then(|| self.hp.saturating_sub(self.marks.swayed))
    }

    /// The coin that it would take to leave.
    pub fn bribe(&self, book: &Rulebook) -> u64 {
        let carried = book.rules.coin_for(book.rules.xp_for(self.cr));
        share_of(carried, book.content.surrender.bribe_price).into()
    }

    pub(super) fn deafness(&self, book: &Rulebook) -> Reason {
        match self.riddle(book) {
            Some(_) => Reason::Riddle,
            None => Reason::Deaf,
        }
    }

    /// Whether the party gets its coin when the fight is won.
    pub(super) fn leaves_coin(&self) -> bool {
        self.hp == 0 || matches!(self.marks.surrender, Some(Twist::Yielded | Twist::Spared))
    }

    fn understands(&self, book: &Rulebook) -> bool {
        !self.page(book).immune_to.contains(&Harm::Words)
    }
}

impl Skirmish {
    /// Whether the party can pay this enemy, as well as the others to whom it has promised coin.
    pub(super) fn can_bribe(&self, book: &Rulebook, party: &Party, target: usize) -> bool {
        let foes = self.foes.iter().enumerate();
        let owed = foes
            .filter(|&(place, foe)| place == target || (foe.marks.promised && foe.is_standing()));
        party.coin >= owed.map(|(_, foe)| foe.bribe(book)).sum()
    }

    /// Whoever has health left but no will gives up.
    pub(super) fn take_surrenders(&mut self, turn: &mut Turn, by_parley: bool) {
        for index in 0..self.foes.len() {
            let foe = &self.foes[index];
            if foe.is_standing() && foe.will(turn.book) == Some(0) {
                self.surrender(turn, index, by_parley);
            }
        }
    }

    fn surrender(&mut self, turn: &mut Turn, index: usize, by_parley: bool) {
        let (foe, terms) = (&mut self.foes[index], &turn.book.content.surrender);
        let (twist, paid) = if foe.marks.promised {
            (Twist::Bribed, foe.bribe(turn.book).min(turn.run.party.coin))
        } else if by_parley && foe.is_down_to(terms.spared_below) {
            (Twist::Spared, 0)
        } else {
            (Twist::Yielded, 0)
        };
        foe.marks.surrender = Some(twist);
        turn.run.party.coin -= paid;
        turn.run.bestiary.count_beaten(&foe.kind);
        let (is_boss, weaknesses) = (foe.is_boss(), &foe.page(turn.book).weak_to);
        self.announce_twist(turn, index, twist, paid);
        match twist {
            Twist::Spared => terms.gift.iter().for_each(|gift| turn.grant(gift)),
            Twist::Yielded if !is_boss => {
                for &harm in weaknesses {
                    self.discover(turn, index, harm, Reaction::Weak);
                }
            }
            _ => {}
        }
        if is_boss {
            self.rout(turn);
        }
    }

    fn rout(&mut self, turn: &mut Turn) {
        for index in 0..self.foes.len() {
            if self.foes[index].is_standing() {
                self.foes[index].marks.fled = true;
                self.announce(turn, index, FoeChange::Fled);
            }
        }
    }
}
