//! A linear map, and the scaling of inputs that fitting one needs.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

/// For each output, a weight for each input and then a constant.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Linear(pub Vec<Vec<f32>>);

impl Linear {
    /// The outputs for these inputs.
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let output = |row: &Vec<f32>| {
            debug_assert_eq!(
                row.len(),
                inputs.len() + 1,
                "the map was fitted on other inputs"
            );
            row.iter()
                .zip(inputs.iter().chain(&[1.0]))
                .map(|(weight, x)| weight * x)
                .sum()
        };
        self.0.iter().map(output).collect()
    }
}

pub(crate) fn matrix(rows: &[impl AsRef<[f32]>]) -> DMatrix<f32> {
    let width = rows.first().map_or(0, |row| row.as_ref().len());
    DMatrix::from_fn(rows.len(), width, |row, column| rows[row].as_ref()[column])
}

/// Rows of inputs whose columns have mean 0 and variance 1, so that one penalty suits them all.
pub(crate) struct Standardised {
    pub rows: DMatrix<f32>,
    /// Each column's mean and standard deviation as it was given.
    moments: Vec<(f32, f32)>,
}

impl Standardised {
    pub fn new(rows: &[impl AsRef<[f32]>]) -> Self {
        let mut rows = matrix(rows);
        let moments = rows.column_iter_mut().map(|mut column| {
            let mean = column.mean();
            column.add_scalar_mut(-mean);
            let deviation = column.norm() / (column.len() as f32).sqrt();
            let deviation = if deviation > 1e-6 { deviation } else { 1.0 };
            column /= deviation;
            (mean, deviation)
        });
        Self {
            moments: moments.collect(),
            rows,
        }
    }

    /// The map of raw inputs that equals a column of `weights` and a constant for each output.
    pub fn unscale(&self, weights: &DMatrix<f32>, constants: &[f32]) -> Linear {
        let rows = weights
            .column_iter()
            .zip(constants)
            .map(|(weights, constant)| {
                let mut row: Vec<f32> = weights
                    .iter()
                    .zip(&self.moments)
                    .map(|(w, (_, deviation))| w / deviation)
                    .collect();
                row.push(
                    constant
                        - row
                            .iter()
                            .zip(&self.moments)
                            .map(|(w, (mean, _))| w * mean)
                            .sum::<f32>(),
                );
                row
            });
        Linear(rows.collect())
    }
}
