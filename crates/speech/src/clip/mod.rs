//! A recording, in the one form that scorers take.

mod decode;
mod error;
mod limits;
mod mix;
#[cfg(test)]
mod tests;
mod wav;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::AudioError;
pub use limits::{MAX_AUDIO_BYTES, MAX_CLIP_SECONDS, SAMPLE_RATE};

/// Mono sound at [`SAMPLE_RATE`], no longer than [`MAX_CLIP_SECONDS`], with finite samples.
#[derive(Debug, Clone)]
pub struct Clip {
    pub(crate) samples: Vec<f32>,
}

impl Clip {
    /// Reads WAV, FLAC, MP3 or Ogg Vorbis, at any rate and with any number of channels.
    pub fn decode(bytes: &[u8]) -> Result<Self, AudioError> {
        if bytes.len() > MAX_AUDIO_BYTES {
            return Err(AudioError::TooLarge);
        }
        let sound = decode::read(&wav::with_true_length(bytes))?;
        let samples = mix::resample(mix::to_mono(sound.channels), sound.rate)?;
        Ok(Self { samples })
    }

    /// Reads a file as [`Clip::decode`] does. Its contents tell its format, not its name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, AudioError> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_AUDIO_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|cause| AudioError::Unreadable {
                path: path.to_owned(),
                cause,
            })?;
        Self::decode(&bytes)
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / SAMPLE_RATE as f32
    }
}
