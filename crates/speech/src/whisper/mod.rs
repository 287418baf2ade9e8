//! Asks Whisper how likely a given text is for a sound. It never transcribes.

mod mel;
mod network;
mod ops;
mod script;
mod vocabulary;

use std::path::Path;

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use rayon::prelude::*;
use tokenizers::Tokenizer;

use crate::{SAMPLE_RATE, ScoreError};
use mel::{HOP, Spectrograph};
use network::{MAX_STATES, Network};
pub(crate) use script::Script;
use vocabulary::{Class, END_OF_TEXT, NO_SPEECH, Vocabulary};

/// Whisper loses its way in very short sounds, so silence brings them to this length.
const SHORTEST_SAMPLES: usize = 5 * SAMPLE_RATE;

/// How well a sound supports a script. All are natural logarithms of probabilities.
#[derive(Debug, Clone)]
pub(crate) struct Likelihoods {
    /// Of each spoken token, given those before it.
    pub tokens: Vec<f32>,
    /// That nothing follows the text.
    pub end: f32,
    /// That the sound holds no speech.
    pub no_speech: f32,
}

pub(crate) struct Whisper {
    spectrograph: Spectrograph,
    network: Network,
    vocabulary: Vocabulary,
}

impl Whisper {
    pub fn load(tokenizer: &Path, weights: &Path) -> Result<Self, ScoreError> {
        let load_vocabulary = || {
            let mut tokenizer = Tokenizer::from_file(tokenizer)?;
            // A card that spells out a control token is only text.
            tokenizer.set_encode_special_tokens(true);
            Vocabulary::new(tokenizer)
        };
        let load_network = || {
            let device = device()?;
            let tensors = candle_core::safetensors::load(weights, &device)?;
            Network::load(&VarBuilder::from_tensors(tensors, DType::F32, &device))
        };
        let (vocabulary, network) = rayon::join(load_vocabulary, load_network);
        Ok(Self {
            spectrograph: Spectrograph::new(),
            vocabulary: vocabulary.map_err(|cause| ScoreError::model(tokenizer, cause))?,
            network: network.map_err(|cause| ScoreError::model(weights, cause))?,
        })
    }

    pub fn script(&self, text: &str, lang: &str) -> Result<Script, ScoreError> {
        Script::new(text, lang, &self.vocabulary)
    }

    pub fn listen(&self, samples: &[f32]) -> Result<Tensor, ScoreError> {
        let states = samples
            .len()
            .max(SHORTEST_SAMPLES)
            .div_ceil(2 * HOP)
            .min(MAX_STATES);
        let mel = self
            .spectrograph
            .log_mel(samples, 2 * states)
            .map_err(ScoreError::inference)?;
        self.network.encode(&mel).map_err(ScoreError::inference)
    }

    pub fn follow(&self, script: &Script, sound: &Tensor) -> Result<Likelihoods, ScoreError> {
        let logits = self.network.decode(&script.tokens, sound);
        let logits = logits.map_err(ScoreError::inference)?;
        let spoken = script.spoken.par_iter();
        let tokens = spoken
            .map(|&(place, _)| self.weigh(script, place, &logits[place - 1]))
            .collect();
        let classes = &self.vocabulary.classes;
        let ends = |id: usize| classes.get(id).is_none_or(|&class| class == Class::Stop);
        let last = &logits[logits.len() - 1][..=END_OF_TEXT as usize];
        Ok(Likelihoods {
            tokens,
            end: log_mass(last, ends) - log_mass(last, |_| true),
            no_speech: logits[0][NO_SPEECH as usize] - log_mass(&logits[0], |_| true),
        })
    }

    /// The log-probability of the script's token at `place`. Nobody can hear case,
    /// punctuation, or whether a number is written in digits, so those do not count.
    fn weigh(&self, script: &Script, place: usize, logits: &[f32]) -> f32 {
        let Vocabulary {
            classes, spellings, ..
        } = &self.vocabulary;
        let logits = &logits[..=END_OF_TEXT as usize];
        let competes = |id: usize| match classes.get(id) {
            None | Some(Class::Letters) => true,
            Some(Class::Digits) => script.has_digits,
            Some(Class::Stop | Class::Mark) => false,
        };
        let spelling = spellings[script.tokens[place] as usize];
        log_mass(logits, |id| spellings.get(id) == Some(&spelling)) - log_mass(logits, competes)
    }
}

/// The logarithm of the summed exponentials of the logits that count.
fn log_mass(logits: &[f32], counts: impl Fn(usize) -> bool) -> f32 {
    const NEGLIGIBLE: f32 = 14.0;
    let counted = logits.iter().enumerate().filter(|&(id, _)| counts(id));
    let peak = counted.fold(f32::MIN, |peak, (_, &logit)| peak.max(logit));
    let counted = logits
        .iter()
        .enumerate()
        .filter(|&(id, &logit)| logit > peak - NEGLIGIBLE && counts(id));
    peak + counted
        .map(|(_, logit)| (logit - peak).exp())
        .sum::<f32>()
        .ln()
}

fn device() -> candle_core::Result<Device> {
    if candle_core::utils::metal_is_available() {
        Device::new_metal(0)
    } else {
        Device::cuda_if_available(0)
    }
}
