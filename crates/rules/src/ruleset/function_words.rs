//! The words that never count, such as "the".

use std::collections::{BTreeMap, BTreeSet};

use wordlight_language::fold;

use super::tables::WordRules;

/// A ruleset's function words by language, folded as an action's words are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FunctionWords(BTreeMap<String, BTreeSet<String>>);

impl FunctionWords {
    pub fn new(rules: &WordRules) -> Self {
        let folded = |(lang, list): (&String, &String)| {
            let words = list.split_whitespace().map(|word| fold(word, lang));
            (lang.clone(), words.collect())
        };
        Self(rules.function_words.iter().map(folded).collect())
    }

    pub fn of(&self, lang: &str) -> Option<&BTreeSet<String>> {
        self.0.get(lang)
    }
}
