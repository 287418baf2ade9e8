//! What a command made happen.

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_core::DuelCard;
use wordlight_core::content::Reaction;
use wordlight_core::facts::{FoeChange, Twist, WordMarks};
use wordlight_rules::{Aim, Decimal, DuelTurn, Harm, Judgement, Stat, Step, Strike};

/// One thing that happened, in order. Any event can be shown as its `text` alone.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Event {
    /// The event as a line for the player.
    pub text: String,
    /// The event as data.
    #[serde(flatten)]
    pub kind: EventKind,
    /// What a `foe_changed` really was, where its `change` only comes near.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub twist: Option<Twist>,
}

/// An event as data. `hero` and `foe` are places in the party and in the fight.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type")]
#[allow(missing_docs, reason = "each variant's own line covers its fields")]
pub enum EventKind {
    /// A passage of the story.
    Story { title: String },
    /// The party walked `path`, both ends included.
    Travelled { path: Vec<u32> },
    /// A cell was searched. `cr` is its danger after the roll, if that brought a fight.
    Explored {
        cell: u32,
        roll: u8,
        cr: Option<Decimal>,
    },
    /// One more sign of the next lair turned up.
    SignFound { found: usize, needed: usize },
    /// The way to the lair is known.
    LairFound { cell: u32 },
    /// The party slept at an inn.
    Rested { price: u64 },
    /// An item was found.
    Looted {
        item: String,
        icon: String,
        hero: Option<usize>,
    },
    /// An item was bought.
    Bought { item: String, price: u64 },
    /// An item was sold.
    Sold { item: String, price: u64 },
    /// Gear went to a hero, or to the pack.
    GearMoved { item: String, hero: Option<usize> },
    /// A hero regained health.
    Healed { hero: usize, amount: u32, hp: u32 },
    /// A hero gained a level and has a stat to choose.
    LevelGained { hero: usize, level: u32 },
    /// A hero raised a stat.
    Trained { hero: usize, stat: Stat, gain: u32 },
    /// A skirmish began.
    SkirmishBegan { foes: Vec<String> },
    /// A hero acted in writing. The event's `text` is the narration.
    Struck(Box<StrikeReport>),
    /// A weakness, resistance or immunity went into the bestiary.
    Discovered {
        foe: usize,
        harm: Harm,
        reaction: Reaction,
    },
    /// An enemy's state changed.
    FoeChanged {
        foe: usize,
        change: FoeChange,
        hp: u32,
    },
    /// An enemy hit a hero.
    FoeStruck(Box<BlowReport>),
    /// A hero raised their guard.
    Defended { hero: usize },
    /// A hero caught a disease.
    Infected { hero: usize },
    /// Disease hurt a hero.
    Sickened { hero: usize, damage: u32, hp: u32 },
    /// A hero fell.
    HeroFell { hero: usize },
    /// The party tried to flee, and needed a d20 of `needed` or more.
    Fled { roll: u8, needed: u8, escaped: bool },
    /// The skirmish was won.
    SkirmishWon { xp: u64, coin: u64 },
    /// A duel began.
    DuelBegan { boss: String },
    /// A new card was taught. The view never shows its answer, so show it from here.
    CardTaught {
        card: i64,
        answer: String,
        romanisation: Option<String>,
    },
    /// A card was turned over.
    CardRevealed { card: i64 },
    /// A card was spoken or typed.
    Spoke(Box<SpeechReport>),
    /// The duel was won.
    DuelWon { boss: String },
    /// The party gave up a duel.
    DuelLeft,
    /// The assist was switched.
    AssistSet { on: bool },
    /// The party was beaten.
    Defeated { coin_lost: u64, in_duel: bool },
    /// The game is over, and the view holds its figures.
    Finished { won: bool },
}

/// A written action and all of its arithmetic.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct StrikeReport {
    /// Who struck.
    pub hero: usize,
    /// Who was struck.
    pub foe: usize,
    /// What the player wrote.
    pub action: String,
    /// Its new, worn and deck words.
    pub words: WordMarks,
    /// What the judge said.
    pub judgement: Judgement,
    /// Why it was judged so, where that helps the player.
    pub reason: Option<String>,
    /// What class, traits and gear changed.
    pub modifiers: Vec<Modifier>,
    /// The formula, filled in.
    pub breakdown: Strike,
    /// The same, line by line.
    pub steps: Vec<Step>,
    /// The damage dealt.
    pub damage: u32,
    /// The enemy's health afterwards.
    pub hp: u32,
    /// The aim other than attack that it was played with, whether or not that came to anything.
    pub aim: Option<Aim>,
    /// What it did besides damage, if it healed, protected, hindered or parleyed.
    pub aid: Option<AidReport>,
    /// The id of the prop that it used up.
    pub prop: Option<String>,
    /// Whether it answered the boss's riddle.
    pub answers_riddle: bool,
    /// That the sentence has grown stale over earlier fights, and what to do about it.
    pub stale: Option<String>,
}

/// What an aim other than attack brought about, and all of its arithmetic.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct AidReport {
    /// What the action was for.
    pub aim: Aim,
    /// The hero who was healed or protected.
    pub friend: Option<usize>,
    /// How well the judge found it to serve its aim, from 0 to 1.
    pub strength: Decimal,
    /// Feasibility times strength times the modifiers, and at most 1.
    pub power: Decimal,
    /// The health regained or the will worn away. For the other aims, the percentage stopped or gained.
    pub amount: u32,
    /// What it did, as a sentence.
    pub text: String,
    /// What else came of it.
    pub notes: Vec<String>,
    /// What words, props, staleness and repetition changed.
    pub modifiers: Vec<Modifier>,
    /// The arithmetic, line by line.
    pub steps: Vec<Step>,
}

/// An enemy's move and all of its arithmetic.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct BlowReport {
    /// Who struck.
    pub foe: usize,
    /// Who was struck.
    pub hero: usize,
    /// The move's name.
    pub name: String,
    /// Whether a guard took most of it.
    pub guarded: bool,
    /// What traits and guards changed.
    pub modifiers: Vec<Modifier>,
    /// The formula, filled in.
    pub breakdown: Strike,
    /// The same, line by line.
    pub steps: Vec<Step>,
    /// The damage dealt.
    pub damage: u32,
    /// The hero's health afterwards.
    pub hp: u32,
}

/// One thing that changed a strike, such as "Rage" and "+4 Attack".
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Modifier {
    /// What caused it.
    pub source: String,
    /// What it did.
    pub effect: String,
}

/// A duel turn and all of its arithmetic.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SpeechReport {
    /// The card, answer included.
    pub card: DuelCard,
    /// Its score, from 0 to 100.
    pub score: Decimal,
    /// Whether it was turned over first.
    pub revealed: bool,
    /// Whether it was typed.
    pub typed: bool,
    /// Whether the boss had said it first, so that it was repeated rather than remembered.
    pub echoed: bool,
    /// The formula, filled in.
    pub breakdown: DuelTurn,
    /// The same, line by line.
    pub steps: Vec<Step>,
    /// The player's health afterwards.
    pub player_hp: Decimal,
    /// The boss's health afterwards.
    pub boss_hp: Decimal,
}
