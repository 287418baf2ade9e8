//! Why a command was not carried out, in words for the player.

use wordlight_rules::RuleError;

use crate::{MAX_HAND, MAX_HEROES, MAX_NAME};

/// A command that the game will not carry out. Nothing has changed and no turn is lost.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum Refusal {
    #[error("A party has 1 to {MAX_HEROES} heroes.")]
    PartySize,
    #[error("A hero's name has 1 to {MAX_NAME} characters, on one line.")]
    HeroName,
    #[error("Two heroes are called {0}. Give each their own name.")]
    SameName(String),
    #[error("There is no class \"{class}\". Choose from: {known}.")]
    UnknownClass { class: String, known: String },
    #[error("Choose a level from 1 to {0}.")]
    Level(u32),
    #[error("A campaign needs a world.")]
    NoWorld,

    #[error("This game is over.")]
    Over,
    #[error("Finish the fight first.")]
    InFight,
    #[error("There is no skirmish going on.")]
    NoSkirmish,
    #[error("There is no duel going on.")]
    NoDuel,
    #[error("There is no such hero in the party.")]
    NoSuchHero,

    #[error("There is no way to get there.")]
    Unreachable,
    #[error("You are already there.")]
    AlreadyThere,
    #[error("The City of Light is safe. Travel out of it to explore.")]
    SafeGround,
    #[error("There is no open lair here.")]
    NoLair,
    #[error("There is no duel to try again.")]
    NoRematch,
    #[error("The assist is offered once a duel has been lost {0} times.")]
    AssistNotOffered(u8),

    #[error("There is no town here.")]
    NoTown,
    #[error("Everyone is already rested.")]
    Rested,
    #[error("This shop does not sell that.")]
    NotForSale,
    #[error("That costs {price} coin, and you have {coin}.")]
    TooDear { price: u64, coin: u64 },
    #[error("You already have the {0}.")]
    AlreadyOwned(String),
    #[error("No shop will buy the {0}.")]
    Priceless(String),
    #[error("You do not have that item there.")]
    NotCarried,
    #[error("The {0} is not gear: it works from the pack.")]
    NotGear(String),
    #[error("{0} can carry no more. Put something in the pack first.")]
    HandsFull(String),
    #[error("The {0} is not something to drink.")]
    NotAPotion(String),
    #[error("{0} is not hurt.")]
    Unhurt(String),
    #[error("{0} has no new level to spend.")]
    NoLevelToSpend(String),

    #[error("Write what you do first.")]
    EmptyAction,
    #[error("That is {length} characters, and your Focus allows {focus}. Shorten it a little.")]
    OverFocus { length: usize, focus: u32 },
    #[error("That is far too long: your Focus allows {focus} characters.")]
    OversizedAction { focus: u32 },
    #[error("Choose an enemy that is still standing.")]
    NoSuchTarget,
    #[error("Feasibility and potential damage must be from 0 to 1.")]
    JudgementRange,
    #[error("That enemy is not about to attack.")]
    NoMoveToReplace,
    #[error("An enemy's move takes one short sentence.")]
    BadMove,

    #[error("A hand has 1 to {MAX_HAND} different cards, each with a complexity from 1 to 5.")]
    BadHand,
    #[error("That has already been dealt.")]
    AlreadyDealt,
    #[error("That card is not in your hand.")]
    NoSuchCard,
    #[error("This card is new. Study it first: that is free.")]
    NotStudied,
    #[error("Only a new card can be studied for free. You can reveal this one.")]
    NotNew,
    #[error("A score must be from 0 to 100.")]
    ScoreRange,

    /// The rules would not take a number that the game gave them.
    #[error("The rules refuse this: {0}")]
    Rules(#[from] RuleError),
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
