//! Why a judge or a scorer gave no answer.

use std::fmt::Display;

use wordlight_judge::{ChatError, JudgeError};
use wordlight_models::{ModelError, RetiredModel};
use wordlight_speech::{AzureError, ScoreError};

/// Why a judge or a scorer gave no answer.
#[derive(Debug, Clone, thiserror::Error)]
pub enum EngineError {
    /// The case, the phrase or the recording is at fault.
    #[error("{0}")]
    BadInput(String),
    /// The queue is full.
    #[error("The server is busy with other players' turns. Try again in a moment.")]
    Busy,
    /// The model of this name is on its way.
    #[error("The {0} model is still downloading. Try again when it is ready.")]
    NotReady(&'static str),
    /// The judge of this name replaces one that is here, and nobody has asked for it yet.
    #[error(
        "{why}. Download the {0} judge on the first screen, or run `wordlight models fetch {0}`.",
        why = RetiredModel::EXPLANATION
    )]
    NotAskedFor(&'static str),
    /// An embedded model could not be fetched, loaded or run.
    #[error("{0}")]
    Failed(String),
    /// The chat server gave no usable answer, or is not set up.
    #[error("{0}")]
    Chat(String),
    /// Azure gave no usable answer, or is not set up.
    #[error("{0}")]
    Azure(String),
}

impl EngineError {
    pub(super) fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    fn embedded(cause: impl Display, is_bad_input: bool) -> Self {
        if is_bad_input {
            Self::BadInput(cause.to_string())
        } else {
            Self::failed(cause)
        }
    }
}

impl From<ModelError> for EngineError {
    fn from(error: ModelError) -> Self {
        Self::failed(error)
    }
}

impl From<JudgeError> for EngineError {
    fn from(error: JudgeError) -> Self {
        Self::embedded(&error, error.is_bad_input())
    }
}

impl From<ScoreError> for EngineError {
    fn from(error: ScoreError) -> Self {
        Self::embedded(&error, error.is_bad_input())
    }
}

impl From<ChatError> for EngineError {
    fn from(error: ChatError) -> Self {
        match error {
            ChatError::Case(error) => error.into(),
            error => Self::Chat(error.to_string()),
        }
    }
}

impl From<AzureError> for EngineError {
    fn from(error: AzureError) -> Self {
        match error {
            AzureError::EmptyPhrase => Self::BadInput(error.to_string()),
            error => Self::Azure(error.to_string()),
        }
    }
}
