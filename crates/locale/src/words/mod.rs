//! Words that need no game: for content, for rules and for refusals.

mod content;
mod own_text;
mod refusal;
mod rules;

use wordlight_core::Rulebook;

pub(crate) use self::content::beat_pool;
pub(crate) use self::own_text::{Line, Names};
use crate::pack::Pack;

/// A pack, with the designer's text of one rulebook laid over it.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub pack: &'a Pack,
    pub book: &'a Rulebook,
}
