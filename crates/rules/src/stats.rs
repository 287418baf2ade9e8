//! An enemy's stat block, and the numbers that it fights with.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use serde::{Deserialize, Serialize};

use crate::{Ruleset, limits};

/// An enemy's challenge rating, hit points, ability scores and armour class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct StatBlock {
    /// Challenge rating.
    pub cr: Decimal,
    /// Hit points.
    pub hp: u32,
    /// Gives Attack.
    pub strength: u32,
    /// Gives initiative.
    pub dexterity: u32,
    /// Gives Defense, with AC.
    pub constitution: u32,
    /// A mental score, which boss scaling leaves alone.
    pub intelligence: u32,
    /// A mental score, which boss scaling leaves alone.
    pub wisdom: u32,
    /// A mental score, which boss scaling leaves alone.
    pub charisma: u32,
    /// Armour class.
    pub ac: u32,
}

/// What a stat block comes to in a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct CombatStats {
    /// From Strength.
    pub attack: u32,
    /// From AC and Constitution.
    pub defense: u32,
    /// From Dexterity: a bonus to the roll for turn order.
    pub initiative: i32,
}

impl Ruleset {
    /// Maps ability scores to Attack, Defense and initiative, each rounded down and kept within
    /// [`limits::STAT`].
    pub fn combat_stats(&self, block: &StatBlock) -> CombatStats {
        let map = &self.abilities;
        let whole = |value: Decimal| {
            let most = Decimal::from(limits::STAT);
            value
                .floor()
                .clamp(-most, most)
                .to_i32()
                .unwrap_or_default()
        };
        let attack = map.attack_base + map.attack_per_strength * Decimal::from(block.strength);
        let defense = map.defense_base
            + map.defense_per_ac * Decimal::from(block.ac)
            + map.defense_per_constitution * Decimal::from(block.constitution);
        let initiative =
            map.initiative_base + map.initiative_per_dexterity * Decimal::from(block.dexterity);
        CombatStats {
            attack: whole(attack).max(0).unsigned_abs(),
            defense: whole(defense).max(0).unsigned_abs(),
            initiative: whole(initiative),
        }
    }
}
