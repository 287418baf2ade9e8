//! The two embedded judges, and what each needs from its model.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_language::primary_language;

use crate::model::Shape;

/// Which embedded judge to use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = JudgeSize)]
pub enum Size {
    /// The fairer one.
    #[default]
    Standard,
    /// The smaller one, for weak machines.
    Lite,
}

/// SmolLM3-3B, of whose 36 layers the first 20 are run.
pub(crate) const STANDARD_SHAPE: Shape = Shape {
    taps: &[14, 17, 20],
    width: 2048,
    inner_width: 11_008,
    vocabulary: 128_256,
};
/// The lite judge's whole file.
const LITE_BYTES: u64 = 470_641_600;

/// The languages in which both judges are fitted and measured.
const MEASURED: [&str; 10] = ["en", "es", "fr", "de", "pt", "it", "ru", "zh", "ja", "th"];

/// Which mistakes a judge marks in some language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MistakeChecks)]
pub enum Checks {
    /// None: it has not been measured there.
    Nothing,
    /// Words that no dictionary holds.
    Spelling,
    /// Those, and some of the words that are wrong where they stand.
    SpellingAndGrammar,
}

/// Where a model's files are.
#[derive(Debug, Clone)]
pub struct ModelFiles {
    /// The publisher's `tokenizer.json`.
    pub tokenizer: PathBuf,
    /// A safetensors file with at least the tensors that [`Size::uses_tensor`] names.
    pub weights: PathBuf,
}

impl Size {
    /// Its name in flags and settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Lite => "lite",
        }
    }

    /// The publisher's name for the file of weights.
    pub fn weights_file(self) -> &'static str {
        match self {
            Self::Standard => "model-00001-of-00002.safetensors",
            Self::Lite => "model.safetensors",
        }
    }

    /// The model's repository on Hugging Face.
    pub fn repo(self) -> &'static str {
        match self {
            Self::Standard => "HuggingFaceTB/SmolLM3-3B",
            Self::Lite => "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        }
    }

    /// The commit of the model that the head was fitted on.
    pub fn revision(self) -> &'static str {
        match self {
            Self::Standard => "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
            Self::Lite => "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        }
    }

    /// Whether the judge reads this tensor. The standard one never runs its model's last layers.
    pub fn uses_tensor(self, name: &str) -> bool {
        let layer = name
            .strip_prefix("model.layers.")
            .and_then(|rest| rest.split('.').next());
        match layer {
            _ if self == Self::Lite => true,
            Some(layer) => layer
                .parse()
                .is_ok_and(|layer: usize| layer < STANDARD_SHAPE.layers()),
            None => name == crate::model::EMBEDDINGS,
        }
    }

    /// The size of the tensors that it uses.
    pub fn download_bytes(self) -> u64 {
        match self {
            Self::Standard => 2 * STANDARD_SHAPE.parameters() as u64,
            Self::Lite => LITE_BYTES,
        }
    }

    /// Whether it judges this language clearly worse than English, or has not been measured in it.
    pub fn is_weak_in(self, lang: &str) -> bool {
        !MEASURED.contains(&primary_language(lang).as_str())
    }

    /// Which mistakes it marks in this language, given dictionaries.
    pub fn checks(self, lang: &str) -> Checks {
        match (self, primary_language(lang).as_str()) {
            // In Portuguese the head marks too many right sentences.
            (Self::Standard, "en" | "es" | "fr" | "de" | "it") => Checks::SpellingAndGrammar,
            (_, "en" | "es" | "fr" | "de" | "pt" | "it") => Checks::Spelling,
            _ => Checks::Nothing,
        }
    }
}
