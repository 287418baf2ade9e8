//! Scores how well a recording says a phrase.

mod assessment;
mod clip;
mod phrase;

pub use assessment::{Assessment, Heard, WordMark, WordScore};
pub use clip::{AudioError, Clip, MAX_AUDIO_BYTES, MAX_CLIP_SECONDS, SAMPLE_RATE};
pub use phrase::{Phrase, is_calibrated, is_tonal};
