//! A small neural network that predicts several chances at once.

use nalgebra::DMatrix;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::linear::{Linear, Scaling, matrix};

const BATCH: usize = 128;
const DECAY: f32 = 0.1;

/// Linear maps applied in turn. Between two of them, what is below zero becomes zero.
#[derive(Debug, Clone, PartialEq)]
pub struct Network(pub Vec<Linear>);

impl Network {
    /// The outputs for these inputs.
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut values = self.0[0].apply(inputs);
        for layer in &self.0[1..] {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            values = layer.apply(&values);
        }
        values
    }
}

/// A logit as a probability.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// How to fit a network with one hidden layer.
#[derive(Debug, Clone, Copy)]
pub struct Training {
    /// The hidden layer's width.
    pub hidden: usize,
    /// How often each case is seen.
    pub passes: usize,
    /// The size of the first step. It falls to nothing.
    pub rate: f32,
}

impl Training {
    /// The network whose outputs are the logits of `targets`, which run from 0 to 1. The same
    /// cases give the same network. Nothing, if there are none.
    pub fn fit(
        self,
        inputs: &[impl AsRef<[f32]>],
        targets: &[impl AsRef<[f32]>],
    ) -> Option<Network> {
        let width = inputs.first()?.as_ref().len();
        let scaling = Scaling::of(inputs);
        let targets = matrix(targets).transpose();
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut hidden = Layer::new(self.hidden, width, &mut random);
        let mut output = Layer::new(targets.nrows(), self.hidden, &mut random);
        let usual = targets.column_mean().map(|mean| mean.clamp(0.01, 0.99));
        output
            .weights
            .set_column(self.hidden, &usual.map(|mean| (mean / (1.0 - mean)).ln()));

        let mut order = Vec::from_iter(0..inputs.len());
        let steps = self.passes * order.len().div_ceil(BATCH);
        let mut step = 0;
        for _ in 0..self.passes {
            order.shuffle(&mut random);
            for batch in order.chunks(BATCH) {
                let mut seen = DMatrix::from_element(width + 1, batch.len(), 1.0);
                for (column, &case) in seen.as_mut_slice().chunks_mut(width + 1).zip(batch) {
                    scaling.apply(inputs[case].as_ref(), &mut column[..width]);
                    drop_half(&mut column[..width], &mut random);
                }
                let active = (&hidden.weights * &seen).map(|sum| sum.max(0.0));
                let active = active.insert_row(self.hidden, 1.0);
                let errors =
                    (&output.weights * &active).map(sigmoid) - targets.select_columns(batch);
                let blame = (output.weights.transpose() * &errors)
                    .zip_map(
                        &active,
                        |blame, active| if active > 0.0 { blame } else { 0.0 },
                    )
                    .remove_row(self.hidden);
                let rate = self.rate * (1.0 - step as f32 / steps as f32);
                step += 1;
                output.descend(&(errors * active.transpose()), rate, step);
                hidden.descend(&(blame * seen.transpose()), rate, step);
            }
        }
        Some(Network(vec![
            scaling.unscale(Linear::from_rows(&hidden.weights)),
            Linear::from_rows(&output.weights),
        ]))
    }
}

/// Hides a random half of the inputs, so that the network leans on no single one.
fn drop_half(inputs: &mut [f32], random: &mut ChaCha8Rng) {
    for run in inputs.chunks_mut(32) {
        let kept: u32 = random.random();
        for (bit, input) in run.iter_mut().enumerate() {
            *input *= (2 * (kept >> bit & 1)) as f32;
        }
    }
}

/// A row of weights and a constant for each output, with the running means that AdamW keeps.
struct Layer {
    weights: DMatrix<f32>,
    slopes: DMatrix<f32>,
    squared_slopes: DMatrix<f32>,
}

impl Layer {
    fn new(outputs: usize, inputs: usize, random: &mut ChaCha8Rng) -> Self {
        let reach = (inputs as f32).sqrt().recip();
        Self {
            weights: DMatrix::from_fn(outputs, inputs + 1, |_, _| {
                random.random_range(-reach..reach)
            }),
            slopes: DMatrix::zeros(outputs, inputs + 1),
            squared_slopes: DMatrix::zeros(outputs, inputs + 1),
        }
    }

    fn descend(&mut self, gradient: &DMatrix<f32>, rate: f32, step: i32) {
        let [fast, slow] = [0.9_f32, 0.999].map(|kept| (1.0 - kept) / (1.0 - kept.powi(step)));
        let means = self
            .slopes
            .as_mut_slice()
            .iter_mut()
            .zip(self.squared_slopes.as_mut_slice());
        let weights = self
            .weights
            .as_mut_slice()
            .iter_mut()
            .zip(gradient.as_slice());
        for ((weight, gradient), (slope, square)) in weights.zip(means) {
            // The small term keeps an idle unit's means clear of subnormal numbers, which are slow.
            *slope += fast * (gradient + 1e-12 - *slope);
            *square += slow * (gradient * gradient + 1e-12 - *square);
            *weight -= rate * (*slope / square.sqrt() + DECAY * *weight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRAINING: Training = Training {
        hidden: 16,
        passes: 300,
        rate: 0.02,
    };

    #[test]
    fn it_learns_what_no_line_can_whatever_the_scale_of_its_inputs() {
        let corner = |case: usize| [(case % 2) as f32 * 50.0 + 7.0, (case / 2 % 2) as f32];
        let inputs: Vec<_> = (0..16).map(|case| corner(case).repeat(6)).collect();
        let targets: Vec<_> = (0..16)
            .map(|case| [f32::from(case % 2 != case / 2 % 2)])
            .collect();
        let network = TRAINING.fit(&inputs, &targets).unwrap();
        for (input, [target]) in inputs.iter().zip(&targets) {
            assert!((sigmoid(network.apply(input)[0]) - target).abs() < 0.1);
        }
    }

    #[test]
    fn no_cases_give_no_network() {
        assert_eq!(TRAINING.fit(&[[0.0; 1]; 0], &[[0.0; 1]; 0]), None);
    }
}
