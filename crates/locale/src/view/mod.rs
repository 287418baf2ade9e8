//! What a screen or a program is given: the game's numbers, with every sentence filled in.
//!
//! These are the API's JSON, and `wordlight-game`'s types. They gain fields, and lose none.

mod event;
mod fight;
mod game;
mod roads;

pub use self::event::*;
pub use self::fight::*;
pub use self::game::*;
pub use self::roads::*;
