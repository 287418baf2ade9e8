//! Blows and cards, with all of their arithmetic.

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_rules::{Decimal, DuelTurn, Effect, Harm, Judgement, Strike};

use super::scene::{BlowScene, StrikeScene};
use crate::content::{BossRule, Trait};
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
    /// The arithmetic of the scene's `aid`, if that had an effect.
    pub aid: Option<AidReport>,
    pub stale: Option<Stale>,
}

impl StrikeReport {
    /// Whether it did anything, and so counts as language well used.
    pub fn worked(&self) -> bool {
        self.damage > 0 || self.aid.is_some() || self.scene.answers_riddle
    }
}

/// How an aim's effect comes about: `base × share × power`.
#[derive(Debug, Clone, PartialEq)]
pub struct AidReport {
    pub strength: Decimal,
    pub modifiers: Vec<Modifier>,
    /// Feasibility times strength times the modifiers, and at most 1.
    pub power: Decimal,
    /// The aim's share in the rulebook, with what the enemy makes of a parley.
    pub shares: Vec<Decimal>,
    /// The friend's most health, or the speaker's Attack. An effect that is a share has none.
    pub base: Option<u32>,
    /// What the enemy wants, if a parley offers coin. It counts only with a [`Cause::Bribe`].
    pub price: Option<u64>,
}

/// How worn a sentence is from earlier fights.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stale {
    /// How many recent fights it was used in.
    pub fights: usize,
    /// The share of its worth that it keeps.
    pub keeps: Decimal,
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
    /// The hero with this name needs no healing.
    Unhurt(String),
    /// The hero with this name has fallen, and cannot be protected.
    Fallen(String),
    /// The enemy cannot understand a parley.
    Deaf,
    /// The boss will not listen until its riddle is answered.
    Riddle,
    /// It needs a prop, by its id, that this fight does not have.
    NotHere(String),
    UsedUp(String),
    /// The aim has been used too often, or too feebly, to do anything.
    Feeble,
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
    Prop(String),
    Stale,
    Opening,
    Ward,
    Rule(BossRule),
    /// The lair of this chapter.
    Lair(usize),
    /// The same aim on the same fighter, earlier in the fight.
    Fading,
    /// Fresh, worn and deck words.
    Words,
    Weakness,
    Bribe,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    MoreAttack(u8),
    MoreDefense(u8),
    LessDefense(u32),
    FeasibilityTimes(Decimal),
    PotentialTimes(Decimal),
    Effect(Effect),
    PowerTimes(Decimal),
    /// Of a parley's wear.
    WearTimes(Decimal),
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
