//! Which of the words that the dictionaries lack are surely mistakes.

use std::collections::HashSet;
use std::ops::Range;

use wordlight_language::word_ranges;

use crate::candidates::{Candidate, Tokenize, candidates, rarity};
use crate::coinage::{is_compound, is_regular};
use crate::letters::{capitalised, is_capitalised, normalised};
use crate::slips::{ACCENT, ANY_ONE_LETTER, SOUND};
use crate::speller::Speller;
use crate::written::{Unlisted, unlisted};

/// Bounds the time that a text of nonsense takes.
const MOST_SEARCHES: usize = 10;
const MOST_CANDIDATES: usize = 8;
const MOST_FORMS_OF_A_NOUN: usize = 4;
/// By how much a sure candidate costs less than the next.
const SURE_LEAD: f32 = 0.4;

/// A misspelt word.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misspelling {
    /// Where it is in the text, in bytes.
    pub range: Range<usize>,
    /// What may have been meant, likeliest first. There is at least one.
    pub candidates: Vec<String>,
    /// Whether the first candidate is safe to show.
    pub is_sure: bool,
}

pub(crate) fn find(
    speller: &Speller,
    text: &str,
    known: &[&str],
    tokenize: Tokenize,
) -> Vec<Misspelling> {
    let known: HashSet<_> = known.iter().flat_map(|text| small_words(text)).collect();
    let is_known = |word: &str| {
        let small = word.to_lowercase();
        known.contains(&small)
            || small
                .strip_suffix('s')
                .is_some_and(|one| known.contains(one))
    };
    unlisted(speller, text)
        .filter(|Unlisted { word, .. }| {
            !is_known(word)
                && !is_regular(speller, &word.to_lowercase())
                && !is_compound(speller, word, is_known)
        })
        .filter(|unlisted| !is_right_by_its_case(speller, unlisted))
        .take(MOST_SEARCHES)
        .filter_map(|unlisted| mark(speller, unlisted, tokenize))
        .collect()
}

fn small_words(text: &str) -> impl Iterator<Item = String> {
    word_ranges(text).map(|range| normalised(&text[range]).to_lowercase())
}

/// Whether the word's capitals show it to be a name, or it lacks only a capital that it may do without.
fn is_right_by_its_case(speller: &Speller, unlisted: &Unlisted) -> bool {
    let word = &unlisted.word;
    if word.chars().skip(1).any(char::is_uppercase) {
        true
    } else if is_capitalised(word) {
        !unlisted.opens_sentence && !speller.capitalises_nouns()
    } else {
        // The dictionary reads the verb `teleportiere` as a compound noun, `Teleport-Tiere`.
        let noun = capitalised(word);
        speller.has(&noun) && (unlisted.opens_sentence || !speller.inflections().lists(&noun))
    }
}

fn mark(speller: &Speller, unlisted: Unlisted, tokenize: Tokenize) -> Option<Misspelling> {
    let word = &unlisted.word;
    let searched = match speller.capitalises_nouns() {
        true => word.clone(),
        false => word.to_lowercase(),
    };
    let candidates = candidates(speller, &searched, tokenize);
    // A word that is like no other is as often rare or borrowed as wrong.
    let best = candidates.first()?;
    let is_mistake = if is_capitalised(&best.word) && !speller.capitalises_nouns() {
        // People spell their names as they like.
        false
    } else if is_capitalised(word) {
        best.distance <= reach_of_a_possible_name(speller, &unlisted)
            && rarity(&best.word, tokenize) < rarity(word, tokenize)
    } else {
        true
    };
    let in_case = |candidate: &Candidate| match unlisted.opens_sentence && is_capitalised(word) {
        true => capitalised(&candidate.word),
        false => candidate.word.clone(),
    };
    is_mistake.then(|| Misspelling {
        is_sure: is_first_sure(speller, word, &candidates),
        candidates: candidates
            .iter()
            .take(MOST_CANDIDATES)
            .map(in_case)
            .collect(),
        range: unlisted.range.clone(),
    })
}

/// How far a word with a capital may be from a common word, and still be taken for a slip.
/// A short name is nearly always near some word.
fn reach_of_a_possible_name(speller: &Speller, unlisted: &Unlisted) -> f32 {
    let may_be_noun = speller.capitalises_nouns() && !unlisted.opens_sentence;
    match unlisted.word.chars().count() + usize::from(may_be_noun) {
        ..6 => ACCENT,
        6..8 => SOUND,
        8.. => ANY_ONE_LETTER,
    }
}

fn is_first_sure(speller: &Speller, word: &str, candidates: &[Candidate]) -> bool {
    let [first, others @ ..] = candidates else {
        return false;
    };
    let reach = match word.chars().count() {
        ..7 => SOUND,
        7.. => ANY_ONE_LETTER,
    };
    // A verb's wrong ending is grammar, which the nearest spelling seldom mends: `cubrio` is for `cubro`.
    let is_ending_safe = first.word.chars().last() == word.chars().last()
        || speller.inflections().forms_beside(&first.word).len() <= MOST_FORMS_OF_A_NOUN;
    first.distance <= reach
        && is_ending_safe
        && others
            .iter()
            .all(|other| other.cost - first.cost >= SURE_LEAD)
}
