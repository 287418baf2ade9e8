//! The judge that runs on this machine.

use std::path::Path;

use wordlight_rules::Judgement;

use crate::model::Model;
use crate::{Case, JudgeError, ModelFiles, Size};

/// Judges actions from a small language model's hidden states.
pub struct EmbeddedJudge {
    #[allow(dead_code)]
    model: Model,
}

impl EmbeddedJudge {
    /// Loads the model. The first time, it is quantised into `cache_dir`.
    pub fn load(size: Size, files: &ModelFiles, cache_dir: &Path) -> Result<Self, JudgeError> {
        Ok(Self {
            model: Model::load(size.shape(), &files.weights, cache_dir, &mut |_| {})?,
        })
    }

    /// Reads the situation now, so that judging an action in it later is quicker.
    pub fn prepare(&mut self, case: &Case) -> Result<(), JudgeError> {
        case.check_situation()
    }

    /// Judges the action. The same case always gets the same judgement.
    pub fn judge(&mut self, case: &Case) -> Result<Judgement, JudgeError> {
        case.check()?;
        Err(JudgeError::model("head", "no head has been fitted yet"))
    }
}
