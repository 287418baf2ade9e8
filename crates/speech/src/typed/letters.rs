//! The part of a text that a typist must get right.

use icu_casemap::CaseMapper;
use icu_normalizer::DecomposingNormalizer;
use unicode_segmentation::UnicodeSegmentation;

use super::MAX_TYPED_CHARS;
use crate::phrase::primary_subtag;

const LETTER_WEIGHT: u32 = 4;
const ACCENT_WEIGHT: u32 = 1;
/// A Hangul syllable comes apart into three letters. Only rare ligatures give more.
const MAX_LETTERS: usize = 3 * MAX_TYPED_CHARS;

/// Letters, digits and their marks, without case, and with each mark apart from its letter.
pub(super) fn letters(text: &str, lang: &str) -> Vec<char> {
    let (case, apart) = (CaseMapper::new(), DecomposingNormalizer::new_nfkd());
    let spelt: String = text
        .graphemes(true)
        .filter(|grapheme| grapheme.chars().any(char::is_alphanumeric))
        .collect();
    let caseless = match primary_subtag(lang).as_str() {
        "tr" | "az" => case.fold_turkic_string(&spelt),
        _ => case.fold_string(&spelt),
    };
    let letters = apart.normalize_iter(caseless.chars());
    letters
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

/// The vowel points of Hebrew and Arabic, which most writing omits; joiners; and the apostrophe
/// that Unicode counts as a letter.
fn is_optional(c: char) -> bool {
    matches!(c, '\u{591}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}'
        | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | 'ʼ')
}
