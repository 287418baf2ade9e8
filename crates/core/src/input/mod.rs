//! What a game is asked, and why it may say no.

mod action;
mod command;
mod errand;
mod game_mode;
mod order;
mod refusal;
mod setup;

pub use self::action::{Action, Means, Reading, Written};
pub use self::command::{Choice, Command, DuelCard, MAX_HAND, Want};
pub use self::errand::{Errand, Task};
pub use self::game_mode::GameMode;
pub use self::order::{Lesson, Misspelt, Order};
pub use self::refusal::Refusal;
pub(crate) use self::refusal::require;
pub use self::setup::{MAX_HEROES, MAX_NAME, Mode, Recruit, Setup};
