//! Judges a written action: how possible it is, and how much it would hurt.

mod case;
mod chat;
mod embedded;
mod error;
mod model;
mod ruling;
mod size;

pub use case::{Case, Enemy, Hero, MAX_HISTORY, MAX_ITEMS, MAX_NAME_CHARS, MAX_TEXT_CHARS};
pub use chat::{ChatError, ChatJudge, ChatVerdict, InventedMove};
pub use embedded::{EmbeddedJudge, Labelled, fit_head};
pub use error::JudgeError;
pub use size::{ModelFiles, Size};
