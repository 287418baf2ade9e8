//! Why a command was not carried out.

use wordlight_rules::RuleError;

/// A command that the game will not carry out. Nothing has changed and no turn is lost.
///
/// Items go by their ids, and heroes by the names that the player gave them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "each has a message in the English pack")]
pub enum Refusal {
    PartySize,
    HeroName,
    SameName(String),
    UnknownClass {
        class: String,
        known: String,
    },
    Level(u32),
    NoWorld,

    Over,
    InFight,
    NoSkirmish,
    NoDuel,
    NoSuchHero,

    Unreachable,
    AlreadyThere,
    SafeGround,
    NoLair,
    NoRematch,
    AssistNotOffered(u8),

    NoTown,
    Rested,
    NotForSale,
    TooDear {
        price: u64,
        coin: u64,
    },
    AlreadyOwned(String),
    Priceless(String),
    NotCarried,
    NotGear(String),
    HandsFull(String),
    NotAPotion(String),
    Unhurt(String),
    NoLevelToSpend(String),
    NobodyWaits,
    NoSuchReply,
    NoReplyChosen,
    FullyTempered,
    TemperLevel(u8),
    NoWordLeft,

    EmptyAction,
    OverFocus {
        length: usize,
        focus: u32,
    },
    OversizedAction {
        focus: u32,
    },
    NoSuchTarget,
    JudgementRange,
    NoMoveToReplace,
    BadMove,

    BadHand,
    AlreadyDealt,
    NoSuchCard,
    NotStudied,
    NotNew,
    ScoreRange,

    /// The rules would not take a number that the game gave them.
    Rules(RuleError),
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::Rules(error)
    }
}

impl Refusal {
    /// A stable name for programs: `wrong_moment` if the game has moved on, else `refused`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Over | Self::InFight | Self::NoSkirmish | Self::NoDuel | Self::NoSuchCard => {
                "wrong_moment"
            }
            _ => "refused",
        }
    }
}

/// Refuses with `refusal` unless `allowed`.
pub(crate) fn require(allowed: bool, refusal: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(refusal) }
}
