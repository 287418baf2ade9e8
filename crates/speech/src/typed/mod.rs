//! Scores an answer typed in place of a spoken one, by how closely it spells the phrase.

mod align;
mod letters;
#[cfg(test)]
mod tests;

use wordlight_language::word_ranges;

use self::letters::{letters, weight};
use crate::{Assessment, Phrase, WordScore};

/// The most characters in a typed answer, and in the phrase that it is scored against.
pub const MAX_TYPED_CHARS: usize = 1_000;
/// Unrelated phrases share letters by chance, so getting half of them wrong already scores 0.
const PENALTY: f64 = 2.0;

/// Why a typed answer could not be scored.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TypedError {
    /// Nothing was typed but spaces and punctuation.
    #[error("the answer is empty: type the phrase")]
    Empty,
    /// The phrase has no words.
    #[error("the card has no word to type")]
    NothingToType,
    /// The answer or the phrase is longer than [`MAX_TYPED_CHARS`].
    #[error("the text is too long: the limit is {MAX_TYPED_CHARS} characters")]
    TooLong,
}

/// Case, punctuation and spacing do not count, and an accent counts for a part of a letter.
pub fn score_typed(typed: &str, phrase: &Phrase) -> Result<Assessment, TypedError> {
    if [typed, &phrase.text]
        .iter()
        .any(|text| text.chars().nth(MAX_TYPED_CHARS).is_some())
    {
        return Err(TypedError::TooLong);
    }
    let words: Vec<_> = word_ranges(&phrase.text)
        .map(|span| &phrase.text[span])
        .map(|word| (word, letters(word, &phrase.lang)))
        .filter(|(_, letters)| !letters.is_empty())
        .collect();
    let wanted: Vec<char> = words
        .iter()
        .flat_map(|(_, letters)| letters)
        .copied()
        .collect();
    let given = letters(typed, &phrase.lang);
    if wanted.is_empty() {
        return Err(TypedError::NothingToType);
    }
    if given.is_empty() {
        return Err(TypedError::Empty);
    }
    let faults = align::faults(&wanted, &given);
    let mut unclaimed = faults.iter();
    let word_scores = words.iter().map(|(word, letters)| {
        let faults = unclaimed.by_ref().take(letters.len()).sum();
        WordScore::new(*word, closeness(faults, letters))
    });
    Ok(Assessment::new(
        closeness(faults.iter().sum(), &wanted),
        word_scores.collect(),
    ))
}

fn closeness(faults: u32, wanted: &[char]) -> f64 {
    let whole: u32 = wanted.iter().copied().map(weight).sum();
    100.0 * (1.0 - PENALTY * f64::from(faults) / f64::from(whole))
}
