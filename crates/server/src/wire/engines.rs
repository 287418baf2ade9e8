//! The judge and the scorer: their state, their limits and their answers.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_judge::{ChatAssessment, Checks};
use wordlight_models::Model;
use wordlight_rules::Rating;
use wordlight_speech::Feedback;

use crate::settings::JudgeChoice;

/// Whether turns can be judged and scored.
#[derive(Serialize, ToSchema)]
pub struct Status {
    /// The judge that actions go to.
    pub judge: EngineStatus,
    /// The chosen judge, while `lite` stands in for it. It takes over once it is ready.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub next_judge: Option<EngineStatus>,
    pub scorer: EngineStatus,
    /// False until a flag, a variable or the settings name a judge.
    pub judge_chosen: bool,
    pub models: Vec<ModelListing>,
    /// The judges of earlier releases that are on this machine. Nothing uses them.
    pub retired_models: Vec<RetiredListing>,
}

/// The judge or the scorer.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EngineRole {
    /// What judges written actions.
    Judge,
    /// What scores pronunciation.
    Scorer,
}

/// Whether a judge or a scorer can answer.
#[derive(Debug, Serialize, ToSchema)]
pub struct EngineStatus {
    /// `standard`, `lite` or `chat` for the judge; `scorer`, `whisper-small` or `azure` for the scorer.
    pub name: &'static str,
    #[serde(flatten)]
    pub state: EngineState,
}

/// How far a judge or a scorer is from answering.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "state")]
pub enum EngineState {
    /// Its model has not been downloaded.
    Missing {
        /// How far its download had come, if that was cancelled since the server started.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        done_bytes: Option<u64>,
    },
    /// Its model is on its way.
    Downloading { done_bytes: u64, total_bytes: u64 },
    /// It is starting. Turns wait for it.
    Loading,
    /// It takes turns.
    Ready,
    /// It could not start.
    Failed { error: String },
}

/// An embedded model, and whether it is on this machine.
#[derive(Serialize, ToSchema)]
pub struct ModelListing {
    /// Its name in settings and commands.
    pub name: ModelName,
    /// Its repository on Hugging Face.
    pub repo: &'static str,
    /// The size of its download.
    pub download_bytes: u64,
    /// Whether all of its files are here.
    pub present: bool,
    /// The path of its weights, if they are.
    #[schema(required)]
    pub weights: Option<String>,
}

/// A model that an earlier release used.
#[derive(Serialize, ToSchema)]
pub struct RetiredListing {
    /// Its repository on Hugging Face.
    pub repo: &'static str,
    /// The size of the files that Wordlight put here, which are all that it would remove.
    pub removable_bytes: u64,
}

/// An embedded model.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = Model)]
pub enum ModelName {
    Standard,
    Lite,
    Scorer,
    WhisperSmall,
}

impl From<Model> for ModelName {
    fn from(model: Model) -> Self {
        match model {
            Model::Standard => Self::Standard,
            Model::Lite => Self::Lite,
            Model::Scorer => Self::Scorer,
            Model::WhisperSmall => Self::WhisperSmall,
        }
    }
}

/// What the judge and the scorer in use lack in a language.
#[derive(Serialize, ToSchema)]
pub struct LanguageSupport {
    /// The judge that this is true of.
    pub judge: JudgeChoice,
    /// The judge has been neither fitted nor measured in it.
    pub judge_weak: bool,
    /// Which mistakes the judge marks in it.
    pub checks: Checks,
    /// It has tones, and the scorer does not hear them.
    pub tonal: bool,
    /// The scorer was calibrated against human raters in it.
    pub calibrated: bool,
}

/// What a judge says of an action, and what only a chat server adds.
#[derive(Clone, Serialize, ToSchema)]
pub struct Verdict {
    /// The numbers that the rules take, the aim and the mistakes.
    #[serde(flatten)]
    pub assessment: wordlight_judge::Assessment,
    /// A chat server's correction of the sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub correction: Option<String>,
    #[serde(skip)]
    pub(crate) by_chat: bool,
}

impl From<wordlight_judge::Assessment> for Verdict {
    fn from(assessment: wordlight_judge::Assessment) -> Self {
        Self {
            assessment,
            correction: None,
            by_chat: false,
        }
    }
}

impl From<ChatAssessment> for Verdict {
    fn from(answer: ChatAssessment) -> Self {
        Self {
            assessment: answer.assessment,
            correction: answer.correction,
            by_chat: true,
        }
    }
}

/// What gave a review its score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ScoredBy {
    WhisperBase,
    WhisperSmall,
    Azure,
    /// The answer's spelling.
    Typed,
    /// The review is older than this record.
    Unknown,
}

impl ScoredBy {
    /// Its name in the store and the spreadsheet, as on the wire.
    pub fn name(self) -> &'static str {
        match self {
            Self::WhisperBase => "whisper-base",
            Self::WhisperSmall => "whisper-small",
            Self::Azure => "azure",
            Self::Typed => "typed",
            Self::Unknown => "unknown",
        }
    }

    pub fn named(name: &str) -> Self {
        let known = [
            Self::WhisperBase,
            Self::WhisperSmall,
            Self::Azure,
            Self::Typed,
        ];
        let found = known.into_iter().find(|scorer| scorer.name() == name);
        found.unwrap_or(Self::Unknown)
    }
}

/// What a scorer made of a recording.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names describe the variants")]
pub enum Pronunciation {
    Scored {
        #[serde(flatten)]
        assessment: Feedback,
        rating: Rating,
    },
    Silent {
        no_speech: bool,
    },
}
