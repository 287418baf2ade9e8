//! Why a command was not carried out, in English.

use std::fmt::{self, Display};

use wordlight_core::{Refusal as CoreRefusal, Rulebook};
use wordlight_locale::Pack;
use wordlight_rules::RuleError;

/// Declares the core's refusals again, with the names of items in place of their ids.
macro_rules! refusals {
    (
        about_items: $($about_item:ident),+;
        $($variant:ident $(($value:ident: $kind:ty))? $({ $($field:ident: $field_kind:ty),+ })?,)+
    ) => {
        /// A command that the game will not carry out. Nothing has changed and no turn is lost.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's message describes it")]
        pub enum Refusal {
            $($about_item(String),)+
            $($variant $(($kind))? $({ $($field: $field_kind),+ })?,)+
        }

        impl Refusal {
            pub(crate) fn of(refusal: CoreRefusal, book: &Rulebook) -> Self {
                match refusal {
                    $(CoreRefusal::$about_item(id) => Self::$about_item(Pack::english().item_name(book, &id)),)+
                    $(CoreRefusal::$variant $(($value))? $({ $($field),+ })?
                        => Self::$variant $(($value))? $({ $($field),+ })?,)+
                }
            }

            fn to_core(&self) -> CoreRefusal {
                match self.clone() {
                    $(Self::$about_item(name) => CoreRefusal::$about_item(name),)+
                    $(Self::$variant $(($value))? $({ $($field),+ })?
                        => CoreRefusal::$variant $(($value))? $({ $($field),+ })?,)+
                }
            }
        }
    };
}

refusals! {
    about_items: AlreadyOwned, Priceless, NotGear, NotAPotion;
    PartySize,
    HeroName,
    SameName(hero: String),
    UnknownClass { class: String, known: String },
    Level(top: u32),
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
    AssistNotOffered(losses: u8),
    NoTown,
    Rested,
    NotForSale,
    TooDear { price: u64, coin: u64 },
    NotCarried,
    HandsFull(hero: String),
    Unhurt(hero: String),
    NoLevelToSpend(hero: String),
    NobodyWaits,
    NoSuchReply,
    NoReplyChosen,
    FullyTempered,
    TemperLevel(level: u8),
    NoWordLeft,
    EmptyAction,
    OverFocus { length: usize, focus: u32 },
    OversizedAction { focus: u32 },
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
    Rules(error: RuleError),
}

impl Refusal {
    /// A stable name for programs: `wrong_moment` if the game has moved on, else `refused`.
    pub fn code(&self) -> &'static str {
        self.to_core().code()
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Pack::english().refusal(&self.to_core(), None))
    }
}

impl std::error::Error for Refusal {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Rules(error) => Some(error),
            _ => None,
        }
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::Rules(error)
    }
}
