//! What misspelt words are worth: nothing as new words, and no way round the price of worn ones.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use wordlight_rules::{Ruleset, TrackedWord, WordReport, WordStatus};

use super::Skirmish;
use crate::input::Misspelt;

/// One use of a misspelt word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Slip {
    /// Not folded, since a capital may be all that it lacks.
    written: String,
    /// Folded.
    meant: Option<String>,
}

/// An action's words, with the misspelt ones set apart.
pub(super) struct Spelling {
    /// The action with spaces in their place.
    pub well_spelt: String,
    /// The words of that.
    pub sound: WordReport,
    /// Those, and the misspelt words that are worn.
    pub scored: WordReport,
    pub slips: Vec<Slip>,
}

impl Skirmish {
    pub(super) fn read(&self, rules: &Ruleset, text: &str, misspelt: &[Misspelt]) -> Spelling {
        let (mut well_spelt, mut slips, mut worn) = (text.to_owned(), Vec::new(), Vec::new());
        for mut word in rules.read_words(&self.words, text).words {
            let Some(slip) = self.slip_at(rules, text, &word, misspelt) else {
                continue;
            };
            well_spelt.replace_range(bytes(&word), &" ".repeat(bytes(&word).len()));
            if word.status == WordStatus::Overused
                || self.uses_of(&slip) >= rules.words.overused_after
            {
                word.status = WordStatus::Overused;
                worn.push(word);
            }
            slips.push(slip);
        }
        let sound = rules.read_words(&self.words, &well_spelt);
        let mut scored = sound.clone();
        (scored.overused).extend(worn.iter().map(|word| word.word.clone()));
        scored.words.extend(worn);
        scored.words.sort_by_key(|word| word.bytes.start);
        Spelling {
            well_spelt,
            sound,
            scored,
            slips,
        }
    }

    /// A word is misspelt if it is marked now, or was marked earlier in the fight.
    fn slip_at(
        &self,
        rules: &Ruleset,
        text: &str,
        word: &TrackedWord,
        misspelt: &[Misspelt],
    ) -> Option<Slip> {
        if word.status == WordStatus::Ignored {
            return None;
        }
        let written = text.get(bytes(word))?;
        let start = text[..word.bytes.start].chars().count();
        let end = start + written.chars().count();
        let Some(mark) = (misspelt.iter()).find(|mark| mark.start < end && start < mark.end) else {
            return self.slips.iter().find(|it| it.written == written).cloned();
        };
        let last_word = |meant: &str| rules.read_words(&self.words, meant).words.pop();
        Some(Slip {
            written: written.to_owned(),
            meant: (mark.meant.as_deref().and_then(last_word)).map(|word| word.word),
        })
    }

    /// How often the word has been used in this fight, however it was spelt.
    fn uses_of(&self, slip: &Slip) -> u32 {
        let is_same = |it: &&Slip| {
            it.written == slip.written || (it.meant.is_some() && it.meant == slip.meant)
        };
        let spelt_right =
            (self.words.uses()).find(|&(word, _)| slip.meant.as_deref() == Some(word));
        let spelt_wrong = self.slips.iter().filter(is_same).count() as u32;
        spelt_wrong.saturating_add(spelt_right.map_or(0, |(_, uses)| uses))
    }
}

fn bytes(word: &TrackedWord) -> Range<usize> {
    word.bytes.start..word.bytes.end
}
