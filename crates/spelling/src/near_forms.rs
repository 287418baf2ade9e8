//! The words that a learner may have meant by a real one.

use std::collections::BTreeSet;

use crate::candidates::{Search, Tokenize, rarity};
use crate::inflections::SHORT_WORD;
use crate::letters::{capitalised, has_vowel, is_capitalised, is_latin, is_vowel, normalised};
use crate::slips::{self, with_other_accent, with_other_letter, with_other_sound};
use crate::speller::Speller;
use crate::written::LONGEST_WORD;

const MOST: usize = 8;
/// Short words have many more neighbours, and are quick to try.
const MOST_FOR_SHORT_WORDS: usize = 12;
/// Longer forms are mostly verbs with pronouns attached, of which there are hundreds.
const MOST_ADDED_LETTERS: usize = 4;

/// What counts against a form, in nats, rounded from a softmax fitted on learners' corrections.
struct Weights {
    distance: f32,
    rarity: f32,
    /// A common word is mistaken for another common one.
    rarity_gap: f32,
    other_stem: f32,
    /// Articles and pronouns go in families: `el`, `la`, `los`; `mon`, `ma`, `mes`.
    other_family: f32,
}

const FOR_SHORT_WORDS: Weights = Weights {
    distance: 0.7,
    rarity: 0.5,
    rarity_gap: 0.4,
    other_stem: 2.0,
    other_family: 3.0,
};
const FOR_LONG_WORDS: Weights = Weights {
    distance: 1.3,
    rarity: 0.3,
    rarity_gap: 0.1,
    other_stem: 3.3,
    other_family: 0.7,
};

pub(crate) fn near_forms(speller: &Speller, word: &str, tokenize: Tokenize) -> Vec<String> {
    let word = normalised(word);
    let (small, length) = (word.to_lowercase(), word.chars().count());
    if !(1..=LONGEST_WORD).contains(&length) || !word.chars().all(is_latin) {
        return Vec::new();
    }
    let kin = kin(speller, &word);
    let mut forms = kin.clone();
    forms.extend(look_alikes(speller, &small));
    forms.extend(with_other_end(speller, &small));
    forms.extend(other_short_words(speller, &small));
    forms.retain(|form| {
        *form != small
            && form.chars().all(|c| is_latin(c) && c.is_lowercase())
            && form.chars().count() <= length + MOST_ADDED_LETTERS
            && has_vowel(form)
    });

    let weights = match length <= SHORT_WORD {
        true => FOR_SHORT_WORDS,
        false => FOR_LONG_WORDS,
    };
    let own_rarity = rarity(&small, tokenize);
    let cost = |form: &String| {
        let (distance, rarity) = (slips::distance(&small, form), rarity(form, tokenize));
        let is_same_stem = kin.contains(form) || distance <= slips::ACCENT;
        let is_family = is_same_family(form, &small);
        weights.distance * distance
            + weights.rarity * rarity
            + weights.rarity_gap * (rarity - own_rarity).abs()
            + weights.other_stem * f32::from(!is_same_stem)
            + weights.other_family * f32::from(!is_family)
    };
    let mut ranked: Vec<_> = forms.iter().map(|form| (cost(form), form)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    (ranked.into_iter())
        .filter_map(|(_, form)| speller.word_spelt(form, &word))
        // The Brazilian dictionary flags its articles as it does rude words.
        .filter(|form| form.len() <= SHORT_WORD || !speller.inflections().is_rude(form))
        // A short word is seldom a noun that has lost its capital.
        .filter(|form| !is_capitalised(form) || is_capitalised(&word) || length > SHORT_WORD)
        .map(|form| match is_capitalised(&word) {
            true => capitalised(&form),
            false => form,
        })
        .take(if length <= SHORT_WORD {
            MOST_FOR_SHORT_WORDS
        } else {
            MOST
        })
        .collect()
}

/// The other inflections of the word, in small letters.
fn kin(speller: &Speller, word: &str) -> BTreeSet<String> {
    let cases = BTreeSet::from([word.to_lowercase(), word.into()]);
    let forms = cases
        .iter()
        .flat_map(|word| speller.inflections().forms_beside(word));
    forms.map(|form| form.to_lowercase()).collect()
}

fn look_alikes(speller: &Speller, small: &str) -> impl Iterator<Item = String> {
    let mut search = Search::new(speller, small);
    search.guess(with_other_accent(small, speller.accented_letters()));
    search.guess(with_other_sound(small));
    search.guess(with_other_letter(small, speller.accented_letters()));
    search.found.into_iter().map(|word| word.to_lowercase())
}

/// Irregular forms are stems of their own, but often open alike: `nel`, `nella`; `es`, `está`.
fn with_other_end(speller: &Speller, small: &str) -> Vec<String> {
    let length = small.chars().count();
    let opening = |letters| small.chars().take(letters).collect::<String>();
    let shared = opening((length - 1).max(2));
    let longer = speller.inflections().stems_opening(&shared);
    let longer = longer.filter(|stem| stem.chars().count() <= length + 2);
    let shorter = (length.saturating_sub(3).max(2)..length).map(opening);
    longer.map(String::from).chain(shorter).collect()
}

fn other_short_words(speller: &Speller, small: &str) -> Vec<String> {
    if small.chars().count() > SHORT_WORD + 1 {
        return Vec::new();
    }
    let is_likely =
        |form: &&String| form.chars().count() < SHORT_WORD || is_same_family(form, small);
    let short = speller.inflections().short_forms().iter();
    short.filter(is_likely).cloned().collect()
}

fn is_same_family(a: &str, b: &str) -> bool {
    let first_consonant = |word: &str| word.chars().find(|&letter| !is_vowel(letter));
    first_consonant(a) == first_consonant(b) || a.starts_with(b) || b.starts_with(a)
}
