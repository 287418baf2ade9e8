#![doc = include_str!("../README.md")]

#[macro_use]
mod names;

mod biome;
mod boss;
mod cell;
mod duel;
mod effect;
mod encounter;
mod error;
mod exact;
mod judgement;
pub mod limits;
mod overlay;
mod rating;
mod ruleset;
mod stats;
mod step;
mod strike;
mod tier;
mod words;

pub use biome::{Biome, Terrain};
pub use boss::{Boss, ScaledBoss};
pub use cell::{Cell, Roll, Threat};
pub use duel::{DuelInput, DuelPhase, DuelState, DuelTurn, ItemGrade};
pub use effect::{Circumstances, Condition, Effect, Stat};
pub use encounter::{Budget, Encounter, EncounterInput, Group, Party, XpBudget};
pub use error::RuleError;
pub use judgement::{Aim, Finding, Harm, Judgement};
pub use names::UnknownName;
pub use overlay::{Checker, InvalidRules, Overlay, Problem, Severity};
pub use rating::Rating;
pub use ruleset::tables::{self, Category, EnemyKind, Tables};
pub use ruleset::{DEFAULT_TOML, Ruleset};
pub use rust_decimal::Decimal;
pub use stats::{CombatStats, StatBlock};
pub use step::{Step, StepWords};
pub use strike::{Bonus, Strike, StrikeInput};
pub use tier::Tier;
pub use wordlight_language::TextSpan;
pub use words::{TrackedWord, WordReport, WordStatus, WordTracker};
