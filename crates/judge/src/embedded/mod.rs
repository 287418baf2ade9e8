//! The judge that runs on this machine.

mod clues;
mod description;
mod fit;
mod head;
mod lexicon;
mod means;
mod prompt;
mod reader;
mod repeats;
mod verdict;

use std::collections::HashMap;
use std::path::Path;

use wordlight_rules::{Harm, Judgement};

use crate::{Case, JudgeError, ModelFiles, Size};
pub use fit::{Labelled, fit_head};
use head::Head;
use means::Means;
use reader::Reader;

/// Guesses are a few bytes each, and there is one for every pause in a player's typing.
const GUESSES_KEPT: usize = 10_000;

/// Judges actions from a small language model's hidden states.
pub struct EmbeddedJudge {
    reader: Reader,
    head: Head,
    /// The probe's guesses about texts already read, by fingerprint.
    guesses: HashMap<String, Vec<f32>>,
}

impl EmbeddedJudge {
    /// Loads the model. The first time, it is quantised into `cache_dir`.
    pub fn load(size: Size, files: &ModelFiles, cache_dir: &Path) -> Result<Self, JudgeError> {
        let reader = Reader::load(size, files, cache_dir)?;
        let head = Head::from_bytes(Head::bundled(size), &reader.identity());
        let head = head.map_err(|cause| JudgeError::model(&files.tokenizer, cause))?;
        Ok(Self {
            reader,
            head,
            guesses: HashMap::new(),
        })
    }

    /// Reads the situation now, so that judging an action in it later is quicker.
    /// The case's action is not looked at.
    pub fn prepare(&mut self, case: &Case) -> Result<(), JudgeError> {
        case.check_situation()?;
        let situation = self.reader.prompter.situation(case)?;
        self.reader.model.read(&situation).map(drop)
    }

    /// Judges the action. The same case always gets the same judgement, and at once the second time.
    pub fn judge(&mut self, case: &Case) -> Result<Judgement, JudgeError> {
        case.check()?;
        let means = Means::of(&case.action, case);
        let text = self
            .reader
            .prompter
            .case(case, means.harms.first().copied())?;
        let fingerprint = text.fingerprint();
        if !self.guesses.contains_key(&fingerprint) {
            if self.guesses.len() == GUESSES_KEPT {
                self.guesses.clear();
            }
            let guesses = self.head.probe.apply(&self.reader.features(&text)?);
            self.guesses.insert(fingerprint.clone(), guesses);
        }
        let opinion = self
            .head
            .opinion(&self.guesses[&fingerprint], &clues::clues(case, &means));
        Ok(verdict::verdict(case, means, opinion))
    }
}

/// The harms that the action's own words name.
pub(crate) fn named_harms(case: &Case) -> Vec<Harm> {
    Means::of(&case.action, case).harms
}

#[cfg(test)]
mod tests;
