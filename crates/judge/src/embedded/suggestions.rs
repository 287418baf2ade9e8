//! Chooses what to write in place of a wrong word, by reading each candidate where it would stand.

use std::ops::Range;

use super::head::{Head, Part};
use super::reader::{Reader, Swap};
use super::vectors::best;
use crate::{Attempt, JudgeError};

/// The most tokens of candidates that are read for one action.
const MOST_TOKENS: usize = 64;
/// A candidate is safe when the logit of its being wrong is under this...
const SAFE: f32 = -0.5;
/// ...and under every other's by this much.
const LEAD: f32 = 0.75;
/// How much the logarithm of its place in the list adds to that logit, among a real word's forms...
pub(super) const FORMS: f32 = 0.35;
/// ...and among spellings, where the head cannot tell which of several nouns was meant.
pub(super) const SPELLINGS: f32 = 1.5;

pub(super) struct Chooser<'a> {
    attempt: &'a Attempt,
    reader: &'a mut Reader,
    head: &'a Head,
    tokens_left: usize,
}

impl<'a> Chooser<'a> {
    pub fn new(attempt: &'a Attempt, reader: &'a mut Reader, head: &'a Head) -> Self {
        Self {
            attempt,
            reader,
            head,
            tokens_left: MOST_TOKENS,
        }
    }

    /// The candidate that is safe to put at `range` of the action. They come likeliest first.
    pub fn choose(
        &mut self,
        range: &Range<usize>,
        candidates: &[String],
        place_weight: f32,
    ) -> Result<Option<String>, JudgeError> {
        let Reader::Standard(decoder) = self.reader else {
            return Ok(None);
        };
        let action = &self.attempt.case.action;
        let swap = Swap {
            before: &action[..range.start],
            candidates,
            after: &action[range.end..],
        };
        let words = decoder.read_swaps(self.attempt, &swap, &mut self.tokens_left)?;
        let faults: Vec<_> = words
            .iter()
            .map(|word| self.head.apply(Part::Grammar, word)[0])
            .collect();
        Ok(safest(&faults, place_weight).map(|at| candidates[at].clone()))
    }
}

fn safest(faults: &[f32], place_weight: f32) -> Option<usize> {
    let doubt = |at: usize| faults[at] + place_weight * (at as f32).ln_1p();
    let safest = best(0..faults.len(), |at| -doubt(at))?;
    let mut others = (0..faults.len()).filter(|&at| at != safest);
    (doubt(safest) < SAFE && others.all(|at| doubt(at) >= doubt(safest) + LEAD)).then_some(safest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_candidate_is_shown_only_if_it_reads_as_right_and_clearly_best() {
        assert_eq!(safest(&[-3.0, -2.2, 1.0], FORMS), Some(0));
        assert_eq!(safest(&[-2.0, 0.0, -4.0], FORMS), Some(2));
        assert_eq!(safest(&[-3.0, -3.2], FORMS), None);
        assert_eq!(safest(&[-0.2, 4.0], FORMS), None);
        assert_eq!(safest(&[], FORMS), None);
    }

    #[test]
    fn a_far_spelling_does_not_win_by_being_grammatical() {
        assert_eq!(safest(&[-2.0, 0.0, -4.0], SPELLINGS), None);
    }
}
