//! How quantised weights, activations and their sums lie in memory.

use bytemuck::{Pod, Zeroable};

/// Values that share one scale, along the dimension that is summed.
pub(super) const GROUP: usize = 32;
/// Outputs computed together.
pub(super) const TILE: usize = 16;
/// Input rows computed together.
pub(super) const BATCH: usize = 4;
/// Added to a weight in `-16..=15` to store it unsigned.
pub(super) const OFFSET: i16 = 16;

/// One group of weights for each of a tile's outputs.
///
/// Unpacked, it is eight steps of 64 bytes: four consecutive weights of each output in turn.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct WeightBlock {
    /// The low four bits of steps `2n` and `2n + 1`.
    pub nibbles: [[u8; 4 * TILE]; 4],
    /// Bit `n` is the fifth bit of step `n`.
    pub high_bits: [u8; 4 * TILE],
    pub scales: [f32; TILE],
}

/// One group of one input row.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct InputBlock {
    pub steps: [[i8; 4]; 8],
    /// What takes the weights' offset out again, for the first and the last two of each step.
    pub unbias: [i16; 2],
    pub scale: f32,
}

/// Sums for a batch of rows and a tile of outputs.
pub(super) type Sums = [[f32; TILE]; BATCH];
