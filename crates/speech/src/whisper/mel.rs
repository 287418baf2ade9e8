//! The log-mel spectrogram that Whisper hears.

use std::f32::consts::PI;
use std::sync::Arc;

use realfft::{RealFftPlanner, RealToComplex};

use crate::SAMPLE_RATE;

pub(super) const BANDS: usize = 80;
/// Samples from one frame to the next.
pub(super) const HOP: usize = 160;
const WINDOW: usize = 400;
/// Powers of ten kept below the loudest value.
const RANGE: f32 = 8.0;

pub(super) struct Spectrograph {
    fft: Arc<dyn RealToComplex<f32>>,
    window: Vec<f32>,
    /// For each band, the frequency bins in it and their weights.
    filters: Vec<Vec<(usize, f32)>>,
}

impl Spectrograph {
    pub fn new() -> Self {
        Self {
            fft: RealFftPlanner::new().plan_fft_forward(WINDOW),
            window: (0..WINDOW)
                .map(|i| (PI * i as f32 / WINDOW as f32).sin().powi(2))
                .collect(),
            filters: (0..BANDS).map(filter).collect(),
        }
    }

    /// `frames` rows of [`BANDS`] values. Past the end of `samples` is silence.
    pub fn log_mel(&self, samples: &[f32], frames: usize) -> Result<Vec<f32>, realfft::FftError> {
        let (mut frame, mut spectrum) = (self.fft.make_input_vec(), self.fft.make_output_vec());
        let mut mel = Vec::with_capacity(frames * BANDS);
        for centre in (0..frames).map(|frame| frame * HOP) {
            for (offset, (value, window)) in frame.iter_mut().zip(&self.window).enumerate() {
                let mirrored = (centre + offset).abs_diff(WINDOW / 2);
                *value = samples.get(mirrored).unwrap_or(&0.0) * window;
            }
            self.fft.process(&mut frame, &mut spectrum)?;
            mel.extend(self.filters.iter().map(|filter| {
                let power: f32 = filter
                    .iter()
                    .map(|&(bin, w)| w * spectrum[bin].norm_sqr())
                    .sum();
                power.max(1e-10).log10()
            }));
        }
        let floor = mel.iter().copied().fold(f32::MIN, f32::max) - RANGE;
        Ok(mel
            .into_iter()
            .map(|value| (value.max(floor) + 4.0) / 4.0)
            .collect())
    }
}

/// A triangle of unit area on Slaney's mel scale, which is linear to 1 kHz and logarithmic above.
fn filter(band: usize) -> Vec<(usize, f32)> {
    let log_step = 6.4_f32.ln() / 27.0;
    let top = 15.0 + (SAMPLE_RATE as f32 / 2000.0).ln() / log_step;
    let [low, peak, high] = [band, band + 1, band + 2].map(|edge| {
        let mel = top * edge as f32 / (BANDS + 1) as f32;
        if mel < 15.0 {
            mel * 1000.0 / 15.0
        } else {
            1000.0 * ((mel - 15.0) * log_step).exp()
        }
    });
    let weights = (0..=WINDOW / 2).map(|bin| {
        let hertz = (bin * SAMPLE_RATE / WINDOW) as f32;
        let height = ((hertz - low) / (peak - low)).min((high - hertz) / (high - peak));
        (bin, height * 2.0 / (high - low))
    });
    weights.filter(|&(_, weight)| weight > 0.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_is_loudest_in_its_own_band() {
        for (hertz, band) in [(484.0, 12), (1005.0, 26), (4000.0, 62)] {
            let step = 2.0 * PI * hertz / SAMPLE_RATE as f32;
            let tone: Vec<f32> = (0..3200).map(|i| (i as f32 * step).sin()).collect();
            let mel = Spectrograph::new().log_mel(&tone, 20).unwrap();
            let frame = &mel[10 * BANDS..11 * BANDS];
            assert_eq!(
                (0..BANDS).max_by(|&a, &b| frame[a].total_cmp(&frame[b])),
                Some(band)
            );
        }
    }
}
