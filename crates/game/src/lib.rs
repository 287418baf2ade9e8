//! The game of Wordlight as a library, told in English: commands in, events out.
//!
//! It joins `wordlight-core`, which plays in ids and numbers, to the English pack of
//! `wordlight-locale`. Its interface is the one that is kept from release to release.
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

mod game;
mod record;
mod refusal;
mod rulebook;
pub mod sim;

pub use game::Game;
pub use record::{Record, ReplayError, replay_export};
pub use refusal::Refusal;
pub use rulebook::Rulebook;
pub use wordlight_core::content::{Abilities, CONTENT_TOML, ItemKind, MAX_FOCUS, Reaction};
pub use wordlight_core::facts::{FoeChange, Piece, Twist, WordMark, WordMarks};
pub use wordlight_core::{
    Action, BestStrike, Choice, Command, Draft, DuelCard, Export, Fighter, Figures, GameMode,
    Lesson, Lore, MAX_HAND, MAX_HEROES, MAX_NAME, Means, Misspelt, Mode, Order, Reading, Recruit,
    RunSummary, Setup, State, Want, Written,
};
pub use wordlight_core::{Errand, Task, content::Craft};
pub use wordlight_locale::view::*;
pub use wordlight_locale::{Situation, Understanding, default_rules_file};

/// The name that release 0.1.0 gave [`RunSummary`].
pub type Outcome = RunSummary;
