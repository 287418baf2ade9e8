//! Whether a skirmish from a file is one that can be played on.

use wordlight_rules::Decimal;

use super::{Fighter, Foe, Intent, Skirmish};
use crate::party::{MAX_COUNT, Party};
use crate::rulebook::Rulebook;
use crate::share::is_share;

/// More than any ruleset can field. It only keeps the check, and each turn, quick.
const MAX_FOES: usize = 1000;

impl Skirmish {
    pub(crate) fn fits(&self, book: &Rulebook, party: &Party) -> bool {
        let heroes = (0..party.heroes.len()).map(Fighter::Hero);
        let mut fighters = heroes.chain((0..self.foes.len()).map(Fighter::Foe));
        self.foes.len() <= MAX_FOES
            && self.order.len() == party.heroes.len() + self.foes.len()
            && fighters.all(|fighter| self.order.contains(&fighter))
            && self.order[0] == Fighter::Hero(self.acting)
            && party.heroes[self.acting].is_standing()
            && self.foes.iter().any(Foe::is_standing)
            && self.foes.iter().all(|foe| foe.fits(book, party))
            && self.props.len() <= book.content.scenery.most.into()
            && (self.props.iter()).all(|prop| book.content.props.contains_key(&prop.id))
            && self.ending.is_none()
            && self.turns_taken <= MAX_COUNT as usize
    }
}

impl Foe {
    fn fits(&self, book: &Rulebook, party: &Party) -> bool {
        let Some(creature) = book.creature(&self.kind) else {
            return false;
        };
        let can_act = match &self.intent {
            Intent::Attack { action, target } => {
                action.index < creature.page.moves.len()
                    && *target < party.heroes.len()
                    && is_share(action.feasibility)
                    && is_share(action.potential_damage)
            }
            Intent::Lumber | Intent::Recover | Intent::Flee | Intent::Miss => true,
        };
        can_act
            && (Decimal::ZERO..=Decimal::TEN).contains(&self.marks.opening)
            && self.hp <= self.max_hp
            && (Decimal::ZERO..=MAX_COUNT.into()).contains(&self.cr)
    }
}
