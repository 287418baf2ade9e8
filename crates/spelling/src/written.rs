//! The words of a text that a dictionary can speak for, and where each stands.

use std::ops::Range;

use wordlight_language::word_ranges;

use crate::letters::{APOSTROPHES, has_vowel, is_latin, normalised};
use crate::speller::Speller;

/// Longer words are compounds or nonsense, and slow to look up.
pub(crate) const LONGEST_WORD: usize = 24;
const HYPHENS: [char; 3] = ['-', '‐', '‑'];
const SENTENCE_ENDS: [char; 10] = ['.', '!', '?', '…', ':', '\n', '¡', '¿', '«', '„'];

/// A word that the dictionaries lack.
pub(crate) struct Unlisted {
    pub range: Range<usize>,
    /// Composed, as the dictionaries write.
    pub word: String,
    pub opens_sentence: bool,
}

/// The words of `text` that the dictionaries lack, but for cries, codes and other scripts.
pub(crate) fn unlisted(speller: &Speller, text: &str) -> impl Iterator<Item = Unlisted> {
    let has = |range: Range<usize>| speller.has(&normalised(&text[range]).replace(HYPHENS, "-"));
    let ranges = word_ranges(text).filter(move |range| {
        let whole = with_hyphens(text, range);
        text[whole.clone()].chars().count() <= LONGEST_WORD
            && !has(range.clone())
            && (whole == *range || !has(whole))
            && !is_part_of_something_else(&text[..range.start], &text[range.end..])
    });
    ranges.filter_map(move |range| {
        let is_plain = normalised(&text[range.clone()])
            .chars()
            .all(|c| is_latin(c) || c == '\'');
        let range = without_elisions(text, range);
        let (before, after) = (&text[..range.start], &text[range.end..]);
        let word = normalised(&text[range.clone()]);
        let is_abbreviation = after.starts_with('.') && speller.has(&format!("{word}."));
        let is_unlisted = is_plain && !is_cry(&word) && !speller.has(&word) && !is_abbreviation;
        is_unlisted.then_some(Unlisted {
            range,
            word,
            opens_sentence: is_sentence_start(before),
        })
    })
}

fn is_sentence_start(before: &str) -> bool {
    let words = before.trim_end_matches(|c: char| !c.is_alphanumeric());
    words.is_empty() || before[words.len()..].contains(SENTENCE_ENDS)
}

/// The word with all that hyphens join to it, as in `atacá-lo`.
fn with_hyphens(text: &str, word: &Range<usize>) -> Range<usize> {
    let is_inside = |c: char| {
        c.is_alphanumeric() || HYPHENS.contains(&c) || ('\u{300}'..'\u{370}').contains(&c)
    };
    let start = text[..word.start].trim_end_matches(is_inside).len();
    start..text.len() - text[word.end..].trim_start_matches(is_inside).len()
}

/// The longest stretch between apostrophes: the `épée` of `l'épée`, or the `geht` of `geht's`.
fn without_elisions(text: &str, word: Range<usize>) -> Range<usize> {
    let parts = text[word.clone()].split(APOSTROPHES);
    let longest = parts.max_by_key(|part| part.len()).unwrap_or_default();
    let start = word.start + text[word].rfind(longest).unwrap_or_default();
    start..start + longest.len()
}

/// Whether a word with these neighbours is clipped, as in `nothin'` or `Haupt- und`, or is in an address.
fn is_part_of_something_else(before: &str, after: &str) -> bool {
    let is_glue = |c: char| APOSTROPHES.contains(&c) || "@#/\\*".contains(c);
    let ends_in_hyphen =
        (after.strip_prefix(HYPHENS)).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    before.ends_with(is_glue) || after.starts_with(is_glue) || ends_in_hyphen
}

/// Such as `grr`, `argh`, `noooo` and `jajaja`.
fn is_cry(word: &str) -> bool {
    let letters: Vec<_> = word.to_lowercase().chars().collect();
    let is_drawn_out = letters
        .windows(3)
        .any(|run| run[0] == run[1] && run[1] == run[2]);
    let is_repeated = letters.len() >= 4 && letters.windows(3).all(|run| run[0] == run[2]);
    let is_breathed = matches!(letters[..], [.., 'r', 'g', 'h'] | [_, 'a' | 'o' | 'u', 'h']);
    is_drawn_out || is_repeated || is_breathed || !has_vowel(&word.to_lowercase())
}
