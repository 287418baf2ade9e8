//! Five-bit weights multiplied by eight-bit activations.
//!
//! Nearly all of a judgement's time is spent here. The layout suits the few dozen rows of one
//! action, loads with a plain read, and gives each row the same bits whatever is batched with it.

use rayon::prelude::*;

use super::kernel;
use super::layout::{BATCH, GROUP, InputBlock, OFFSET, Sums, TILE, WeightBlock};

/// Rows of activations, quantised once for any number of matrices.
pub(super) struct Input {
    rows: usize,
    /// By group, then by batch of rows.
    blocks: Vec<[InputBlock; BATCH]>,
}

impl Input {
    pub fn new(values: &[f32], width: usize) -> Self {
        let rows = values.len() / width;
        let batches = rows.div_ceil(BATCH);
        let mut blocks = bytemuck::zeroed_vec(width / GROUP * batches);
        blocks
            .par_chunks_mut(batches)
            .enumerate()
            .for_each(|(group, batches)| {
                quantise_inputs(&values[group * GROUP..], width, batches);
            });
        Self { rows, blocks }
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn quantise_inputs(values: &[f32], stride: usize, batches: &mut [[InputBlock; BATCH]]) {
    for (block, row) in batches
        .as_flattened_mut()
        .iter_mut()
        .zip(values.chunks(stride))
    {
        let row = &row[..GROUP];
        let peak = f32::from_bits(row.iter().map(|x| x.abs().to_bits()).max().unwrap_or(0));
        block.scale = peak / 127.0;
        let inverse = 127.0 / peak.max(f32::MIN_POSITIVE * 128.0);
        for (level, x) in block.steps.as_flattened_mut().iter_mut().zip(row) {
            *level = super::math::round(x * inverse) as i8;
        }
        for [a, b, c, d] in block.steps.map(|step| step.map(i16::from)) {
            block.unbias[0] -= OFFSET * (a + b);
            block.unbias[1] -= OFFSET * (c + d);
        }
    }
}

/// A linear layer's weights.
pub(super) struct Matrix {
    inputs: usize,
    /// By tile, then by group.
    pub blocks: Vec<WeightBlock>,
}

impl Matrix {
    pub fn zeroed(outputs: usize, inputs: usize) -> Self {
        Self {
            inputs,
            blocks: bytemuck::zeroed_vec(outputs / TILE * (inputs / GROUP)),
        }
    }

    pub fn shape(&self) -> [usize; 2] {
        [self.blocks.len() * TILE * GROUP / self.inputs, self.inputs]
    }

    /// Quantises `weights`, which hold one row for each output.
    pub fn fill(&mut self, weights: &[f32]) {
        let inputs = self.inputs;
        let tiles = self.blocks.par_chunks_mut(inputs / GROUP);
        tiles
            .zip(weights.par_chunks(TILE * inputs))
            .for_each(|(blocks, rows)| {
                for (output, row) in rows.chunks(inputs).enumerate() {
                    for (block, group) in blocks.iter_mut().zip(row.as_chunks().0) {
                        quantise_weights(group, output, block);
                    }
                }
            });
    }

    /// One row of outputs for each row of `input`.
    pub fn apply(&self, input: &Input) -> Vec<f32> {
        let batches = input.rows.div_ceil(BATCH);
        let [outputs, _] = self.shape();
        let mut tiles: Vec<Sums> = bytemuck::zeroed_vec(outputs / TILE * batches);
        let weights = self.blocks.par_chunks(self.inputs / GROUP);
        tiles
            .par_chunks_mut(batches)
            .zip(weights)
            .for_each(|(sums, weights)| {
                kernel::multiply_tile(weights, &input.blocks, sums);
            });
        let mut rows = Vec::with_capacity(input.rows * outputs);
        for row in 0..input.rows {
            for tile in tiles.chunks(batches) {
                rows.extend_from_slice(&tile[row / BATCH][row % BATCH]);
            }
        }
        rows
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn quantise_weights(group: &[f32; GROUP], output: usize, block: &mut WeightBlock) {
    let peak = group.iter().fold(
        0.0_f32,
        |peak, &w| if w.abs() > peak.abs() { w } else { peak },
    );
    let inverse = if peak == 0.0 {
        0.0
    } else {
        -f32::from(OFFSET) / peak
    };
    let levels = group.map(|w| super::math::round(w * inverse).min(15));
    // The least-squares scale for these levels is a little closer than the peak's own.
    let overlap: f32 = levels
        .iter()
        .zip(group)
        .map(|(&level, w)| level as f32 * w)
        .sum();
    let energy: i32 = levels.iter().map(|level| level * level).sum();
    block.scales[output] = overlap / energy.max(1) as f32;
    for (index, level) in levels.into_iter().enumerate() {
        let stored = (level + i32::from(OFFSET)) as u8;
        let (step, lane) = (index / 4, output * 4 + index % 4);
        block.nibbles[step / 2][lane] |= (stored & 15) << (step % 2 * 4);
        block.high_bits[lane] |= (stored >> 4) << step;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wave(count: usize, pace: f32) -> Vec<f32> {
        (0..count)
            .map(|i| (i as f32 * pace).sin() * (i as f32 * 0.37).cos())
            .collect()
    }

    fn matrix(weights: &[f32], inputs: usize) -> Matrix {
        let mut matrix = Matrix::zeroed(weights.len() / inputs, inputs);
        matrix.fill(weights);
        matrix
    }

    #[test]
    fn products_are_close_to_the_exact_ones() {
        let (weights, rows) = (wave(32 * 96, 1.7), wave(5 * 96, 0.9));
        let products = matrix(&weights, 96).apply(&Input::new(&rows, 96));
        let exact = rows.chunks(96).flat_map(|row| {
            weights
                .chunks(96)
                .map(move |w| w.iter().zip(row).map(|(w, x)| w * x).sum::<f32>())
        });
        assert_eq!(products.len(), 5 * 32);
        for (product, exact) in products.iter().zip(exact) {
            assert!((product - exact).abs() < 0.3, "{product} against {exact}");
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow() {
        for sign in [1.0, -1.0] {
            let products = matrix(&[1.0; 16 * 32], 32).apply(&Input::new(&[sign; 32], 32));
            assert_eq!(products, [32.0 * sign; 16]);
        }
    }

    #[test]
    fn a_row_gets_the_same_bits_alone_and_in_a_batch() {
        let (weights, rows) = (matrix(&wave(16 * 64, 1.3), 64), wave(7 * 64, 0.4));
        let together = weights.apply(&Input::new(&rows, 64));
        assert_eq!(
            weights.apply(&Input::new(&rows[6 * 64..], 64)),
            together[6 * 16..]
        );
    }

    #[test]
    fn every_processor_gets_the_same_bits() {
        let weights = matrix(&wave(16 * 128, 2.3), 128);
        let input = Input::new(&wave(8 * 128, 0.6), 128);
        let (mut chosen, mut portable) = ([Sums::default(); 2], [Sums::default(); 2]);
        kernel::multiply_tile(&weights.blocks, &input.blocks, &mut chosen);
        kernel::portable(&weights.blocks, &input.blocks, &mut portable);
        assert_eq!(chosen, portable);
    }
}
