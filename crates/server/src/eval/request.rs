//! What can be asked of the rules in JSON.

use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;
use wordlight_rules::{Biome, Budget, ItemGrade, Tier};

use super::number::{Exact, Rounded, whole};

/// The rules that can be asked for.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Strike,
    Words,
    DuelAttack,
    DuelDefense,
    Cell,
    Budget,
    Group,
    Encounter,
    BossScale,
    Boss,
}

/// A request is read twice: first for its `rule`, then as that rule's own shape. A tagged enum
/// would turn numbers into floats on the way, and forget which field was at fault.
#[derive(Deserialize)]
pub struct RuleName {
    pub rule: Rule,
}

/// One question for the rules. Its `rule` says which.
#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes the API")]
pub enum EvalRequest {
    Strike(StrikeRequest),
    Words(WordsRequest),
    Card(CardRequest),
    Cell(CellRequest),
    Budget(BudgetRequest),
    Group(GroupRequest),
    Encounter(EncounterRequest),
    BossScale(BossScaleRequest),
    Boss(BossRequest),
}

/// The damage of a written action.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct StrikeRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^strike$")]
    _rule: IgnoredAny,
    #[serde(deserialize_with = "whole")]
    pub attack: u32,
    #[serde(deserialize_with = "whole")]
    pub defense: u32,
    pub random_factor: Rounded,
    pub feasibility: Rounded,
    pub potential_damage: Rounded,
    #[serde(deserialize_with = "whole")]
    pub new_words: u32,
    #[serde(deserialize_with = "whole")]
    pub overused_words: u32,
    #[serde(default)]
    pub bonus_multipliers: Vec<Exact>,
}

/// The new and overused words of an action, after the `earlier` actions of a battle.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct WordsRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^words$")]
    _rule: IgnoredAny,
    pub lang: String,
    pub earlier: Vec<String>,
    pub action: String,
}

/// The damage dealt or taken with a spoken card.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct CardRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^duel_(attack|defense)$")]
    _rule: IgnoredAny,
    pub score: Exact,
    #[serde(deserialize_with = "whole")]
    pub complexity: u8,
    pub item: ItemGrade,
    pub revealed: bool,
}

/// A cell's CR, and what a d20 makes of it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct CellRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^cell$")]
    _rule: IgnoredAny,
    pub distance: Exact,
    pub max_distance: Exact,
    #[serde(deserialize_with = "whole")]
    pub roll: u8,
}

/// A tier's XP budget, and that budget as a CR.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct BudgetRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^budget$")]
    _rule: IgnoredAny,
    pub tier: Tier,
    #[serde(deserialize_with = "whole")]
    pub party_level: u32,
    #[serde(deserialize_with = "whole")]
    pub party_size: u32,
}

/// The effective CR and the reward of the named enemies.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct GroupRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^group$")]
    _rule: IgnoredAny,
    pub enemies: Vec<String>,
}

/// A group drawn for a cell whose CR after the d20 is `cr`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct EncounterRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^encounter$")]
    _rule: IgnoredAny,
    pub cr: Exact,
    pub biome: Biome,
    #[serde(deserialize_with = "whole")]
    pub party_level: u32,
    #[serde(deserialize_with = "whole")]
    pub party_size: u32,
    #[serde(default)]
    pub budget: Budget,
    #[serde(deserialize_with = "whole")]
    pub seed: u64,
}

/// A stat block scaled to a party's level.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct BossScaleRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^boss_scale$")]
    _rule: IgnoredAny,
    #[serde(deserialize_with = "whole")]
    pub party_level: u32,
    pub template: BossTemplate,
}

/// The CR and minions of the named enemy as a boss.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct BossRequest {
    #[serde(rename = "rule")]
    #[schema(value_type = String, pattern = "^boss$")]
    _rule: IgnoredAny,
    pub name: String,
    #[serde(deserialize_with = "whole")]
    pub party_level: u32,
    #[serde(deserialize_with = "whole")]
    pub party_size: u32,
    #[serde(deserialize_with = "whole")]
    pub seed: u64,
}

/// An enemy's stats before scaling.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct BossTemplate {
    pub cr: Exact,
    #[serde(deserialize_with = "whole")]
    pub hp: u32,
    #[serde(deserialize_with = "whole")]
    pub strength: u32,
    #[serde(deserialize_with = "whole")]
    pub dexterity: u32,
    #[serde(deserialize_with = "whole")]
    pub constitution: u32,
    #[serde(deserialize_with = "whole")]
    pub intelligence: u32,
    #[serde(deserialize_with = "whole")]
    pub wisdom: u32,
    #[serde(deserialize_with = "whole")]
    pub charisma: u32,
    #[serde(deserialize_with = "whole")]
    pub ac: u32,
}
