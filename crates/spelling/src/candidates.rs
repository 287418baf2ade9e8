//! The words that a misspelling may stand for, likeliest first.

use std::collections::HashSet;

use crate::coinage::has_pronouns_attached;
use crate::letters::{capitalised, is_capitalised, is_latin};
use crate::slips::{self, with_other_accent, with_other_letter, with_other_sound};
use crate::speller::Speller;

/// Gives the ids of a text's tokens, with no special ones, from a language model's tokenizer.
/// A common word has few tokens with low ids, and so ranks higher.
pub type Tokenize<'a> = &'a dyn Fn(&str) -> Vec<u32>;

/// How many letters one word's search may look up.
const BUDGET: usize = 4_000;
const FARTHEST: f32 = 2.0;
/// The distance past which a true form of the word's own stem grows hardly less likely.
const WRONG_ENDING: f32 = 0.7;
const MOST_INFLECTIONS: usize = 12;
const RARITY_WEIGHT: f32 = 0.03;

pub(crate) struct Candidate {
    pub word: String,
    /// How unlikely the slip is.
    pub distance: f32,
    /// How unlikely the slip and the word are together.
    pub cost: f32,
}

/// About how many nats it takes to write the word, since ids follow Zipf's law.
pub(crate) fn rarity(word: &str, tokenize: Tokenize) -> f32 {
    let ids = tokenize(&format!(" {word}"));
    ids.iter().map(|&id| (id as f32 + 100.0).ln()).sum()
}

pub(crate) fn candidates(speller: &Speller, written: &str, tokenize: Tokenize) -> Vec<Candidate> {
    let small = written.to_lowercase();
    let inflections = other_inflections(speller, &small);
    let mut search = Search::new(speller, written);
    search.run(&inflections);
    let scored = search.found.into_iter().filter_map(|word| {
        let letters = word.to_lowercase();
        let mut distance = slips::distance(&small, &letters);
        if inflections.contains(&letters) && distance > WRONG_ENDING {
            distance = WRONG_ENDING + (distance - WRONG_ENDING) / 4.0;
        }
        if is_capitalised(&word) != is_capitalised(written) {
            distance += slips::ACCENT;
        }
        // Any English noun has one, so it would be offered for every wrong plural.
        let is_possessive = word.ends_with("'s");
        let cost = distance + f32::from(is_possessive) + RARITY_WEIGHT * rarity(&word, tokenize);
        (distance <= FARTHEST && !speller.inflections().is_rude(&word)).then_some(Candidate {
            word,
            distance,
            cost,
        })
    });
    let mut candidates: Vec<_> = scored.collect();
    candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    candidates
}

/// The true forms of a stem that was given an ending that it does not take, nearest first.
fn other_inflections(speller: &Speller, small: &str) -> Vec<String> {
    let forms = speller.inflections().forms_behind(small).into_iter();
    let mut forms: Vec<_> = forms
        .filter(|form| form.len() <= small.len() + 2 && form.chars().all(is_latin))
        .map(|form| (slips::distance(small, &form), form))
        .collect();
    forms.sort_by(|a, b| a.0.total_cmp(&b.0));
    forms
        .into_iter()
        .take(MOST_INFLECTIONS)
        .map(|(_, form)| form)
        .collect()
}

/// Guesses at a word, of which the real ones are kept.
pub(crate) struct Search<'a> {
    speller: &'a Speller<'a>,
    written: &'a str,
    small: String,
    tried: HashSet<String>,
    budget: usize,
    pub found: Vec<String>,
}

impl<'a> Search<'a> {
    pub fn new(speller: &'a Speller<'a>, written: &'a str) -> Self {
        Self {
            speller,
            written,
            small: written.to_lowercase(),
            tried: HashSet::new(),
            budget: BUDGET,
            found: Vec::new(),
        }
    }

    pub fn guess(&mut self, guesses: impl IntoIterator<Item = String>) {
        for guess in guesses {
            if guess.len() > self.budget {
                return;
            }
            if self.speller.main().trigrams.allows(&guess, &self.small)
                && self.tried.insert(guess.clone())
            {
                self.budget -= guess.len();
                (self.found).extend(self.speller.word_spelt(&guess, self.written));
            }
        }
    }

    /// Tries the likeliest slips first, and goes on only while a better word may be found.
    fn run(&mut self, inflections: &[String]) {
        let (speller, small) = (self.speller, self.small.clone());
        let accented = speller.accented_letters();
        let accents = with_other_accent(&small, accented);
        let sounds = with_other_sound(&small);
        self.guess_names_and_pronouns(&accents);
        self.guess([small.clone()].into_iter().chain(accents.clone()));
        self.guess(sounds.clone());
        self.guess(inflections.iter().cloned());
        self.guess(
            accents
                .iter()
                .flat_map(|guess| with_other_accent(guess, accented)),
        );
        if self.has_found_within(slips::ACCENT) {
            return;
        }
        self.guess(with_other_letter(&small, accented));
        if self.has_found_within(slips::SOUND) {
            return;
        }
        self.guess(
            sounds
                .iter()
                .flat_map(|guess| with_other_accent(guess, accented)),
        );
        self.guess(sounds.iter().flat_map(|guess| with_other_sound(guess)));
    }

    /// These would match too much if they were tried for more than an accent.
    fn guess_names_and_pronouns(&mut self, accents: &[String]) {
        for guess in accents.iter().chain([&self.small]) {
            let name = capitalised(guess);
            if self.speller.has(guess) || self.speller.capitalises_nouns() {
                continue;
            } else if has_pronouns_attached(self.speller, guess) {
                self.found.push(guess.clone());
            } else if self.speller.has(&name) {
                self.found.push(name);
            }
        }
    }

    fn has_found_within(&self, distance: f32) -> bool {
        (self.found.iter())
            .any(|word| slips::distance(&self.small, &word.to_lowercase()) <= distance)
    }
}
