//! The slips that learners make: how unlikely each is, and the spellings that undo one.

use crate::letters::{is_vowel, unaccented};

pub(crate) const ACCENT: f32 = 0.25;
const DOUBLING: f32 = 0.45;
pub(crate) const SOUND: f32 = 0.6;
const SWAP: f32 = 0.7;
const VOWEL: f32 = 0.8;
const SPARE_LETTER: f32 = 1.0;
pub(crate) const ANY_ONE_LETTER: f32 = 1.2;
const AT_THE_START: f32 = 0.3;

/// Spellings that are taken for each other, either way round.
const CONFUSED: [(&str, &str, f32); 34] = [
    ("", "'", ACCENT),
    ("ss", "ß", ACCENT),
    ("oe", "œ", ACCENT),
    ("ae", "ä", ACCENT),
    ("oe", "ö", ACCENT),
    ("ue", "ü", ACCENT),
    ("s", "ß", DOUBLING),
    ("k", "ck", DOUBLING),
    ("z", "tz", DOUBLING),
    ("", "h", SOUND),
    ("b", "v", SOUND),
    ("c", "k", SOUND),
    ("c", "qu", SOUND),
    ("c", "q", SOUND),
    ("k", "qu", SOUND),
    ("c", "s", SOUND),
    ("c", "z", SOUND),
    ("s", "z", SOUND),
    ("s", "ç", SOUND),
    ("ss", "ç", SOUND),
    ("s", "x", SOUND),
    ("ch", "x", SOUND),
    ("sh", "sch", SOUND),
    ("ti", "ci", SOUND),
    ("ti", "zi", SOUND),
    ("d", "t", SOUND),
    ("f", "ph", SOUND),
    ("f", "v", SOUND),
    ("v", "w", SOUND),
    ("g", "j", SOUND),
    ("g", "gu", SOUND),
    ("i", "y", SOUND),
    ("ll", "y", SOUND),
    ("m", "n", SOUND),
];

/// How unlikely it is that someone who meant `meant` wrote `written`, both in small letters.
pub(crate) fn distance(written: &str, meant: &str) -> f32 {
    let (from, to): (Vec<_>, Vec<_>) = (written.chars().collect(), meant.chars().collect());
    let mut costs = vec![vec![f32::INFINITY; to.len() + 3]; from.len() + 3];
    costs[0][0] = 0.0;
    for (i, (at, _)) in written
        .char_indices()
        .chain([(written.len(), ' ')])
        .enumerate()
    {
        let confusions: Vec<_> = confusions_opening(&written[at..]).collect();
        for (j, (at, _)) in meant.char_indices().chain([(meant.len(), ' ')]).enumerate() {
            let so_far = costs[i][j];
            let mut step = |taken: usize, given: usize, cost: f32| {
                let is_grave_start = i + j == 0 && cost > SOUND;
                let cost = so_far + cost + if is_grave_start { AT_THE_START } else { 0.0 };
                if let Some(best) = costs[i + taken].get_mut(j + given) {
                    *best = best.min(cost);
                }
            };
            if i < from.len() {
                step(1, 0, spare_letter(&from, i));
            }
            if j < to.len() {
                step(0, 1, spare_letter(&to, j));
            }
            if let (Some(&a), Some(&b)) = (from.get(i), to.get(j)) {
                step(1, 1, other_letter(a, b));
            }
            if let ([a, b, ..], [c, d, ..]) = (&from[i..], &to[j..])
                && (a, b) == (d, c)
            {
                step(2, 2, SWAP);
            }
            for &(old, new, cost) in &confusions {
                if meant[at..].starts_with(new) && old.len() < 3 {
                    step(old.chars().count(), new.chars().count(), cost);
                }
            }
        }
    }
    costs[from.len()][to.len()]
}

fn spare_letter(word: &[char], at: usize) -> f32 {
    match word[at] {
        letter if word[..at].last() == Some(&letter) => DOUBLING,
        letter if is_vowel(letter) => VOWEL,
        _ => SPARE_LETTER,
    }
}

fn other_letter(a: char, b: char) -> f32 {
    if a == b {
        0.0
    } else if unaccented(a) == unaccented(b) {
        ACCENT
    } else if is_vowel(a) && is_vowel(b) {
        VOWEL
    } else {
        ANY_ONE_LETTER
    }
}

/// Each spelling that `rest` opens with, what it is taken for, and at what cost.
fn confusions_opening(rest: &str) -> impl Iterator<Item = (&'static str, &'static str, f32)> {
    let both_ways = (CONFUSED.iter()).flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]);
    both_ways.filter(move |(old, ..)| rest.starts_with(old))
}

/// The word with one accent put on, taken off or changed.
pub(crate) fn with_other_accent(word: &str, accented: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for (before, letter, after) in letters_of(word) {
        let base = unaccented(letter);
        let others = accented.chars().filter(|&other| unaccented(other) == base);
        let others = others.chain([base]).filter(|&other| other != letter);
        spellings.extend(others.map(|other| format!("{before}{other}{after}")));
    }
    spellings
}

/// The word with one letter doubled or undoubled, or one sound spelt another way.
pub(crate) fn with_other_sound(word: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for (before, letter, after) in letters_of(word) {
        let rest = &word[before.len()..];
        let respelt = |(old, new, _): (&str, _, _)| [before, new, &rest[old.len()..]].concat();
        spellings.extend(confusions_opening(rest).map(respelt));
        spellings.push(match before.ends_with(letter) {
            true => [before, after].concat(),
            false => format!("{before}{letter}{rest}"),
        });
    }
    spellings
}

/// The word with any one letter dropped, added, changed, or swapped with the next.
pub(crate) fn with_other_letter(word: &str, accented: &str) -> Vec<String> {
    let alphabet = || ('a'..='z').chain(accented.chars());
    let joined = |before: &str, letter: char, after: &str| {
        [before, letter.encode_utf8(&mut [0; 4]), after].concat()
    };
    let mut spellings: Vec<_> = alphabet().map(|new| joined(word, new, "")).collect();
    // From the end, where most slips are, in case the search is cut short.
    for (before, letter, after) in letters_of(word).rev() {
        spellings.push([before, after].concat());
        if let Some((_, next, rest)) = letters_of(after).next() {
            spellings.push(format!("{before}{next}{letter}{rest}"));
        }
        for new in alphabet() {
            spellings.push(joined(before, new, after));
            spellings.push(joined(before, new, &word[before.len()..]));
        }
    }
    spellings
}

fn letters_of(word: &str) -> impl DoubleEndedIterator<Item = (&str, char, &str)> {
    (word.char_indices()).map(|(at, letter)| (&word[..at], letter, &word[at + letter.len_utf8()..]))
}
