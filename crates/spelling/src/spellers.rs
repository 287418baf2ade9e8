//! The dictionaries of a folder, each loaded when it is first needed.

use std::collections::HashMap;
use std::path::PathBuf;

use wordlight_language::primary_language;

use crate::candidates::Tokenize;
use crate::dictionary::{Dictionary, DictionaryError};
use crate::marks::{self, Misspelling};
use crate::near_forms::near_forms;
use crate::speller::Speller;
use crate::standards::dictionaries_for;

/// The dictionaries of a folder, each loaded when it is first needed.
pub struct Spellers {
    folder: PathBuf,
    loaded: HashMap<&'static str, Dictionary>,
}

impl Spellers {
    /// The languages that are checked.
    pub const LANGUAGES: [&str; 6] = ["en", "es", "fr", "de", "pt", "it"];

    /// Reads nothing yet. Each dictionary is a folder such as `en-gb`, with `index.aff` and `index.dic`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            loaded: HashMap::new(),
        }
    }

    /// Loads a language's dictionaries, if it has any, so that its first check need not.
    pub fn prepare(&mut self, lang: &str) -> Result<(), DictionaryError> {
        for name in dictionaries_for(lang) {
            if !self.loaded.contains_key(name) {
                let dictionary = Dictionary::load(&self.folder.join(name))?;
                self.loaded.insert(name, dictionary);
            }
        }
        Ok(())
    }

    /// The misspelt words of `text` in order, or `None` if `lang` is not checked. No word of a
    /// `known` text is marked, and at most ten words are.
    pub fn check(
        &mut self,
        text: &str,
        lang: &str,
        known: &[&str],
        tokenize: Tokenize,
    ) -> Result<Option<Vec<Misspelling>>, DictionaryError> {
        let speller = self.speller(lang)?;
        Ok(speller.map(|speller| marks::find(&speller, text, known, tokenize)))
    }

    /// Up to twelve other words that a learner who wrote this real word may have meant, likeliest
    /// first, and with its capital if it has one.
    pub fn near_forms(
        &mut self,
        word: &str,
        lang: &str,
        tokenize: Tokenize,
    ) -> Result<Vec<String>, DictionaryError> {
        let speller = self.speller(lang)?;
        Ok(speller.map_or_else(Vec::new, |speller| near_forms(&speller, word, tokenize)))
    }

    fn speller(&mut self, lang: &str) -> Result<Option<Speller<'_>>, DictionaryError> {
        self.prepare(lang)?;
        let names = dictionaries_for(lang);
        let dictionaries = names.iter().map(|name| &self.loaded[name]).collect();
        Ok(Speller::new(primary_language(lang), dictionaries))
    }
}
