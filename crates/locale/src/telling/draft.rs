//! An action that is still being written, and whom it names.

use wordlight_core::{Draft, Foe, Refusal};
use wordlight_language::fold;

use super::Teller;

impl Teller<'_> {
    /// The length and the words of an action that is still being written.
    pub fn draft(&self, text: &str) -> Result<Draft, Refusal> {
        let draft = self.game.preview(text)?;
        Ok(Draft {
            named_foes: self.named_foes(&self.game.skirmish()?.foes, text),
            ..draft
        })
    }

    /// An enemy goes by the last word of its name, as "wolf" for a Corrupted Wolf. With its number
    /// too, it is told apart from its like.
    fn named_foes(&self, foes: &[Foe], text: &str) -> Vec<usize> {
        let written = self.split(text);
        let is_written = |run: &[String]| written.windows(run.len()).any(|words| words == run);
        let closeness = |foe: &Foe| {
            let name = self.split(&self.name(&foe.name));
            let noun = name
                .iter()
                .rposition(|word| word.contains(char::is_alphabetic));
            let Some(noun) = noun.filter(|_| foe.is_standing()) else {
                return 0;
            };
            (noun..name.len())
                .take_while(|&end| is_written(&name[noun..=end]))
                .count()
                .min(2)
        };
        let closeness: Vec<_> = foes.iter().map(closeness).collect();
        let closest = closeness.iter().copied().max().filter(|&most| most > 0);
        (0..foes.len())
            .filter(|&foe| Some(closeness[foe]) == closest)
            .collect()
    }

    fn split(&self, text: &str) -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        words
            .filter(|word| !word.is_empty())
            .map(|word| fold(word, self.pack.tag()))
            .collect()
    }
}
