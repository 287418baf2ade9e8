//! What helps a player to choose: advice, tips, warnings and odds, each worked out from its rule.

mod fight;
mod map;

pub use self::fight::{Suggestion, Tip};
pub use self::map::{Advice, Heading};
