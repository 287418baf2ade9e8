//! Turns a case into the hidden states that a head reads.

use std::path::Path;

use super::prompt::Prompter;
use crate::model::{Model, Text};
use crate::{JudgeError, ModelFiles, Size};

/// The action's mean state, its line end's, and the last of each of two questions.
const VECTORS: usize = 4;

pub(super) struct Reader {
    pub size: Size,
    pub prompter: Prompter,
    pub model: Model,
}

impl Reader {
    pub fn load(size: Size, files: &ModelFiles, cache_dir: &Path) -> Result<Self, JudgeError> {
        let prompter = Prompter::load(&files.tokenizer)?;
        let model = Model::load(
            size.shape(),
            &files.weights,
            &prompter.examples(),
            cache_dir,
        )?;
        Ok(Self {
            size,
            prompter,
            model,
        })
    }

    pub fn feature_count(&self) -> usize {
        VECTORS * self.size.shape().width
    }

    /// What a head is tied to: the model, the depth to which it is run, and the examples.
    pub fn identity(&self) -> String {
        let examples = self.prompter.examples().fingerprint();
        format!(
            "{} {} {examples}",
            self.size.revision(),
            self.size.shape().layers
        )
    }

    pub fn features(&mut self, case: &Text) -> Result<Vec<f32>, JudgeError> {
        let states = self.model.read(case)?;
        let line_end = case.wanted - 1;
        let mean = |column: usize| {
            states[..line_end]
                .iter()
                .map(|state| state[column])
                .sum::<f32>()
                / line_end as f32
        };
        let mut features: Vec<f32> = (0..self.size.shape().width).map(mean).collect();
        features.extend(&states[line_end]);
        let mut end = line_end;
        for branch in &case.branches {
            end += branch.len();
            features.extend(&states[end]);
        }
        Ok(features)
    }
}
