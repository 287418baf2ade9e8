//! The part of a text that a typist must get right.

use icu_normalizer::DecomposingNormalizer;
use unicode_segmentation::UnicodeSegmentation;
use wordlight_language::fold;

use super::MAX_TYPED_CHARS;

const LETTER_WEIGHT: u32 = 4;
const ACCENT_WEIGHT: u32 = 1;
/// A Hangul syllable comes apart into three letters. Only rare ligatures give more.
const MAX_LETTERS: usize = 3 * MAX_TYPED_CHARS;

/// Letters, digits and their marks, folded, and with each mark apart from its letter.
pub(super) fn letters(text: &str, lang: &str) -> Vec<char> {
    let folded = fold(text, lang);
    let spelt = folded
        .graphemes(true)
        .filter(|grapheme| grapheme.chars().any(char::is_alphanumeric))
        .flat_map(str::chars);
    DecomposingNormalizer::new_nfkd()
        .normalize_iter(spelt)
        .filter(|&c| !is_optional(c))
        .take(MAX_LETTERS)
        .collect()
}

/// What it costs to leave a letter out or to add it.
pub(super) fn weight(letter: char) -> u32 {
    match letter {
        '\u{300}'..='\u{36f}' => ACCENT_WEIGHT,
        _ => LETTER_WEIGHT,
    }
}

/// The vowel points of Hebrew and Arabic, which most writing omits, and the apostrophe inside `ŉ`.
fn is_optional(c: char) -> bool {
    matches!(c, '\u{591}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}' | 'ʼ')
}
