//! The words of the story, each filed under a sense that every pack shares.

mod pieces;
mod search;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use wana_kana::{ConvertJapanese, IsJapaneseStr};

pub use self::pieces::Piece;
use crate::files;

pub(crate) const FILE: &str = "glossary.tsv";

/// Only a glossary that is asked for is read.
static GLOSSARIES: LazyLock<Vec<(String, OnceLock<Glossary>)>> = LazyLock::new(|| {
    let unread = |tag| (tag, OnceLock::new());
    files::tags().into_iter().map(unread).collect()
});

/// A line of a pack's `glossary.tsv`.
#[derive(Deserialize)]
pub(crate) struct Row {
    pub sense: String,
    pub word: String,
    #[serde(default)]
    pub reading: String,
    /// Parted by `;`, each perhaps with its reading after `=`.
    #[serde(default)]
    pub forms: String,
}

/// One sense of one word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// What it means, as every pack names that: `burn (v)`.
    pub sense: String,
    /// The word as a dictionary gives it.
    pub word: Term,
    /// The other ways in which the story writes it.
    pub forms: Vec<Term>,
}

/// A word as it is written and read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    /// As it is written.
    pub text: String,
    /// As it is read, where its script is not Latin.
    pub reading: Option<String>,
}

impl Term {
    fn new(text: &str, reading: &str) -> Self {
        let text = text.trim().to_owned();
        let reading = Some(reading.trim()).filter(|reading| !reading.is_empty());
        let reading = reading.or(text.as_str().is_kana().then_some(&text));
        Self {
            reading: reading.map(str::to_owned),
            text,
        }
    }

    /// Its reading in Latin letters.
    pub fn romanised(&self) -> Option<String> {
        let reading = self.reading.as_deref()?;
        Some(match reading.is_kana() {
            true => reading.to_romaji(),
            false => reading.to_owned(),
        })
    }

    /// The kana for a word that is written with kanji.
    pub fn kana(&self) -> Option<&str> {
        let is_needed = |reading: &&str| reading.is_kana() && !self.text.as_str().is_kana();
        self.reading.as_deref().filter(is_needed)
    }

    /// Whether it only describes a sense that the language has no word for: `(topic marker)`.
    pub fn is_description(&self) -> bool {
        self.text.starts_with(['(', '（'])
    }
}

impl Entry {
    /// Its kind of word: the `adj` of `light (adj: not heavy)`.
    pub fn kind(&self) -> &str {
        self.label().split(':').next().unwrap_or_default()
    }

    /// Which meaning of the English word it is: the `not heavy` of `light (adj: not heavy)`.
    pub fn qualifier(&self) -> Option<&str> {
        Some(self.label().split_once(':')?.1.trim())
    }

    fn label(&self) -> &str {
        let label = self.sense.rsplit_once('(').unwrap_or_default().1;
        label.trim_end_matches(')')
    }

    fn terms(&self) -> impl Iterator<Item = &Term> {
        [&self.word].into_iter().chain(&self.forms)
    }
}

impl From<Row> for Entry {
    fn from(row: Row) -> Self {
        let forms = row.forms.split(';').filter(|form| !form.trim().is_empty());
        let forms = forms.map(|form| {
            let (text, reading) = form.split_once('=').unwrap_or((form, ""));
            Term::new(text, reading)
        });
        Self {
            word: Term::new(&row.word, &row.reading),
            forms: forms.collect(),
            sense: row.sense,
        }
    }
}

/// The glossary of one pack.
pub struct Glossary {
    entries: Vec<Entry>,
    by_sense: HashMap<String, Vec<usize>>,
    /// By the [`key`] of each of their terms.
    by_term: HashMap<String, Vec<usize>>,
    /// In characters.
    longest_term: usize,
}

impl Glossary {
    /// The glossary for a language, if it has a pack.
    pub fn of(lang: &str) -> Option<&'static Self> {
        let (tag, glossary) = files::choose(GLOSSARIES.iter(), |(tag, _)| tag, lang)?;
        Some(glossary.get_or_init(|| Self::new(files::rows(tag, FILE).into_iter().flatten())))
    }

    pub(crate) fn new(rows: impl IntoIterator<Item = Row>) -> Self {
        let entries: Vec<_> = rows.into_iter().map(Entry::from).collect();
        let (mut by_sense, mut by_term) = (HashMap::new(), HashMap::new());
        let file = |index: &mut HashMap<String, Vec<usize>>, key, place| {
            let places = index.entry(key).or_default();
            if places.last() != Some(&place) {
                places.push(place);
            }
        };
        for (place, entry) in entries.iter().enumerate() {
            file(&mut by_sense, entry.sense.clone(), place);
            for term in entry.terms().filter(|term| !term.is_description()) {
                file(&mut by_term, key(&term.text), place);
            }
        }
        let lengths = by_term.keys().map(|term| term.chars().count());
        Self {
            longest_term: lengths.max().unwrap_or_default(),
            entries,
            by_sense,
            by_term,
        }
    }

    /// Every entry, in the file's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// This language's words for a sense, the usual one first.
    pub fn words_for(&self, sense: &str) -> impl Iterator<Item = &Entry> {
        self.at(self.by_sense.get(sense))
    }

    /// The entries that a written word may belong to, each with its term for that word. Those that
    /// match its capitals come first.
    pub fn look_up(&self, written: &str) -> Vec<(&Entry, &Term)> {
        let wanted = key(written);
        let mut found: Vec<_> = (self.at(self.by_term.get(&wanted)))
            .filter_map(|entry| Some((entry, entry.terms().find(|it| key(&it.text) == wanted)?)))
            .collect();
        found.sort_by_key(|(_, term)| term.text != written);
        found
    }

    /// A phrase in Latin letters, if its script has readings and the glossary knows all of it.
    pub fn reading_of(&self, phrase: &str) -> Option<String> {
        let pieces = self.pieces(phrase, &[]).into_iter();
        let words = pieces.filter(|piece| piece.text.contains(char::is_alphabetic));
        let readings = words.map(|word| self.look_up(word.text).first()?.1.romanised());
        Some(readings.collect::<Option<Vec<_>>>()?.join(" "))
    }

    fn at<'a>(&'a self, places: Option<&'a Vec<usize>>) -> impl Iterator<Item = &'a Entry> {
        (places.into_iter().flatten()).map(|&place| &self.entries[place])
    }
}

fn key(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}
