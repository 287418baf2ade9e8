//! Capitals, accents, and the runs of letters that a language has.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_normalizer::properties::{CanonicalDecompositionBorrowed, Decomposed};

pub(crate) const APOSTROPHES: [char; 5] = ['\'', '’', 'ʼ', '´', '`'];

/// The word as dictionaries write it: composed, and with plain apostrophes.
pub(crate) fn normalised(word: &str) -> String {
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(word);
    composed.replace(APOSTROPHES, "'")
}

pub(crate) fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub(crate) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

pub(crate) fn unaccented(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    match CanonicalDecompositionBorrowed::new().decompose(letter) {
        Decomposed::Expansion(base, _) => base,
        _ => letter,
    }
}

pub(crate) fn is_vowel(letter: char) -> bool {
    matches!(unaccented(letter), 'a' | 'e' | 'i' | 'o' | 'u')
}

pub(crate) fn has_vowel(word: &str) -> bool {
    word.chars().any(|letter| is_vowel(letter) || letter == 'y')
}

pub(crate) fn is_latin(letter: char) -> bool {
    letter.is_alphabetic() && matches!(letter, 'A'..='z' | 'À'..='ſ')
}

/// The runs of three letters that a language has, accents aside. Most guesses at a word have
/// some other run, and this says so far sooner than the dictionary.
pub(crate) struct Trigrams(Vec<bool>);

/// Stands for a word's start or end, and for anything but a letter.
const EDGE: usize = 0;
const BITS: usize = 5;

impl Trigrams {
    pub fn new<'a>(
        stems: impl Iterator<Item = &'a str>,
        endings: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut seen = vec![false; 1 << (3 * BITS)];
        for run in stems.flat_map(runs) {
            seen[run] = true;
        }
        for ending in endings {
            for last in 'a'..='z' {
                runs(&format!("{last}{ending}"))
                    .skip(1)
                    .for_each(|run| seen[run] = true);
            }
        }
        Self(seen)
    }

    /// Whether `guess` has no strange run, but for those that `word` has too.
    pub fn allows(&self, guess: &str, word: &str) -> bool {
        runs(guess).all(|run| self.0[run] || runs(word).any(|own| own == run))
    }
}

fn runs(word: &str) -> impl Iterator<Item = usize> {
    let code = |letter| match unaccented(letter).to_ascii_lowercase() {
        letter @ 'a'..='z' => letter as usize - 'a' as usize + 1,
        'ß' | 'œ' => 27,
        _ => EDGE,
    };
    let codes = word.chars().map(code).chain([EDGE]);
    let runs = codes.scan(EDGE, |run, code| {
        *run = (*run << BITS | code) % (1 << (3 * BITS));
        Some(*run)
    });
    runs.skip(1)
}
