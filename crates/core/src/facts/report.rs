//! Blows and cards, with all of their arithmetic.

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_rules::{Decimal, DuelTurn, Effect, Harm, Judgement, Strike};

use super::scene::{BlowScene, StrikeScene};
use crate::content::Trait;
use crate::input::DuelCard;

/// A written action.
#[derive(Debug, Clone, PartialEq)]
pub struct StrikeReport {
    pub scene: StrikeScene,
    /// The enemy's place in the fight.
    pub foe: usize,
    /// What the player wrote.
    pub action: String,
    /// The same, with spaces in place of its misspelt words.
    pub well_spelt: String,
    pub words: WordMarks,
    pub judgement: Judgement,
    pub reason: Option<Reason>,
    pub modifiers: Vec<Modifier>,
    pub breakdown: Strike,
    pub damage: u32,
    /// The enemy's health afterwards.
    pub hp: u32,
}

/// An enemy's move.
#[derive(Debug, Clone, PartialEq)]
pub struct BlowReport {
    pub scene: BlowScene,
    /// The enemy's place in the fight.
    pub foe: usize,
    /// Whether a guard took most of it.
    pub guarded: bool,
    pub modifiers: Vec<Modifier>,
    pub breakdown: Strike,
    pub damage: u32,
    /// The hero's health afterwards.
    pub hp: u32,
}

/// A duel turn, with both sides' health afterwards.
#[derive(Debug, Clone, PartialEq)]
pub struct SpeechReport {
    pub card: DuelCard,
    pub score: Decimal,
    pub revealed: bool,
    pub typed: bool,
    /// Whether the boss had said it first.
    pub echoed: bool,
    pub breakdown: DuelTurn,
    pub player_hp: Decimal,
    pub boss_hp: Decimal,
}

/// Why an action did what it did, where that helps the player.
#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    /// It needs a thing, in the player's word if the judge named it, that is not among `gear`.
    MissingItem {
        item: Option<String>,
        gear: Vec<String>,
    },
    NoMagic,
    Immune(Option<Harm>),
    FarFetched,
    Harmless,
    NoAttack,
    Vague,
    Repeat,
    Padded,
    Nonsense,
    WornWords,
    Resists(Harm),
    HardToDo,
    LittleHarm,
    Weakness,
}

/// One thing that changed a blow.
#[derive(Debug, Clone, PartialEq)]
pub struct Modifier {
    pub cause: Cause,
    pub change: Change,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    Class(String),
    Item(String),
    Trait(Trait),
    Riposte,
    Resistance,
    Resolve,
    Assist,
    Shaken,
    Guard,
    FollowUp,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    MoreAttack(u8),
    MoreDefense(u8),
    LessDefense(u32),
    FeasibilityTimes(Decimal),
    PotentialTimes(Decimal),
    Effect(Effect),
}

/// An action cut into pieces for display.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct WordMarks {
    /// The pieces, which join to make the action.
    pub pieces: Vec<Piece>,
    /// New words.
    pub new: u32,
    /// Uses of worn-out words.
    pub worn: u32,
    /// Due words from the deck.
    pub deck: u32,
}

/// A word, or what lies between words.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Piece {
    /// Its text, as written.
    pub text: String,
    /// What it is worth.
    pub mark: WordMark,
}

/// What a piece of an action is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ActionWordMark)]
pub enum WordMark {
    /// Spaces, punctuation and function words.
    Plain,
    /// New to this fight.
    New,
    /// Used before, but not worn out.
    Used,
    /// Overused.
    Worn,
    /// A due word from the deck.
    Deck,
}
