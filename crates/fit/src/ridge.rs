//! Ridge regression, solved in the space of cases, since hidden states outnumber them.

use nalgebra::DMatrix;

use crate::linear::{Linear, Standardised, matrix};

/// A regression of targets on inputs, ready to be fitted whole or with groups left out.
pub struct Ridge {
    inputs: Standardised,
    targets: DMatrix<f32>,
    /// How alike each two cases' inputs are, plus the penalty on the diagonal.
    gram: DMatrix<f32>,
}

impl Ridge {
    /// A row of `inputs` and of `targets` for each case. A `penalty` of 1 weighs as much as one case.
    pub fn new(inputs: &[impl AsRef<[f32]>], targets: &[impl AsRef<[f32]>], penalty: f32) -> Self {
        let inputs = Standardised::new(inputs);
        let mut gram = &inputs.rows * inputs.rows.transpose() / inputs.rows.ncols() as f32;
        gram.set_diagonal(&gram.diagonal().add_scalar(penalty));
        Self {
            inputs,
            targets: matrix(targets),
            gram,
        }
    }

    /// The map fitted on every case. Nothing, if there is none or an input is not finite.
    pub fn fit(&self) -> Option<Linear> {
        let (duals, means) = self.solve(&Vec::from_iter(0..self.targets.nrows()))?;
        let weights = self.inputs.rows.tr_mul(&duals) / self.inputs.rows.ncols() as f32;
        Some(self.inputs.unscale(&weights, &means))
    }

    /// Each case's outputs under a map fitted without its fold. Nothing, if there is only one fold.
    pub fn held_out(&self, folds: &[usize]) -> Option<Vec<Vec<f32>>> {
        let mut outputs = vec![Vec::new(); folds.len()];
        for fold in 0..=*folds.iter().max()? {
            let (held, kept): (Vec<usize>, Vec<usize>) =
                (0..folds.len()).partition(|&case| folds[case] == fold);
            let (duals, means) = self.solve(&kept)?;
            let centred = self.gram.select_rows(&held).select_columns(&kept) * duals;
            for (case, row) in held.into_iter().zip(centred.row_iter()) {
                outputs[case] = row
                    .iter()
                    .zip(&means)
                    .map(|(output, mean)| output + mean)
                    .collect();
            }
        }
        Some(outputs)
    }

    fn solve(&self, cases: &[usize]) -> Option<(DMatrix<f32>, Vec<f32>)> {
        cases.first()?;
        let mut targets = self.targets.select_rows(cases);
        let means: Vec<f32> = targets.column_iter().map(|column| column.mean()).collect();
        targets
            .column_iter_mut()
            .zip(&means)
            .for_each(|(mut column, mean)| column.add_scalar_mut(-mean));
        let factors = self
            .gram
            .select_rows(cases)
            .select_columns(cases)
            .cholesky()?;
        Some((factors.solve(&targets), means))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plane() -> (Vec<[f32; 3]>, Vec<[f32; 1]>) {
        let inputs: Vec<_> = (0..40)
            .map(|i| [i as f32 * 10.0, (i * 7 % 11) as f32, 4.0])
            .collect();
        let targets = inputs
            .iter()
            .map(|[x, y, _]| [0.1 * x - 2.0 * y + 5.0])
            .collect();
        (inputs, targets)
    }

    #[test]
    fn it_finds_a_plane_whatever_the_scale_of_its_inputs() {
        let (inputs, targets) = plane();
        let map = Ridge::new(&inputs, &targets, 0.01).fit().unwrap();
        assert!((map.apply(&[100.0, 3.0, 4.0])[0] - 9.0).abs() < 0.05);
    }

    #[test]
    fn a_held_out_case_cannot_sway_its_own_output() {
        let (inputs, mut targets) = plane();
        let folds: Vec<_> = (0..40).map(|case| case % 4).collect();
        let before = Ridge::new(&inputs, &targets, 0.01)
            .held_out(&folds)
            .unwrap();
        targets[5] = [1000.0];
        let after = Ridge::new(&inputs, &targets, 0.01)
            .held_out(&folds)
            .unwrap();
        assert_eq!(before[5], after[5]);
        assert_ne!(before[6], after[6]);
    }

    #[test]
    fn one_fold_leaves_nothing_to_fit_on() {
        let (inputs, targets) = plane();
        assert_eq!(Ridge::new(&inputs, &targets, 0.01).held_out(&[0; 40]), None);
    }
}
