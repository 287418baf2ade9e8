//! What the player is asked to say.

use wordlight_language::primary_language;

/// Languages in which pitch tells words apart.
const TONAL: [&str; 11] = [
    "th", "zh", "yue", "vi", "lo", "my", "yo", "ha", "sn", "ln", "pa",
];

/// A card's text.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Phrase {
    /// What to say.
    pub text: String,
    /// Its language, as a BCP 47 tag.
    pub lang: String,
}

/// Whether the language has tones, which the embedded scorer does not hear.
pub fn is_tonal(lang: &str) -> bool {
    TONAL.contains(&primary_language(lang).as_str())
}

/// Whether the embedded scorer's scores in this language were fitted to human raters'.
pub fn is_calibrated(lang: &str) -> bool {
    primary_language(lang) == "en"
}
