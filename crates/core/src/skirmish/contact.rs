//! What a judgement means for one hero against one enemy.

use wordlight_rules::{Finding, Harm, Judgement};

use crate::content::{Class, Enemy, Knack, Reaction};

/// How a judged action meets this hero and this enemy.
pub(super) struct Contact {
    /// The judge gave it something. Gear never turns junk into a hit.
    pub lands: bool,
    /// It could be done, but is meant for something other than harm, such as healing.
    pub is_no_attack: bool,
    /// The harm that matters most, if it names any.
    pub harm: Option<Harm>,
    pub reaction: Option<Reaction>,
    /// Set if it is of a kind that the hero's class favours.
    pub knack: Option<Knack>,
}

impl Contact {
    pub fn new(class: &Class, page: &Enemy, judgement: &Judgement) -> Self {
        let lands = !(judgement.feasibility * judgement.potential_damage).is_zero();
        let among = |harms: &[Harm]| {
            judgement
                .harms
                .iter()
                .copied()
                .find(|harm| harms.contains(harm))
        };
        let first = judgement.harms.first().copied();
        let (harm, reaction) = match (&judgement.finding, among(&page.weak_to)) {
            (Finding::Immune, _) => (among(&page.immune_to), Some(Reaction::Immune)),
            _ if !lands => (None, None),
            (Finding::Weakness, weak) => (weak.or(first), Some(Reaction::Weak)),
            (Finding::Sound | Finding::Repeat, weak @ Some(_)) => (weak, Some(Reaction::Weak)),
            _ => (
                first,
                first
                    .filter(|harm| page.resists.contains(harm))
                    .and(Some(Reaction::Resists)),
            ),
        };
        let favoured = among(&class.talent_harms).is_some();
        let knack =
            (lands && favoured && reaction != Some(Reaction::Immune)).then_some(class.knack);
        let overpowered = knack == Some(Knack::Overpower) && reaction == Some(Reaction::Resists);
        Self {
            lands,
            is_no_attack: judgement.harms.is_empty()
                && judgement.potential_damage.is_zero()
                && !judgement.feasibility.is_zero(),
            harm,
            reaction: reaction.filter(|_| !overpowered),
            knack,
        }
    }

    pub fn is_one_of(&self, harms: [Harm; 2]) -> bool {
        self.harm.is_some_and(|harm| harms.contains(&harm))
    }
}
