//! Decks, learners, and what each learner remembers.

pub mod access;
mod cards;
mod class_report;
pub mod daily_cards;
pub mod deck_words;
mod decks;
pub mod hands;
mod learners;
mod practice;
mod progress;
mod recordings;
pub mod streak;
#[cfg(test)]
mod tests;
pub mod themes;
pub mod wording;

pub use cards::Cards;
pub use decks::{DeckFile, Decks};
pub use learners::Learners;
pub use practice::{DrillTry, Practice};
