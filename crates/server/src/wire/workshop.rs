//! A designer's rules, and what is asked under them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;
use wordlight_game::sim::{DangerSummary, DuelSummary, Skill};
use wordlight_rules::{Problem, StatBlock};

use crate::eval::EvalRequest;

/// Rules to check.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RulesDraft {
    /// Partial TOML, laid over the defaults.
    pub rules: String,
}

/// What a check found.
#[derive(Serialize, ToSchema)]
pub struct RulesVerdict {
    /// Whether the rules have no mistake.
    pub usable: bool,
    /// The mistakes, or if there is none, the warnings.
    pub problems: Vec<Problem>,
    /// Each enemy's stats by name, if the rules are usable.
    pub enemies: BTreeMap<String, StatBlock>,
}

/// One rule to work out under a designer's rules.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DraftEvalRequest {
    /// Partial TOML, laid over the defaults.
    pub rules: String,
    #[schema(value_type = EvalRequest)]
    pub request: Box<RawValue>,
}

/// Duels at each complexity, with mean scores from 50 to 100.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DuelSweep {
    /// Partial TOML, laid over the defaults.
    pub rules: String,
    /// The scores' standard deviation.
    pub spread: f64,
    pub special_attack: bool,
    pub special_defense: bool,
    /// The share of cards that are revealed, from 0 to 1.
    pub reveal: f64,
    /// Duels for each point.
    pub runs: u32,
    pub seed: u64,
}

/// The duels at one score and complexity.
#[derive(Serialize, ToSchema)]
pub struct DuelPoint {
    pub score: u8,
    pub complexity: u8,
    #[serde(flatten)]
    pub summary: DuelSummary,
}

/// Skirmishes at each of some levels, at every tenth of the way to the map's edge.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DangerSweep {
    /// Partial TOML, laid over the defaults.
    pub rules: String,
    pub levels: Vec<u32>,
    pub party_size: usize,
    pub player: Skill,
    /// Skirmishes for each point.
    pub runs: u32,
    pub seed: u64,
}

/// The skirmishes at one distance and level.
#[derive(Serialize, ToSchema)]
pub struct DangerPoint {
    /// The share of the way to the map's edge.
    pub distance: f64,
    pub level: u32,
    #[serde(flatten)]
    pub summary: DangerSummary,
}
