//! A language's dictionaries, asked as one.

use crate::dictionary::Dictionary;
use crate::inflections::Inflections;
use crate::letters::{capitalised, is_capitalised};

pub(crate) struct Speller<'a> {
    pub language: String,
    dictionaries: Vec<&'a Dictionary>,
}

impl<'a> Speller<'a> {
    pub fn new(language: String, dictionaries: Vec<&'a Dictionary>) -> Option<Self> {
        (!dictionaries.is_empty()).then_some(Self {
            language,
            dictionaries,
        })
    }

    /// Whether any of the dictionaries has the word. A capital never makes a word wrong.
    pub fn has(&self, word: &str) -> bool {
        (self.dictionaries.iter()).any(|dictionary| dictionary.words.check(word))
    }

    /// The fullest dictionary, which suggestions come from.
    pub fn main(&self) -> &Dictionary {
        self.dictionaries[0]
    }

    pub fn inflections(&self) -> &Inflections {
        &self.main().inflections
    }

    pub fn capitalises_nouns(&self) -> bool {
        self.language == "de"
    }

    /// The word that these small letters spell, if any. A noun gets its capital, and where it
    /// could be a noun or not, it follows `written`.
    pub fn word_spelt(&self, letters: &str, written: &str) -> Option<String> {
        let has = |word: &str| self.main().words.check(word);
        if !self.capitalises_nouns() {
            return has(letters).then(|| letters.into());
        }
        let noun = capitalised(letters);
        if is_capitalised(written) {
            let is_noun = || self.inflections().lists(&noun) || !has(letters);
            has(&noun).then(|| {
                if is_noun() {
                    noun.clone()
                } else {
                    letters.into()
                }
            })
        } else if has(letters) {
            Some(letters.into())
        } else {
            // Nearly any letters can be read as some compound noun.
            self.inflections().lists(&noun).then_some(noun)
        }
    }

    /// The letters with accents that the language's own words have.
    pub fn accented_letters(&self) -> &'static str {
        match self.language.as_str() {
            "es" => "áéíóúñü",
            "fr" => "éèêàâçîïôùûë",
            "de" => "äöü",
            "pt" => "áãâàéêíóõôúç",
            "it" => "àèéìòù",
            _ => "",
        }
    }
}
