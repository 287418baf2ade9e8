//! The standard judge's reader. Its model reads worked examples, the situation, the action, and
//! then the start of a verdict that it never writes.

use std::ops::Range;
use std::path::Path;

use wordlight_language::word_ranges;
use wordlight_rules::Harm;

use super::shelf::Shelf;
use super::tokens::{self, Tokens, Vocabulary};
use super::{Reading, noun};
use crate::embedded::text::{Text, Word, tidy};
use crate::embedded::vectors::{mean, normalise};
use crate::model::{Model, fingerprint};
use crate::size::STANDARD_SHAPE as SHAPE;
use crate::{Attempt, Enemy, JudgeError, ModelFiles, Size};

/// Worked examples, which set the model thinking about the right things. A head is fitted to them.
const EXAMPLES: &str = include_str!("../../../data/examples.txt");
const QUESTIONS: &str = "\nMeans: ?\nEffect:";
/// The tokens of the questions whose states are used: the action's line end, and the two colons.
const ASKING: [usize; 3] = [0, 2, 5];
/// The first tap shows best how an action is worded, and the later ones what it means.
const FIRST_TAP_OF_MEANING: usize = 1;

/// One for each token.
type States = Vec<Vec<f32>>;

pub(in crate::embedded) struct Decoder {
    pub(super) vocabulary: Vocabulary,
    pub(super) shelf: Shelf,
    model: Model,
    examples: Vec<u32>,
    questions: Vec<u32>,
}

/// A word in a sentence, and what might stand in its place.
pub(in crate::embedded) struct Swap<'a> {
    pub before: &'a str,
    pub candidates: &'a [String],
    pub after: &'a str,
}

impl Decoder {
    pub(super) fn load(files: &ModelFiles, cache_dir: &Path) -> Result<Self, JudgeError> {
        let vocabulary = Vocabulary::load(&files.tokenizer)?;
        let lines: String = EXAMPLES.lines().flat_map(|line| [line, "\n"]).collect();
        let examples = vocabulary.tokens(&lines, usize::MAX)?.ids;
        Ok(Self {
            model: Model::load(SHAPE, &files.weights, &examples, cache_dir)?,
            questions: vocabulary.ids(QUESTIONS)?,
            shelf: Shelf::default(),
            vocabulary,
            examples,
        })
    }

    pub fn identity(&self) -> String {
        let prompt = fingerprint(self.examples.iter().chain(&self.questions));
        format!("{} {:?} {prompt}", Size::Standard.revision(), SHAPE.taps)
    }

    pub(super) fn read(
        &mut self,
        attempt: &Attempt,
        actions: &[&Text],
    ) -> Result<Vec<Reading>, JudgeError> {
        let read = self.read_actions(attempt, actions, self.questions.len())?;
        let reading = |((tokens, states), text): ((Tokens, States), &&Text)| {
            let (action, questions) = states.split_at(tokens.ids.len());
            let summaries = [
                vec![mean(action)],
                ASKING.map(|at| questions[at].clone()).into(),
            ]
            .concat();
            let views = summaries
                .iter()
                .flat_map(|state| state.chunks(SHAPE.width).skip(FIRST_TAP_OF_MEANING));
            Reading {
                views: views.map(<[f32]>::to_vec).collect(),
                clues: Vec::new(),
                words: words(text, &tokens, &states),
            }
        };
        Ok(read.into_iter().zip(actions).map(reading).collect())
    }

    /// Only the summaries of the texts' words, for which no questions need be read.
    pub fn read_words(
        &mut self,
        attempt: &Attempt,
        texts: &[&Text],
    ) -> Result<Vec<Vec<Option<Vec<f32>>>>, JudgeError> {
        let read = self.read_actions(attempt, texts, 1)?;
        Ok(read
            .iter()
            .zip(texts)
            .map(|((tokens, states), text)| words(text, tokens, states))
            .collect())
    }

    /// A summary of each candidate where it would stand, for as many as `budget` has tokens.
    pub fn read_swaps(
        &mut self,
        attempt: &Attempt,
        swap: &Swap,
        budget: &mut usize,
    ) -> Result<Vec<Vec<f32>>, JudgeError> {
        let gap = |is_spaced: bool| if is_spaced { " " } else { "" };
        let (before, after) = (tidy(swap.before), tidy(swap.after));
        let after = after.trim_end_matches('.');
        let mut trunk = self.situation(attempt)?;
        trunk.extend(
            self.vocabulary
                .ids(&format!("{}{before}", gap(!before.is_empty())))?,
        );
        let is_spaced = !after.is_empty() && swap.after.starts_with(char::is_whitespace);
        let next_end = word_ranges(after).next().map(|next| next.end);
        let next = &after[..next_end.unwrap_or(after.len())];
        let mut next = self.vocabulary.ids(&format!("{}{next}", gap(is_spaced)))?;
        next.extend(next_end.is_none().then_some(self.questions[0]));
        let gap = gap(before.is_empty() || swap.before.ends_with(char::is_whitespace));
        let mut branches = Vec::new();
        for candidate in swap.candidates {
            let mut branch = self.vocabulary.ids(&format!("{gap}{candidate}"))?;
            branch.extend(&next);
            let Some(left) = budget.checked_sub(branch.len()) else {
                break;
            };
            *budget = left;
            branches.push(branch);
        }
        if branches.is_empty() {
            return Ok(Vec::new());
        }
        let summary =
            |states: &States| word(states, 0..states.len() - next.len(), states.len() - 1);
        Ok(self
            .states(&trunk, &branches)?
            .iter()
            .map(summary)
            .collect())
    }

