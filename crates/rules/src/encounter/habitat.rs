//! Each biome's enemies, sorted and priced once when a ruleset is made.

use rust_decimal::Decimal;

use super::search::Market;
use crate::exact::{ONE, units};
use crate::tables::{RewardRules, multiplier_for};
use crate::{Biome, Budget, EnemyKind, Tables};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Resident {
    pub name: String,
    pub cr: Decimal,
    pub xp: u32,
}

impl Resident {
    pub fn new(name: &str, kind: &EnemyKind, rewards: &RewardRules) -> Self {
        Self {
            name: name.to_owned(),
            cr: kind.cr,
            xp: rewards.xp_for(kind.cr),
        }
    }
}

/// The enemies that can be met at random in a biome, weakest first. A checked ruleset has some.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Habitat {
    pub biome: Biome,
    residents: Vec<Resident>,
    by_cr: Market,
    by_xp: Market,
}

impl Habitat {
    pub fn new(tables: &Tables, biome: Biome) -> Self {
        let rules = &tables.encounters;
        let biome = if tables.natives(biome).next().is_some() {
            biome
        } else {
            rules.fallback_biome
        };
        let mut residents: Vec<_> = tables
            .natives(biome)
            .map(|(name, kind)| Resident::new(name, kind, &tables.rewards))
            .collect();
        residents.sort_by_key(|resident| resident.cr);
        let multipliers: Vec<_> = (1..)
            .map_while(|size| multiplier_for(&rules.group_multipliers, size))
            .map(units)
            .collect();
        let extra_enemy_chance = units(rules.extra_enemy_chance);
        Self {
            biome,
            by_xp: Market {
                prices: residents
                    .iter()
                    .map(|resident| u64::from(resident.xp) * ONE)
                    .collect(),
                multipliers: vec![ONE; multipliers.len()],
                extra_enemy_chance,
            },
            by_cr: Market {
                prices: residents
                    .iter()
                    .map(|resident| units(resident.cr))
                    .collect(),
                multipliers,
                extra_enemy_chance,
            },
            residents,
        }
    }

    pub(super) fn market(&self, budget: Budget) -> &Market {
        match budget {
            Budget::Party | Budget::Land => &self.by_cr,
            Budget::Xp => &self.by_xp,
        }
    }

    /// The resident at an index that one of the markets gave.
    pub(super) fn resident(&self, index: usize) -> &Resident {
        &self.residents[index]
    }
}
