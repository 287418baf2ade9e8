//! Multinomial logistic regression.

use nalgebra::DMatrix;

use crate::linear::{Linear, Scaling};

const STEPS: usize = 1500;
const STEP_SIZE: f32 = 0.2;
const MOMENTUM: f32 = 0.95;

/// Logits as probabilities.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let peak = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - peak).exp()).sum();
    logits
        .iter()
        .map(|logit| (logit - peak).exp() / total)
        .collect()
}

/// The map from inputs to the logits of `classes` classes that best predicts `labels`.
/// `penalty` shrinks the weights, against the mean loss of a case.
pub fn classifier(
    inputs: &[impl AsRef<[f32]>],
    labels: &[usize],
    classes: usize,
    penalty: f32,
) -> Linear {
    let scaling = Scaling::of(inputs);
    let cases = scaling.columns(inputs);
    let width = cases.nrows();
    let cases = cases.insert_row(width, 1.0);
    let transposed = cases.transpose();
    let mut weights = DMatrix::<f32>::zeros(classes, width + 1);
    let mut velocity = weights.clone();
    for _ in 0..STEPS {
        let mut errors = &weights * &cases;
        for (mut error, &label) in errors.column_iter_mut().zip(labels) {
            let chances = softmax(error.as_slice());
            error.copy_from_slice(&chances);
            error[label] -= 1.0;
        }
        let mut shrinkage = &weights * penalty;
        shrinkage.column_mut(width).fill(0.0);
        velocity = velocity * MOMENTUM + errors * &transposed / labels.len() as f32 + shrinkage;
        weights -= &velocity * STEP_SIZE;
    }
    scaling.unscale(Linear::from_rows(&weights))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_how_often_each_class_follows_an_input() {
        let inputs = [
            [10.0],
            [10.0],
            [10.0],
            [10.0],
            [30.0],
            [30.0],
            [30.0],
            [30.0],
        ];
        let map = classifier(&inputs, &[0, 0, 0, 1, 0, 0, 1, 1], 2, 0.0);
        assert!((softmax(&map.apply(&[10.0]))[1] - 0.25).abs() < 0.01);
        assert!((softmax(&map.apply(&[30.0]))[1] - 0.5).abs() < 0.01);
    }
}
