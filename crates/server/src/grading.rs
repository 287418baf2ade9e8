//! The judge and the scorer on their own, for games in other engines.

use std::sync::Arc;

use wordlight_core::Rulebook;
use wordlight_judge::Attempt;
use wordlight_speech::Phrase;

use crate::caller::Caller;
use crate::engines::Engines;
use crate::error::Result;
use crate::hearing::{listen, rate};
use crate::wire::engines::{Pronunciation, Verdict};

/// The use cases that grade an action or a recording, and store nothing.
pub struct Grading {
    engines: Arc<Engines>,
    rulebook: Arc<Rulebook>,
}

impl Grading {
    pub fn new(engines: Arc<Engines>, rulebook: Arc<Rulebook>) -> Self {
        Self { engines, rulebook }
    }

    pub async fn judge(&self, _anyone: Caller, attempt: Attempt) -> Result<Verdict> {
        Ok(self.engines.judge(attempt).await?)
    }

    pub async fn pronounce(
        &self,
        _anyone: Caller,
        phrase: Phrase,
        audio: Vec<u8>,
    ) -> Result<Pronunciation> {
        let heard = listen(&self.engines, phrase, audio, None).await?;
        Ok(rate(heard, self.rulebook.rules()))
    }
}
