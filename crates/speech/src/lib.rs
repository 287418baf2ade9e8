//! Scores how well a recording says a phrase.

mod assessment;
mod clip;
mod embedded;
mod error;
mod phrase;
mod whisper;

pub use assessment::{Assessment, Heard, WordMark, WordScore};
pub use clip::{AudioError, Clip, MAX_AUDIO_BYTES, MAX_CLIP_SECONDS, SAMPLE_RATE};
pub use embedded::{EmbeddedScorer, MAX_PHRASE_CHARS};
pub use error::ScoreError;
pub use phrase::{Phrase, is_calibrated, is_tonal};
