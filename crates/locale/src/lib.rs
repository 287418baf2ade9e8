//! Turns the game's facts into sentences, from a pack of Fluent messages for each language.

mod files;
mod page;

pub use page::{PageMessages, Part, Pattern};
