//! From any channels and rate to mono at the scorers' rate.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler, WindowFunction};

use super::{AudioError, SAMPLE_RATE};

/// A channel with less of the loudest one's power than this is an unused input.
const LEAST_POWER_SHARE: f64 = 0.1;
/// Long enough for a steep filter, which keeps the top of the band where `s` and `f` differ.
const FILTER_MILLISECONDS: usize = 64;

/// Averages the channels that carry sound, each turned to be in phase with the loudest.
pub(super) fn to_mono(mut channels: Vec<Vec<f32>>) -> Vec<f32> {
    bring_within_full_scale(&mut channels);
    if channels.len() == 1 {
        return channels.swap_remove(0);
    }
    let powers: Vec<f64> = channels.iter().map(|x| covariance(x, x)).collect();
    let measured = || channels.iter().zip(&powers);
    let Some((loudest, most)) = measured().max_by(|a, b| a.1.total_cmp(b.1)) else {
        return Vec::new();
    };
    let live: Vec<_> = measured()
        .filter(|(_, power)| **power >= most * LEAST_POWER_SHARE)
        .collect();
    let mut mono = vec![0.0; loudest.len()];
    for (channel, _) in &live {
        let gain = covariance(channel, loudest).signum() as f32 / live.len() as f32;
        for (sum, sample) in mono.iter_mut().zip(*channel) {
            *sum += gain * sample;
        }
    }
    mono
}

/// Some programs save floating-point samples on the scale of integers.
fn bring_within_full_scale(channels: &mut [Vec<f32>]) {
    let peak = channels
        .iter()
        .flatten()
        .fold(1.0, |peak, x| x.abs().max(peak));
    if peak > 1.0 {
        channels.iter_mut().flatten().for_each(|x| *x /= peak);
    }
}

/// Taken about the means, so that a dead input's constant offset is not mistaken for sound.
fn covariance(a: &[f32], b: &[f32]) -> f64 {
    let mean = |x: &[f32]| x.iter().map(|&x| f64::from(x)).sum::<f64>() / x.len() as f64;
    let (mean_a, mean_b) = (mean(a), mean(b));
    a.iter()
        .zip(b)
        .map(|(&a, &b)| (f64::from(a) - mean_a) * (f64::from(b) - mean_b))
        .sum()
}

pub(super) fn resample(samples: Vec<f32>, rate: usize) -> Result<Vec<f32>, AudioError> {
    if rate == SAMPLE_RATE {
        return Ok(samples);
    }
    let chunk = rate * FILTER_MILLISECONDS / 1_000;
    let window = WindowFunction::BlackmanHarris2;
    let mut resampler = Fft::new_custom(rate, SAMPLE_RATE, chunk, 1, 1, window, FixedSync::Both)
        .map_err(AudioError::damaged)?;
    let input = InterleavedSlice::new(&samples, 1, samples.len()).map_err(AudioError::damaged)?;
    let output = resampler.process_all(&input, samples.len(), None);
    let mut output = output.map_err(AudioError::damaged)?.take_data();
    output.truncate((samples.len() as u64 * SAMPLE_RATE as u64).div_ceil(rate as u64) as usize);
    Ok(output)
}
