//! Why a recording could not be read.

use std::path::PathBuf;

use super::limits::{MAX_AUDIO_BYTES, MAX_CLIP_SECONDS, RATES};

/// Why a recording could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AudioError {
    /// The file could not be opened or read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: std::io::Error,
    },
    /// It holds no samples.
    #[error("the recording is empty")]
    Empty,
    /// It is larger than [`MAX_AUDIO_BYTES`].
    #[error(
        "the recording is too large: the limit is {} MiB and {MAX_CLIP_SECONDS} s",
        MAX_AUDIO_BYTES >> 20
    )]
    TooLarge,
    /// It lasts longer than [`MAX_CLIP_SECONDS`].
    #[error("the recording is too long: the limit is {MAX_CLIP_SECONDS} s")]
    TooLong,
    /// The file ends before its sound does.
    #[error("the recording is cut short: the file ends before its sound does")]
    CutShort,
    /// It is in another format, or is not sound at all.
    #[error("the recording cannot be decoded: it is not WAV, FLAC, MP3 or Ogg Vorbis audio")]
    UnknownFormat,
    /// The container is known but what it holds is not, as with Opus in Ogg.
    #[error(
        "the recording's encoding cannot be decoded: save it as PCM WAV, FLAC, MP3 or Ogg Vorbis"
    )]
    UnknownEncoding,
    /// No recorder samples at this rate.
    #[error(
        "the recording's sample rate is {0} Hz, and it must be from {low} to {high} Hz",
        low = RATES.start(),
        high = RATES.end()
    )]
    Rate(usize),
    /// Its format is known, but its contents are not valid.
    #[error("the recording is damaged and cannot be decoded: {0}")]
    Damaged(String),
}

impl AudioError {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}