    pub(super) fn read_enemy(&mut self, enemy: &Enemy) -> Result<Vec<Vec<f32>>, JudgeError> {
        let mut trunk = self.through(enemy)?;
        trunk.extend(self.vocabulary.ids("Effect of")?);
        let branches = Harm::ALL
            .iter()
            .map(|&harm| self.vocabulary.ids(&format!(" {}:", noun(harm))));
        let branches = branches.collect::<Result<Vec<_>, _>>()?;
        Ok(self
            .states(&trunk, &branches)?
            .into_iter()
            .filter_map(|mut states| states.pop())
            .collect())
    }

    /// Each action's tokens, with their states and those of the first `asked` tokens of the questions.
    fn read_actions(
        &mut self,
        attempt: &Attempt,
        actions: &[&Text],
        asked: usize,
    ) -> Result<Vec<(Tokens, States)>, JudgeError> {
        let tokens = actions.iter().map(|text| {
            self.vocabulary
                .tokens(&format!(" {}", text.plain), tokens::ACTION)
        });
        let tokens = tokens.collect::<Result<Vec<_>, _>>()?;
        let branches: Vec<_> = tokens
            .iter()
            .map(|tokens| [&tokens.ids, &self.questions[..asked]].concat())
            .collect();
        let states = self.states(&self.situation(attempt)?, &branches)?;
        Ok(tokens.into_iter().zip(states).collect())
    }

    /// The prompt as far as the enemy's line.
    fn through(&self, enemy: &Enemy) -> Result<Vec<u32>, JudgeError> {
        let line = format!(
            "Enemy: {}\n",
            tidy(&format!("{}. {}", enemy.name, enemy.description))
        );
        Ok([
            self.examples.clone(),
            self.vocabulary.tokens(&line, tokens::ENEMY)?.ids,
        ]
        .concat())
    }

    /// The prompt as far as the action.
    fn situation(&self, attempt: &Attempt) -> Result<Vec<u32>, JudgeError> {
        let mut prompt = self.through(&attempt.case.enemy)?;
        if let Some(scene) = &attempt.scene {
            prompt.extend(
                self.vocabulary
                    .tokens(&format!("Place: {}\n", tidy(scene)), tokens::SCENE)?
                    .ids,
            );
        }
        let hero = &attempt.case.hero;
        let items = if hero.items.is_empty() {
            "nothing".to_owned()
        } else {
            hero.items.join(", ")
        };
        let line = tidy(&format!("{} with {items}", hero.class)) + ":";
        prompt.extend(self.vocabulary.tokens(&line, tokens::HERO)?.ids);
        Ok(prompt)
    }

    /// For each branch, each token's state.
    fn states(&mut self, trunk: &[u32], branches: &[Vec<u32>]) -> Result<Vec<States>, JudgeError> {
        let read = |branches: &[Vec<u32>]| self.model.read(trunk, branches);
        let by_token = |mut states: Vec<f32>| {
            states.chunks_mut(SHAPE.width).for_each(normalise);
            states
                .chunks(SHAPE.state_width())
                .map(<[f32]>::to_vec)
                .collect()
        };
        Ok(self
            .shelf
            .states(trunk, branches, SHAPE.state_width(), read)?
            .into_iter()
            .map(by_token)
            .collect())
    }
}

fn words(text: &Text, tokens: &Tokens, states: &[Vec<f32>]) -> Vec<Option<Vec<f32>>> {
    // The prompt has a space before the action.
    let covering = |word: &Word| tokens.covering(&(word.plain.start + 1..word.plain.end + 1));
    let summary = |(at, own)| {
        let next = text.words.get(at + 1).and_then(covering);
        let ahead = next.map_or(tokens.ids.len(), |next| next.end - 1);
        Some(word(states, covering(own)?, ahead))
    };
    text.words.iter().enumerate().map(summary).collect()
}

/// Both ends of a word, and both of the next, which ends at `ahead`. The model never looks ahead,
/// so often only the next word shows this one to be wrong, as in "el ropa".
fn word(states: &[Vec<f32>], own: Range<usize>, ahead: usize) -> Vec<f32> {
    let tokens = [own.start, own.end - 1, own.end, ahead];
    tokens.map(|token| &states[token][..SHAPE.width]).concat()
}
