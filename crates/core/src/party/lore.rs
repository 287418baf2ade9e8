//! What the party has learned about each kind of enemy.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::Harm;

use crate::content::{Enemy, Reaction};

/// What the party has found out about hurting an enemy.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Lore {
    /// Weaknesses found.
    pub weak_to: Vec<Harm>,
    /// Resistances found.
    pub resists: Vec<Harm>,
    /// Immunities found.
    pub immune_to: Vec<Harm>,
    /// Weaknesses still to find.
    pub hidden_weaknesses: usize,
}

/// Notes on each kind of enemy that has been met, by its id.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bestiary(BTreeMap<String, Notes>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Notes {
    beaten: u32,
    weaknesses: BTreeSet<Harm>,
    defences: BTreeSet<Harm>,
}

impl Bestiary {
    pub(crate) fn meet(&mut self, kind: &str) {
        self.notes(kind);
    }

    pub(crate) fn count_beaten(&mut self, kind: &str) {
        let beaten = &mut self.notes(kind).beaten;
        *beaten = beaten.saturating_add(1);
    }

    /// Notes a reaction, and tells whether it is news.
    pub(crate) fn discover(&mut self, kind: &str, harm: Harm, reaction: Reaction) -> bool {
        let notes = self.notes(kind);
        match reaction {
            Reaction::Weak => notes.weaknesses.insert(harm),
            Reaction::Resists | Reaction::Immune => notes.defences.insert(harm),
        }
    }

    /// How many of a kind were beaten, if it has been met.
    pub fn beaten(&self, kind: &str) -> Option<u32> {
        self.0.get(kind).map(|notes| notes.beaten)
    }

    pub fn knows(&self, kind: &str, harm: Harm) -> bool {
        let has =
            |notes: &Notes| notes.weaknesses.contains(&harm) || notes.defences.contains(&harm);
        self.0.get(kind).is_some_and(has)
    }

    pub fn lore(&self, kind: &str, enemy: &Enemy) -> Lore {
        let known = |harms: &[Harm]| -> Vec<Harm> {
            harms
                .iter()
                .copied()
                .filter(|&harm| self.knows(kind, harm))
                .collect()
        };
        let weak_to = known(&enemy.weak_to);
        Lore {
            hidden_weaknesses: enemy.weak_to.len() - weak_to.len(),
            weak_to,
            resists: known(&enemy.resists),
            immune_to: known(&enemy.immune_to),
        }
    }

    pub(crate) fn enemies_beaten(&self) -> u32 {
        self.0
            .values()
            .map(|notes| notes.beaten)
            .fold(0, u32::saturating_add)
    }

    pub(crate) fn weaknesses_found(&self) -> usize {
        self.0.values().map(|notes| notes.weaknesses.len()).sum()
    }

    fn notes(&mut self, kind: &str) -> &mut Notes {
        self.0.entry(kind.to_owned()).or_default()
    }
}
