//! The two embedded judges, and what each needs from its model.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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

    /// The model's repository on Hugging Face.
    pub fn repo(self) -> &'static str {
        match self {
            Self::Standard => "HuggingFaceTB/SmolLM2-1.7B-Instruct",
            Self::Lite => "HuggingFaceTB/SmolLM2-360M-Instruct",
        }
    }

    /// The commit of the model that the head was fitted on.
    pub fn revision(self) -> &'static str {
        match self {
            Self::Standard => "31b70e2e869a7173562077fd711b654946d38674",
            Self::Lite => "a10cc1512eabd3dde888204e902eca88bddb4951",
        }
    }

    /// Whether the judge reads this tensor. It never runs the model's last layers.
    pub fn uses_tensor(self, name: &str) -> bool {
        let layer = name
            .strip_prefix("model.layers.")
            .and_then(|rest| rest.split('.').next());
        match layer {
            Some(layer) => layer
                .parse()
                .is_ok_and(|layer: usize| layer < self.shape().layers),
            None => name == crate::model::EMBEDDINGS,
        }
    }

    /// The size of the tensors that it uses.
    pub fn download_bytes(self) -> u64 {
        2 * self.shape().parameters() as u64
    }

    /// Whether it judges this language clearly worse than English, or has not been measured in it.
    pub fn is_weak_in(self, lang: &str) -> bool {
        wordlight_language::primary_language(lang) != "en"
    }

    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::Standard => Shape {
                layers: 16,
                width: 2048,
                inner_width: 8192,
                key_heads: 32,
                vocabulary: 49_152,
                rope_base: 130_000.0,
            },
            Self::Lite => Shape {
                layers: 22,
                width: 960,
                inner_width: 2560,
                key_heads: 5,
                vocabulary: 49_152,
                rope_base: 100_000.0,
            },
        }
    }
}
