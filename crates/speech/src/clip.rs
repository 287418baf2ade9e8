//! A recording, in the one form that scorers take.

/// Samples a second in every clip.
pub const SAMPLE_RATE: usize = 16_000;
/// The longest recording that can be scored.
pub const MAX_CLIP_SECONDS: usize = 30;

/// Mono sound at [`SAMPLE_RATE`], no longer than [`MAX_CLIP_SECONDS`], with finite samples.
#[derive(Debug, Clone)]
pub struct Clip {
    pub(crate) samples: Vec<f32>,
}

impl Clip {
    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / SAMPLE_RATE as f32
    }
}
