//! Splits text into words, in scripts with spaces and without.

use std::ops::Range;

use icu_segmenter::WordSegmenter;

use crate::fold::Folded;
use crate::span::{TextSpan, between};

/// A folded word, and where it was written.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The word, as [`fold`](crate::fold()) gives it.
    pub folded: String,
    /// Where it is in the text, in bytes of UTF-8.
    pub bytes: TextSpan,
    /// Where it is in the text, in UTF-16 code units.
    pub utf16: TextSpan,
}

/// Where each word or number is in `text` as it stands, in bytes.
pub fn word_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    between(WordSegmenter::new_dictionary(Default::default()).segment_str(text))
        .filter(|range| text[range.clone()].chars().any(char::is_alphanumeric))
}

/// The folded words of `text`, without its numbers. An opening that `is_elision` accepts, such as
/// the `l'` of `l'épée`, is a word of its own.
pub fn words(text: &str, lang: &str, is_elision: impl Fn(&str) -> bool) -> Vec<Word> {
    // Folding comes first, because the dictionaries of Thai and Japanese know only the usual forms.
    let folded = Folded::new(text, lang);
    let mut words = Vec::new();
    for mut range in word_ranges(&folded.text) {
        let word = &folded.text[range.clone()];
        if !word.chars().any(char::is_alphabetic) {
            continue;
        }
        let opening = word.find('\'').map(|at| at + 1);
        if let Some(length) =
            opening.filter(|&length| length < word.len() && is_elision(&word[..length]))
        {
            words.push(word_at(&folded, range.start..range.start + length));
            range.start += length;
        }
        words.push(word_at(&folded, range));
    }
    words
}

fn word_at(folded: &Folded, range: Range<usize>) -> Word {
    let Range { start, end } = folded.origin_of(&range);
    Word {
        folded: folded.text[range].to_owned(),
        bytes: TextSpan {
            start: start.byte,
            end: end.byte,
        },
        utf16: TextSpan {
            start: start.utf16,
            end: end.utf16,
        },
    }
}
