//! Right words that the dictionaries leave out: those that anyone may coin by rule, and spellings
//! that keyboards or house styles allow.

use crate::inflections::SHORT_WORD;
use crate::letters::{capitalised, is_capitalised, is_vowel, unaccented};
use crate::speller::Speller;

const SPANISH_PRONOUNS: [&str; 11] = [
    "me", "te", "se", "nos", "os", "le", "les", "lo", "los", "la", "las",
];
/// Diminutives, blows and superlatives, less their last vowel.
const SPANISH_SUFFIXES: [&str; 7] = ["it", "cit", "ecit", "ill", "az", "ot", "ísim"];
const PORTUGUESE_SUFFIXES: [&str; 3] = ["inh", "zinh", "íssim"];
const GERMAN_JOINTS: [&str; 6] = ["", "s", "es", "n", "en", "er"];
/// Shorter words turn up inside misspellings by chance.
const SHORTEST_PART: usize = 4;

/// Whether the word is right, however near it is to another.
pub(crate) fn is_regular(speller: &Speller, word: &str) -> bool {
    match speller.language.as_str() {
        "en" => speller.has(&word.replace("iz", "is")),
        "fr" => speller.has(&word.replace("oe", "œ")),
        "es" => {
            has_pronouns_attached(speller, word) || has_suffix(speller, word, &SPANISH_SUFFIXES)
        }
        "pt" => has_suffix(speller, word, &PORTUGUESE_SUFFIXES),
        "de" => is_bare_german_verb(speller, word) || has_german_particle(speller, word),
        _ => false,
    }
}

/// Whether the word is two others joined, in a language that joins words freely.
pub(crate) fn is_compound(speller: &Speller, word: &str, is_name: impl Fn(&str) -> bool) -> bool {
    let joints = match speller.language.as_str() {
        "de" => &GERMAN_JOINTS[..],
        "en" => &[""],
        _ => &[],
    };
    let is_part =
        |part: &str| part.chars().count() >= SHORTEST_PART && (is_name(part) || speller.has(part));
    let mut splits = (1..word.len()).filter_map(|at| word.split_at_checked(at));
    splits.any(|(first, last)| {
        let in_case = |part| match is_capitalised(word) {
            true => capitalised(part),
            false => part.into(),
        };
        let mut firsts = joints.iter().filter_map(|joint| first.strip_suffix(joint));
        firsts.any(is_part) && is_part(&in_case(last))
    })
}

/// Whether the word is a Spanish verb and its pronouns, with an accent just where it needs one.
pub(crate) fn has_pronouns_attached(speller: &Speller, word: &str) -> bool {
    let once = less_a_pronoun(word);
    let is_infinitive = |verb: &str| verb.ends_with('r') && speller.has(verb);
    let keeps_its_stress = |verb: &str| {
        let Some((_, after)) = verb.split_once(['á', 'é', 'í', 'ó', 'ú']) else {
            return false;
        };
        let plain: String = verb.chars().map(without_acute).collect();
        let is_stressed_last = verb.ends_with(['r', 'd']) || syllables(&plain) == 1;
        let after = syllables(after.trim_start_matches(['i', 'u']));
        after == usize::from(!is_stressed_last)
            && after + syllables(&word[verb.len()..]) >= 2
            && speller.has(&plain)
    };
    let twice = once.clone().flat_map(less_a_pronoun);
    speller.language == "es"
        && (once.clone().any(is_infinitive) || once.chain(twice).any(keeps_its_stress))
}

/// A verb may drop its last `e`, as in `schäm dich`.
fn is_bare_german_verb(speller: &Speller, word: &str) -> bool {
    (["e", "en", "st"].iter()).all(|ending| speller.has(&[word, ending].concat()))
}

/// Such as `wegfliegst` and `wegzulocken`.
fn has_german_particle(speller: &Speller, word: &str) -> bool {
    let mut splits = (2..=SHORT_WORD).filter_map(|at| word.split_at_checked(at));
    splits.any(|(particle, rest)| {
        let is_verb = |verb: &str| verb.len() > SHORTEST_PART && speller.has(verb);
        speller.has(particle) && (is_verb(rest) || rest.strip_prefix("zu").is_some_and(is_verb))
    })
}

fn less_a_pronoun(word: &str) -> impl Iterator<Item = &str> + Clone {
    (SPANISH_PRONOUNS.iter()).filter_map(move |pronoun| word.strip_suffix(pronoun))
}

fn has_suffix(speller: &Speller, word: &str, suffixes: &[&str]) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let bases = suffixes.iter().filter_map(|suffix| {
        let last = if *suffix == "ot" {
            ['a', 'e']
        } else {
            ['a', 'o']
        };
        singular.strip_suffix(last)?.strip_suffix(suffix)
    });
    let respelt = |base: &str| {
        let changes = [("qu", "c"), ("gu", "g"), ("c", "z"), ("on", "ón"), ("", "")];
        changes.map(|(new, old)| Some([base.strip_suffix(new)?, old].concat()))
    };
    (bases.flat_map(respelt).flatten())
        .filter(|base| base.len() >= 3)
        .any(|base| (["", "o", "a", "e"].iter()).any(|last| speller.has(&[&base, *last].concat())))
}

fn without_acute(letter: char) -> char {
    if "áéíóú".contains(letter) {
        unaccented(letter)
    } else {
        letter
    }
}

fn syllables(letters: &str) -> usize {
    let vowels = letters.split(|letter| !is_vowel(letter));
    vowels.filter(|run| !run.is_empty()).count()
}
