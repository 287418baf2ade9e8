//! An action that is still being written, and whom it names.

use wordlight_core::{Draft, Foe, Misspelt, Refusal};
use wordlight_language::{fold, word_ranges};
use wordlight_rules::WordTracker;

use super::Teller;
use crate::pack::Noun;

impl Teller<'_> {
    /// The length and the words of an action that is still being written.
    pub fn draft(&self, text: &str) -> Result<Draft, Refusal> {
        self.draft_misspelt(text, &[])
    }

    /// Like [`Teller::draft`], where some of the words are known to be misspelt.
    pub fn draft_misspelt(&self, text: &str, misspelt: &[Misspelt]) -> Result<Draft, Refusal> {
        let draft = self.game.preview_misspelt(text, misspelt)?;
        Ok(Draft {
            named_foes: self.named_foes(&self.game.skirmish()?.foes, text),
            ..draft
        })
    }

    /// The enemy that an action goes to: `target` if the text names it or nobody, and else the one that it names.
    pub fn aimed_at(&self, target: usize, text: &str) -> usize {
        let picks = self.game.book().content().aims.names_pick_target;
        let Some(foes) = self
            .game
            .skirmish()
            .ok()
            .filter(|_| picks)
            .map(|it| &it.foes)
        else {
            return target;
        };
        let (named, written) = (self.named_foes(foes, text), self.split(text));
        // "The bandit" is named beside "the corrupted wolf", though less fully.
        let is_named_too = foes.get(target).is_some_and(|foe| {
            self.closeness(foe, &written) > 0 && named.iter().all(|&it| foes[it].kind != foe.kind)
        });
        let other = named
            .first()
            .filter(|_| !is_named_too && !named.contains(&target));
        other.map_or(target, |&foe| foe)
    }

    /// The standing enemies that a text names most fully.
    fn named_foes(&self, foes: &[Foe], text: &str) -> Vec<usize> {
        let written = self.split(text);
        let closeness: Vec<_> = foes
            .iter()
            .map(|foe| self.closeness(foe, &written))
            .collect();
        let closest = closeness.iter().copied().max().filter(|&most| most > 0);
        (0..foes.len())
            .filter(|&foe| Some(closeness[foe]) == closest)
            .collect()
    }

    /// How many words of an enemy's name are written, if any of them can stand for it. Its number
    /// counts straight after one, and tells it apart from its like.
    fn closeness(&self, foe: &Foe, written: &[String]) -> usize {
        let name = self.written().opponent(&foe.name);
        let kind = self.written().enemy(&foe.kind);
        let (mut words, mut nouns) = (self.name_words(&kind.text), self.nouns(&kind));
        if foe.is_boss() {
            nouns.extend(self.nouns(&name));
        }
        words.extend(nouns.iter().cloned());
        words.sort();
        words.dedup();
        let is_written = |word: &String| written.contains(word);
        if !foe.is_standing() || !nouns.iter().any(is_written) {
            return 0;
        }
        let number = self.split(&name.text).pop();
        let number = number.filter(|last| last.chars().all(char::is_numeric));
        let has_number = (written.windows(2))
            .any(|pair| words.contains(&pair[0]) && Some(&pair[1]) == number.as_ref());
        words.iter().filter(|word| is_written(word)).count() + usize::from(has_number)
    }

    /// The words that can stand for a name. There is no telling which word of a designer's is its noun.
    fn nouns(&self, name: &Noun) -> Vec<String> {
        (name.attribute("words")).map_or_else(|| self.name_words(&name.text), |it| self.split(it))
    }

    /// A name without such words as "of" and "the".
    pub(super) fn name_words(&self, name: &str) -> Vec<String> {
        let unused = WordTracker::new(self.game.lang());
        let words = self.game.book().rules().read_words(&unused, name).new;
        words.iter().flat_map(|word| self.split(word)).collect()
    }

    /// Folded words and numbers. A possessive is its owner: "wolf's" is "wolf".
    fn split(&self, text: &str) -> Vec<String> {
        let folded = fold(text, self.game.lang());
        let words = word_ranges(&folded).map(|range| folded[range].trim_end_matches("'s"));
        words
            .flat_map(|word| word.split('\''))
            .map(str::to_owned)
            .collect()
    }
}
