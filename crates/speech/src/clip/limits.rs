//! What a recording must keep to.

use std::ops::RangeInclusive;

/// Samples a second in every clip.
pub const SAMPLE_RATE: usize = 16_000;
/// The longest recording that can be scored.
pub const MAX_CLIP_SECONDS: usize = 30;
/// The largest audio file: room for the longest recording in 32-bit stereo at 192 kHz.
pub const MAX_AUDIO_BYTES: usize = 48 << 20;
/// The sample rates that a file may have.
pub(super) const RATES: RangeInclusive<usize> = 1_000..=384_000;
