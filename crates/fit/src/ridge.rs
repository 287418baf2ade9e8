//! Ridge regression, solved in the space of cases, since hidden states outnumber them.

use nalgebra::{Cholesky, DMatrix, Dyn};

use crate::linear::{Linear, Scaling, matrix};

/// The columns of a large matrix that are worked together.
const PANEL: usize = 256;

/// A regression of targets on inputs, ready to be fitted whole or with groups left out.
pub struct Ridge {
    scaling: Scaling,
    /// A column for each case.
    inputs: DMatrix<f32>,
    targets: DMatrix<f32>,
    /// How alike each two cases' inputs are, plus the penalty on the diagonal.
    gram: DMatrix<f32>,
}

impl Ridge {
    /// A row of `inputs` and of `targets` for each case. A `penalty` of 1 weighs as much as one case.
    pub fn new(inputs: &[impl AsRef<[f32]>], targets: &[impl AsRef<[f32]>], penalty: f32) -> Self {
        let scaling = Scaling::of(inputs);
        let inputs = scaling.columns(inputs);
        let mut gram = DMatrix::zeros(inputs.ncols(), inputs.ncols());
        add_lower_square(
            &mut gram,
            0,
            &inputs.transpose(),
            (inputs.nrows() as f32).recip(),
        );
        gram.fill_upper_triangle_with_lower_triangle();
        gram.set_diagonal(&gram.diagonal().add_scalar(penalty));
        Self {
            scaling,
            inputs,
            targets: matrix(targets),
            gram,
        }
    }

    /// The map fitted on every case. Nothing, if there is none or an input is not finite.
    pub fn fit(&self) -> Option<Linear> {
        let (duals, means) = self.solve(&Vec::from_iter(0..self.targets.nrows()))?;
        let width = self.inputs.nrows();
        let mut weights = (&self.inputs * duals / width as f32)
            .transpose()
            .insert_column(width, 0.0);
        weights.column_mut(width).copy_from_slice(&means);
        Some(self.scaling.unscale(Linear::from_rows(&weights)))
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
        let factors = cholesky(self.gram.select_columns(cases).select_rows(cases))?;
        Some((factors.solve(&targets), means))
    }
}

/// The same regression where cases far outnumber inputs. `penalty` weighs against the mean error of
/// a case. Nothing, if there is none.
pub fn least_squares(
    inputs: &[impl AsRef<[f32]>],
    targets: &[impl AsRef<[f32]>],
    penalty: f32,
) -> Option<Linear> {
    inputs.first()?;
    let scaling = Scaling::of(inputs);
    let cases = scaling.columns(inputs);
    let width = cases.nrows();
    let cases = cases.insert_row(width, 1.0);
    let mut moments = &cases * cases.transpose();
    for input in 0..width {
        moments[(input, input)] += penalty * inputs.len() as f32;
    }
    let weights = moments.cholesky()?.solve(&(cases * matrix(targets)));
    Some(scaling.unscale(Linear::from_rows(&weights.transpose())))
}

/// By panels, since nalgebra's goes a column at a time and takes minutes over ten thousand cases.
fn cholesky(mut square: DMatrix<f32>) -> Option<Cholesky<f32, Dyn>> {
    let size = square.nrows();
    for start in (0..size).step_by(PANEL) {
        let end = size.min(start + PANEL);
        let corner = square
            .view_range(start..end, start..end)
            .into_owned()
            .cholesky()?
            .unpack();
        let inverse =
            corner.solve_lower_triangular(&DMatrix::identity(end - start, end - start))?;
        let below = square.view_range(end.., start..end) * inverse.transpose();
        square
            .view_range_mut(start..end, start..end)
            .copy_from(&corner);
        square.view_range_mut(end.., start..end).copy_from(&below);
        add_lower_square(&mut square, end, &below, -1.0);
    }
    Some(Cholesky::pack_dirty(square))
}

/// Adds `gain` × `rows` × their transpose to the lower triangle of `square`, from `corner` on.
fn add_lower_square(square: &mut DMatrix<f32>, corner: usize, rows: &DMatrix<f32>, gain: f32) {
    for start in (0..rows.nrows()).step_by(PANEL) {
        let end = rows.nrows().min(start + PANEL);
        let across = rows.rows_range(start..end).transpose();
        square
            .view_range_mut(corner + start.., corner + start..corner + end)
            .gemm(gain, &rows.rows_range(start..), &across, 1.0);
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
    fn least_squares_finds_the_same_plane() {
        let (inputs, targets) = plane();
        let map = least_squares(&inputs, &targets, 1e-4).unwrap();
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
    fn more_cases_than_a_panel_holds_give_the_same_plane() {
        let (inputs, targets) = plane();
        let copies = PANEL / inputs.len() + 1;
        let map = Ridge::new(&inputs.repeat(copies), &targets.repeat(copies), 0.1)
            .fit()
            .unwrap();
        assert!((map.apply(&[100.0, 3.0, 4.0])[0] - 9.0).abs() < 0.05);
    }

    #[test]
    fn one_fold_leaves_nothing_to_fit_on() {
        let (inputs, targets) = plane();
        assert_eq!(Ridge::new(&inputs, &targets, 0.01).held_out(&[0; 40]), None);
    }
}
