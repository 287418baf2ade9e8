//! Items as data.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::{Decimal, DuelPhase, Effect, Harm, ItemGrade};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default)]
    pub kind: ItemKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noun: Option<String>,
    #[serde(default = "usual_icon")]
    pub icon: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(default)]
    pub price: u32,
    pub chapter: Option<u8>,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub heals: Decimal,
    pub duel: Option<DuelUse>,
    #[serde(default)]
    pub examples: Vec<Example>,
}

/// How an item is used.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// It works in a hero's hands.
    #[default]
    Gear,
    /// It works for everyone, from the pack.
    Relic,
    /// It heals once.
    Potion,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelUse {
    pub phase: DuelPhase,
    pub grade: ItemGrade,
}

/// An action that a class or an item makes possible.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub harm: Harm,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

fn usual_icon() -> String {
    "charm".to_owned()
}

impl Item {
    pub fn grade(&self) -> ItemGrade {
        self.duel.map(|duel| duel.grade).unwrap_or_default()
    }
}
