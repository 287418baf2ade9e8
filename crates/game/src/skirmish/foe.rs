//! One enemy in a skirmish, and what it means to do next.

use std::sync::Arc;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};
use wordlight_rules::{CombatStats, Decimal};

use crate::content::{Enemy, Move, Trait};
use crate::party::Party;
use crate::share::share_of;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Foe {
    /// Its name in the ruleset and the bestiary.
    pub kind: String,
    pub name: String,
    pub page: Arc<Enemy>,
    pub boss: bool,
    pub cr: Decimal,
    pub hp: u32,
    pub max_hp: u32,
    pub stats: CombatStats,
    pub intent: Intent,
    pub marks: Marks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Intent {
    Attack {
        action: Move,
        target: usize,
    },
    /// A slow enemy's round off.
    Lumber,
    /// A staggered enemy's lost move.
    Recover,
    Flee,
}

/// What has happened to an enemy in this fight.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marks {
    pub fled: bool,
    pub enraged: bool,
    pub risen: bool,
    pub grounded: bool,
    pub shaken: bool,
    pub snared: bool,
    /// Its weakness has been hit, which breaks any armour.
    pub exposed: bool,
}

impl Foe {
    pub fn is_standing(&self) -> bool {
        self.hp > 0 && !self.marks.fled
    }

    /// Its name as it goes in a sentence. A named or numbered enemy takes no article.
    pub fn called(&self) -> String {
        if self.name == self.kind {
            format!("the {}", self.name)
        } else {
            self.name.clone()
        }
    }

    pub fn is_down_to(&self, share: Decimal) -> bool {
        self.hp <= share_of(self.max_hp, share)
    }

    pub fn attacks_per_turn(&self) -> u32 {
        let attacks = self.page.traits.iter().find_map(|feature| match *feature {
            Trait::Multiattack { attacks } => Some(attacks.into()),
            _ => None,
        });
        attacks.unwrap_or(1)
    }

    /// Announces the next move. A heavy one only follows a light one, so that it is always seen
    /// coming and never comes twice running.
    pub fn plan(&mut self, party: &Party, rng: &mut impl Rng) {
        let last = match &self.intent {
            Intent::Attack { action, .. } => Some(action),
            _ => None,
        };
        let afraid =
            |feature: &Trait| matches!(*feature, Trait::Coward { below } if self.is_down_to(below));
        self.intent = if !self.boss && self.page.traits.iter().any(afraid) {
            Intent::Flee
        } else if last.is_some() && self.page.is_slow() {
            Intent::Lumber
        } else {
            let may_be_heavy =
                self.intent == Intent::Lumber || last.is_some_and(|last| !last.heavy);
            self.pick_attack(may_be_heavy, party, rng)
                .unwrap_or(Intent::Recover)
        };
    }

    fn pick_attack(&self, may_be_heavy: bool, party: &Party, rng: &mut impl Rng) -> Option<Intent> {
        let moves = &self.page.moves;
        let may_be_heavy = may_be_heavy || moves.iter().all(|action| action.heavy);
        let weight =
            |action: &Move| u32::from(action.weight) * u32::from(may_be_heavy || !action.heavy);
        let action = moves.choose_weighted(rng, weight).ok()?.clone();
        Some(Intent::Attack {
            action,
            target: party.standing().choose(rng)?,
        })
    }
}
