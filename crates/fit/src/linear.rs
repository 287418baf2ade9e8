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

    pub(crate) fn from_rows(weights: &DMatrix<f32>) -> Self {
        Self(
            weights
                .row_iter()
                .map(|row| row.iter().copied().collect())
                .collect(),
        )
    }
}

pub(crate) fn matrix(rows: &[impl AsRef<[f32]>]) -> DMatrix<f32> {
    let width = rows.first().map_or(0, |row| row.as_ref().len());
    DMatrix::from_fn(rows.len(), width, |row, column| rows[row].as_ref()[column])
}

/// What gives each input mean 0 and variance 1, so that one penalty suits them all.
pub(crate) struct Scaling {
    means: Vec<f32>,
    gains: Vec<f32>,
}

impl Scaling {
    pub fn of(rows: &[impl AsRef<[f32]>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let (mut means, mut squares) = (vec![0.0; width], vec![0.0; width]);
        for (row, count) in rows.iter().zip(1..) {
            for ((mean, square), x) in means.iter_mut().zip(&mut squares).zip(row.as_ref()) {
                let gap = x - *mean;
                *mean += gap / count as f32;
                *square += gap * (x - *mean);
            }
        }
        let gain = |square: f32| {
            let deviation = (square / rows.len() as f32).sqrt();
            if deviation > 1e-6 {
                deviation.recip()
            } else {
                1.0
            }
        };
        Self {
            means,
            gains: squares.into_iter().map(gain).collect(),
        }
    }

    pub fn apply(&self, row: &[f32], scaled: &mut [f32]) {
        let moments = self.means.iter().zip(&self.gains);
        for ((scaled, x), (mean, gain)) in scaled.iter_mut().zip(row).zip(moments) {
            *scaled = (x - mean) * gain;
        }
    }

    /// The scaled rows, each as a column.
    pub fn columns(&self, rows: &[impl AsRef<[f32]>]) -> DMatrix<f32> {
        let mut columns = DMatrix::zeros(self.means.len(), rows.len());
        for (mut column, row) in columns.column_iter_mut().zip(rows) {
            self.apply(row.as_ref(), column.as_mut_slice());
        }
        columns
    }

    /// The map of raw inputs that equals this map of scaled ones.
    pub fn unscale(&self, mut map: Linear) -> Linear {
        for row in &mut map.0 {
            let mut shift = 0.0;
            for (weight, (mean, gain)) in row.iter_mut().zip(self.means.iter().zip(&self.gains)) {
                *weight *= gain;
                shift += *weight * mean;
            }
            row[self.means.len()] -= shift;
        }
        map
    }
}
