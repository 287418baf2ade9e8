//! Which words of an action are new to a battle, and which are worn out.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wordlight_language::{TextSpan, primary_language, words};

use crate::{Ruleset, Step};

named_enum! {
    /// What a word does to a strike.
    WordStatus {
        /// The first use in this battle. It earns a bonus.
        New = "new",
        /// Used before, but not often. It changes nothing.
        Used = "used",
        /// Used too often in earlier actions. It costs a penalty.
        Overused = "overused",
        /// A function word, which never counts.
        Ignored = "ignored",
    }
}

/// One word of an action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TrackedWord {
    /// The word, case-folded and normalised.
    pub word: String,
    /// What it does to the strike.
    pub status: WordStatus,
    /// Where it is in the action, in bytes of UTF-8.
    pub bytes: TextSpan,
    /// Where it is in the action, in UTF-16 code units, as JavaScript and C# count.
    pub utf16: TextSpan,
}

/// The words of an action, set against those of the battle so far.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct WordReport {
    /// The new words in order, each once.
    pub new: Vec<String>,
    /// The overused words in order, once for each use.
    pub overused: Vec<String>,
    /// Every word in order. Numbers and punctuation are not words.
    pub words: Vec<TrackedWord>,
}

impl WordReport {
    /// The two counts that a strike takes, with their words.
    pub fn steps(&self) -> Vec<Step> {
        let count = |label, words: &[String]| {
            let listed = if words.is_empty() {
                "none".to_owned()
            } else {
                words.join(", ")
            };
            Step::new(label, listed, words.len())
        };
        vec![
            count("New words", &self.new),
            count("Overused words", &self.overused),
        ]
    }
}

/// The words that a party has used in one battle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordTracker {
    lang: String,
    uses: BTreeMap<String, u32>,
}

impl WordTracker {
    /// A fresh battle in the language with this BCP 47 tag. A language that the ruleset has no
    /// function words for works too, with every word counting.
    pub fn new(lang: &str) -> Self {
        Self {
            lang: primary_language(lang),
            uses: BTreeMap::new(),
        }
    }

    /// Remembers an action that was taken.
    pub fn record(&mut self, report: &WordReport) {
        for word in report
            .words
            .iter()
            .filter(|word| word.status != WordStatus::Ignored)
        {
            let uses = self.uses.entry(word.word.clone()).or_default();
            *uses = uses.saturating_add(1);
        }
    }

    /// Each word used so far, and how often, in alphabetical order.
    pub fn uses(&self) -> impl Iterator<Item = (&str, u32)> {
        self.uses.iter().map(|(word, &uses)| (word.as_str(), uses))
    }
}

impl Ruleset {
    /// Reads an action against the battle so far. It changes nothing, so it can run on every
    /// keystroke; [`WordTracker::record`] remembers the action once it is taken.
    ///
    /// ```
    /// use wordlight_rules::{Ruleset, WordTracker};
    ///
    /// let rules = Ruleset::default();
    /// let mut battle = WordTracker::new("en");
    /// for action in ["I loose a fire arrow", "I hurl FIRE"] {
    ///     battle.record(&rules.read_words(&battle, action));
    /// }
    /// let report = rules.read_words(&battle, "I hurl the fire spear!");
    /// assert_eq!(report.new, ["spear"]);
    /// assert_eq!(report.overused, ["fire"]);
    /// ```
    pub fn read_words(&self, tracker: &WordTracker, action: &str) -> WordReport {
        let function_words = self.function_words().of(&tracker.lang);
        let is_function_word = |word: &str| function_words.is_some_and(|list| list.contains(word));
        let mut report = WordReport::default();
        let mut seen = BTreeSet::new();
        for word in words(action, &tracker.lang, is_function_word) {
            let status = match tracker.uses.get(&word.folded) {
                _ if is_function_word(&word.folded) => WordStatus::Ignored,
                Some(&uses) if uses >= self.words.overused_after => WordStatus::Overused,
                None if seen.insert(word.folded.clone()) => WordStatus::New,
                _ => WordStatus::Used,
            };
            match status {
                WordStatus::New => report.new.push(word.folded.clone()),
                WordStatus::Overused => report.overused.push(word.folded.clone()),
                WordStatus::Used | WordStatus::Ignored => {}
            }
            report.words.push(TrackedWord {
                word: word.folded,
                status,
                bytes: word.bytes,
                utf16: word.utf16,
            });
        }
        report
    }
}
