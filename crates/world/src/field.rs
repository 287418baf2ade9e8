//! Smooth random fields over the map.
//!
//! Worlds must come out the same on every platform, so the crate keeps to arithmetic and square
//! roots, which IEEE 754 fixes to the bit. `sin`, `exp` and `powf` are not fixed.

use fastnoise_lite::{FastNoiseLite, FractalType};
use rand::{Rng, RngExt};

use crate::Point;

pub(crate) struct Field(FastNoiseLite);

impl Field {
    /// A field whose broadest features are about `wavelength` across, with `octaves` of detail.
    pub fn new(rng: &mut impl Rng, wavelength: f32, octaves: i32) -> Self {
        let mut noise = FastNoiseLite::with_seed(rng.random());
        noise.set_frequency(Some(1.0 / wavelength));
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_fractal_octaves(Some(octaves));
        Self(noise)
    }

    /// From -1 to 1.
    pub fn at(&self, point: Point) -> f32 {
        self.0.get_noise_2d(point.x.into(), point.y.into())
    }
}

/// The least of the highest `count` scores: at least one, and at most all.
pub(crate) fn cutoff(scores: impl Iterator<Item = f32>, count: usize) -> f32 {
    let mut scores: Vec<_> = scores.collect();
    if scores.is_empty() {
        return f32::INFINITY;
    }
    let place = count.clamp(1, scores.len()) - 1;
    *scores
        .select_nth_unstable_by(place, |a, b| b.total_cmp(a))
        .1
}
