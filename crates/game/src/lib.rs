//! The game of Wordlight: commands in, events out.
//!
//! It does no I/O, reads no clock and knows no model. Judgements, scores, answer times and cards
//! arrive inside [`Command`]s, so a seed and its commands replay a run, and the simulated players
//! in [`sim`] play the very game that people do.
//!
//! ```
//! use wordlight_game::{Command, EventKind, Game, Mode, Recruit, Setup};
//! use wordlight_rules::{Finding, Harm, Judgement};
//!
//! let setup = Setup {
//!     seed: 7,
//!     mode: Mode::QuickSkirmish { level: 1, cr: None },
//!     heroes: vec![Recruit { name: "Ada".into(), class: "brawler".into() }],
//!     lang: "en".into(),
//!     deck_words: false,
//!     practice: false,
//! };
//! let mut game = Game::new(Default::default(), None, setup)?;
//!
//! let text = "I swing my club at its knees".to_owned();
//! let situation = game.check_action(0, &text)?; // what a judge would be asked
//! assert_eq!(situation.items[0], "club");
//! let judgement = Judgement {
//!     feasibility: "0.9".parse()?,
//!     potential_damage: "0.5".parse()?,
//!     harms: vec![Harm::Blunt],
//!     finding: Finding::Sound,
//! };
//! let events = game.apply(&Command::Strike { target: 0, text, judgement, answer_ms: None })?;
//! assert!(matches!(&events[0].kind, EventKind::Struck(strike) if strike.damage > 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod content;
mod duel;
mod event;
mod figures;
mod game;
mod hero;
mod journey;
mod lore;
mod pack;
mod party;
mod quick;
mod record;
mod refusal;
mod rulebook;
mod setup;
mod share;
pub mod sim;
mod skirmish;
mod turn;
mod view;
mod wording;

pub use command::{Choice, Command, DuelCard, Want};
pub use content::{Abilities, CONTENT_TOML, ItemKind};
pub use duel::MAX_HAND;
pub use event::{
    BlowReport, Event, EventKind, FoeChange, Modifier, Reaction, SpeechReport, StrikeReport,
};
pub use figures::{BestStrike, Figures};
pub use game::{Game, State};
pub use hero::MAX_FOCUS;
pub use record::{Outcome, Record, ReplayError};
pub use refusal::Refusal;
pub use rulebook::Rulebook;
pub use setup::{MAX_HEROES, MAX_NAME, Mode, Recruit, Setup};
pub use skirmish::{Draft, Piece, Situation, WordMark, WordMarks};
pub use view::*;
