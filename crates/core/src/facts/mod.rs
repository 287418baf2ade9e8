//! What a command made happen, as ids and numbers.

#![allow(missing_docs, reason = "each variant's own line covers its fields")]

mod deed;
mod event;
mod fact;
mod journal;
mod names;
mod report;
mod scene;

pub use self::deed::{Deed, Giver};
pub use self::event::Event;
pub use self::fact::{Fact, FoeChange, Passage, Twist};
pub use self::journal::{Entry, Journal};
pub use self::names::{Opponent, Place};
pub use self::report::{
    AidReport, BlowReport, Cause, Change, Modifier, Piece, Reason, SpeechReport, Stale,
    StrikeReport, WordMark, WordMarks,
};
pub use self::scene::{Aid, AidScene, BlowScene, StrikeScene};
