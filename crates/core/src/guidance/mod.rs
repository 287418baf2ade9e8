//! What helps a player to choose: advice, tips, warnings and odds, each worked out from its rule.

mod deeds;
mod fight;
mod map;
mod story;

pub use self::fight::{Source, Suggestion, Tip};
pub use self::map::{Advice, Heading};
