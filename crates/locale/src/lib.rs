//! Facts in, sentences out.
//!
//! Every sentence that a player reads of the game is a Fluent message in a [`Pack`], which is one
//! folder under `packs/`. A [`Teller`] words a game with up to three: for the story, for advice and for what is written.
//! A designer's own text, from a rules
//! file, is shown as it was written.
//!
//! This crate is internal: programs should use `wordlight-game`, whose interface is kept from
//! release to release.

#[macro_use]
mod pack;

mod rules_file;
mod situation;
mod telling;
pub mod view;
mod words;

pub use pack::{Message, Pack, PageMessages};
pub use rules_file::default_rules_file;
pub use situation::{Situation, scene_for_judge, scene_with};
pub use telling::{Cast, Cues, Teller, Tile, Tiles, Translations, Understanding};
pub use words::NotMended;
