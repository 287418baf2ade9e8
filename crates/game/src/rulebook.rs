//! The rules and the content that a game is played by.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordlight_core::Order;
use wordlight_locale::Pack;
use wordlight_locale::view::ClassView;
use wordlight_rules::{Problem, Ruleset, StatBlock};

/// A ruleset with the game's content, checked against each other.
///
/// It serialises whole and with its version, so a save keeps the rules that it was started with.
/// When it is read back, it is upgraded and checked again.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rulebook(
    pub(crate) Arc<wordlight_core::Rulebook>,
    /// In a [`Record`](crate::Record), its steps in full. Programs build records field by field, so
    /// this is the only place where one can keep more than its commands say.
    #[serde(skip)]
    pub(crate) Vec<Order>,
);

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Rulebook {
    /// Lays a designer's partial file over the defaults. Gives every mistake and warning with its
    /// line, and the rulebook if there was no mistake.
    pub fn from_toml(text: &str) -> (Option<Self>, Vec<Problem>) {
        let (book, problems) = wordlight_core::Rulebook::from_toml(text);
        (book.map(|book| Self(Arc::new(book), Vec::new())), problems)
    }

    /// The ruleset.
    pub fn rules(&self) -> &Ruleset {
        self.0.rules()
    }

    /// The ruleset of a duel, with or without the assist.
    pub fn duel_rules(&self, assist: bool) -> &Ruleset {
        self.0.duel_rules(assist)
    }

    /// An enemy's CR, health, ability scores and armour class, by its name in the ruleset or its id.
    pub fn stat_block(&self, name: &str) -> Option<StatBlock> {
        self.0.stat_block(name)
    }

    /// The classes that a hero can take.
    pub fn classes(&self) -> Vec<ClassView> {
        Pack::english().classes(&self.0)
    }
}

impl From<Rulebook> for Arc<wordlight_core::Rulebook> {
    fn from(book: Rulebook) -> Self {
        book.0
    }
}
