//! Cards and decks.

use serde::{Deserialize, Serialize};

use crate::Language;

/// The complexity of the hardest cards. The simplest have 1.
pub(crate) const MAX_COMPLEXITY: u8 = 5;

/// A flashcard. Its text is plain and in NFC.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Card {
    /// What the player is shown.
    pub cue: String,
    /// What the player says.
    pub answer: String,
    /// How to read the answer: its romanisation or furigana.
    pub reading: Option<String>,
    /// From 1 to 5.
    pub complexity: u8,
    /// The topic that it belongs to.
    pub theme: Option<String>,
    /// The name of a recording of the answer, among those that came with the deck.
    pub audio: Option<String>,
}

/// A named list of cards in one language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deck {
    /// What people call it.
    pub name: String,
    /// The language of the answers.
    pub lang: Language,
    /// The cards, in the order in which new ones are taught.
    pub cards: Vec<Card>,
}

/// [`wordlight_language::phrase_key`] for an answer whose language is not known.
pub fn phrase_key(answer: &str) -> String {
    wordlight_language::phrase_key(answer, &Language::undetermined())
}
