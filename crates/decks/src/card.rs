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

/// What a learner's memory of an answer is filed under: the answer without its case and
/// punctuation, so that tidying a deck loses no progress.
pub fn phrase_key(answer: &str) -> String {
    let is_punctuation = |c: char| c.is_ascii_punctuation() || "¿¡…“”‘’«»。、，！？".contains(c);
    let bare = answer.to_lowercase().replace(is_punctuation, "");
    bare.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::phrase_key;

    #[test]
    fn a_key_ignores_case_and_punctuation_but_not_accents_or_tones() {
        assert_eq!(phrase_key("¿Qué  hora es ?"), "qué hora es");
        assert_ne!(phrase_key("sí"), phrase_key("si"));
        assert_ne!(phrase_key("ข้าว"), phrase_key("ขาว"));
    }
}
