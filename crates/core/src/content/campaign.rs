//! The campaign's constants, classes and lairs as data.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Biome, Decimal, Harm, Stat};

use super::boss::{BossRule, Might, Riddle};
use super::duels::DuelRule;
use super::item::Example;
use super::roads::{Fork, Talk};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub chapters: Vec<String>,
    pub starting_coin: u32,
    pub starting_pack: Vec<String>,
    pub defeat_coin_loss: Decimal,
    pub recovery: Decimal,
    pub inn_price: u32,
    pub sell_share: Decimal,
    pub loot_chance: Decimal,
    pub gear_slots: u8,
    pub level_xp: Vec<u32>,
    pub growth: Stats,
    pub training: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finale_title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finale: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub guard: Decimal,
    pub shaken: Decimal,
    pub resistance: Decimal,
    pub follow_up: Decimal,
    pub riposte: u8,
    pub flee_roll: u8,
    pub flee_easing: u8,
    pub resolve: u8,
    pub resolve_against_rules: u8,
    pub extra_hero_hp: Decimal,
    pub extra_hero_attack: Decimal,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assist {
    pub after_losses: u8,
    pub counts_every_defeat: bool,
    pub boss_hp: Decimal,
    pub boss_attack: Decimal,
    pub enemy_moves: Decimal,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    attack: u16,
    defense: u16,
    focus: u16,
    hp: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub stats: Stats,
    #[serde(default)]
    pub initiative: i8,
    pub talent_harms: Vec<Harm>,
    pub talent_attack: u8,
    pub knack: Knack,
    #[serde(default)]
    pub guards_party: bool,
    #[serde(default)]
    pub gear: Vec<String>,
    pub examples: Vec<Example>,
}

/// What a class's favoured actions do besides their damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Knack {
    Overpower,
    Shake,
    Snare,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lair {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub boss: String,
    #[serde(default)]
    pub duel: DuelRule,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duel_theme: Option<String>,
    #[serde(default)]
    pub duel_cards_eaten: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub true_form: Option<String>,
    pub level: u8,
    pub distance: Decimal,
    #[serde(default)]
    pub biomes: Vec<Biome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub story: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrival: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unmasking: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub victory: Option<String>,
    pub reward: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork: Option<Fork>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub talk: Option<Talk>,
    #[serde(default)]
    pub props: Vec<String>,
    #[serde(default)]
    pub might: Might,
    #[serde(default)]
    pub rule: BossRule,
    #[serde(default)]
    pub riddle: Riddle,
    #[serde(default)]
    pub signs: Vec<Sign>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub distance: Decimal,
    #[serde(default)]
    pub biomes: Vec<Biome>,
    pub gift: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Campaign {
    pub fn top_level(&self) -> u32 {
        self.level_xp.len() as u32 + 1
    }

    pub fn level_at(&self, xp: u64) -> u32 {
        self.level_xp
            .partition_point(|&needed| u64::from(needed) <= xp) as u32
            + 1
    }

    /// The total XP at which a level begins, if there is such a level.
    pub fn xp_for(&self, level: u32) -> Option<u64> {
        match level.checked_sub(2) {
            Some(row) => self.level_xp.get(row as usize).map(|&xp| xp.into()),
            None => Some(0),
        }
    }
}

impl Stats {
    pub(crate) fn is_zero(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn raise(&mut self, stat: Stat, by: u8) {
        let value = match stat {
            Stat::Attack => &mut self.attack,
            Stat::Defense => &mut self.defense,
            Stat::Focus => &mut self.focus,
            Stat::Hp => &mut self.hp,
        };
        *value = value.saturating_add(by.into());
    }

    pub fn get(&self, stat: Stat) -> u32 {
        u32::from(match stat {
            Stat::Attack => self.attack,
            Stat::Defense => self.defense,
            Stat::Focus => self.focus,
            Stat::Hp => self.hp,
        })
    }
}
