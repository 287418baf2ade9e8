//! Removes the differences that do not make a different word, and remembers where each letter was.
//!
//! Saved games replay through this, so what it makes of a text must not change.

use std::ops::Range;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_segmenter::GraphemeClusterSegmenter;

use crate::primary_language;
use crate::span::between;

/// `text` with every difference removed that does not make a different word: case, width,
/// encoding, the shape of an apostrophe and invisible characters.
pub fn fold(text: &str, lang: &str) -> String {
    Folded::new(text, lang).text
}

/// The bytes of `text` that first spell `wanted`, when both are folded. Nothing spells an empty text.
pub fn find_folded(text: &str, wanted: &str, lang: &str) -> Option<Range<usize>> {
    let (folded, wanted) = (Folded::new(text, lang), fold(wanted, lang));
    let at = folded.text.find(&wanted).filter(|_| !wanted.is_empty())?;
    let Range { start, end } = folded.origin_of(&(at..at + wanted.len()));
    Some(start.byte..end.byte)
}

/// Where one grapheme starts in the folded text and in the original.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    folded: usize,
    pub byte: usize,
    pub utf16: usize,
}

pub(crate) struct Folded {
    pub text: String,
    /// One for each grapheme, and one for the end.
    origins: Vec<Origin>,
}

impl Folded {
    pub fn new(original: &str, lang: &str) -> Self {
        let has_dotless_i = matches!(primary_language(lang).as_str(), "tr" | "az");
        let mut text = String::with_capacity(original.len());
        let mut origins = vec![Origin::default()];
        let mut utf16 = 0;
        for range in between(GraphemeClusterSegmenter::new().segment_str(original)) {
            let grapheme = &original[range.clone()];
            push_folded(&mut text, grapheme, has_dotless_i);
            utf16 += grapheme.encode_utf16().count();
            origins.push(Origin {
                folded: text.len(),
                byte: range.end,
                utf16,
            });
        }
        Self { text, origins }
    }

    /// The whole graphemes that a range of the folded text came from.
    pub fn origin_of(&self, range: &Range<usize>) -> Range<Origin> {
        let origins = &self.origins;
        let first = origins.partition_point(|origin| origin.folded <= range.start) - 1;
        let past = origins.partition_point(|origin| origin.folded < range.end);
        origins[first]..origins[past]
    }
}

fn push_folded(text: &mut String, grapheme: &str, has_dotless_i: bool) {
    if grapheme.is_ascii() && !has_dotless_i {
        return text.extend(grapheme.chars().map(|letter| letter.to_ascii_lowercase()));
    }
    let visible: String = grapheme.chars().filter(|&c| !is_invisible(c)).collect();
    if matches!(visible.as_str(), "’" | "ʼ") {
        return text.push('\'');
    }
    // Normalising symbols would make words of them: ™ is "TM".
    if !visible.chars().any(char::is_alphabetic) {
        return text.push_str(&visible);
    }
    let (nfkc, case) = (ComposingNormalizer::new_nfkc(), CaseMapper::new());
    let plain = nfkc.normalize(&visible);
    let caseless = if has_dotless_i {
        case.fold_turkic_string(&plain)
    } else {
        case.fold_string(&plain)
    };
    for letter in nfkc.normalize(&caseless).chars() {
        // NFKC takes apart the vowel "am" of Thai and Lao, which nobody writes in two parts.
        let joined = match (text.chars().next_back(), letter) {
            (Some('\u{e4d}'), '\u{e32}') => Some('\u{e33}'),
            (Some('\u{ecd}'), '\u{eb2}') => Some('\u{eb3}'),
            _ => None,
        };
        if joined.is_some() {
            text.pop();
        }
        text.push(joined.unwrap_or(letter));
    }
}

/// Characters that can sit unseen inside a word, and would pass a worn word off as new.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}
