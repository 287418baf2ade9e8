//! Attention over remembered keys and values.

use std::ops::Range;

use rayon::prelude::*;

use super::math::exp;

pub(super) const HEAD_WIDTH: usize = 64;

/// One head's query, key or value for one token.
pub(super) type Vector = [f32; HEAD_WIDTH];

/// What one key head remembers of the tokens read so far.
#[derive(Default)]
pub(super) struct HeadMemory {
    /// In runs of [`HEAD_WIDTH`] tokens, transposed, so that a query meets a whole run at once.
    keys: Vec<[Vector; HEAD_WIDTH]>,
    values: Vec<Vector>,
}

impl HeadMemory {
    pub fn push(&mut self, key: &Vector, value: &Vector) {
        let (run, slot) = (
            self.values.len() / HEAD_WIDTH,
            self.values.len() % HEAD_WIDTH,
        );
        self.keys.resize(run + 1, [[0.0; HEAD_WIDTH]; HEAD_WIDTH]);
        for (dimension, &x) in self.keys[run].iter_mut().zip(key) {
            dimension[slot] = x;
        }
        self.values.push(*value);
    }

    pub fn bytes(&mut self, tokens: usize) -> [&mut [u8]; 2] {
        self.keys
            .resize(tokens.div_ceil(HEAD_WIDTH), [[0.0; HEAD_WIDTH]; HEAD_WIDTH]);
        self.values.resize(tokens, [0.0; HEAD_WIDTH]);
        [
            bytemuck::cast_slice_mut(&mut self.keys),
            bytemuck::cast_slice_mut(&mut self.values),
        ]
    }

    pub fn truncate(&mut self, tokens: usize) {
        self.values.truncate(tokens);
    }
}

/// Which remembered tokens a token can see: all before `trunk_end`, and then `own`.
#[derive(Clone)]
pub(super) struct Sight {
    pub trunk_end: usize,
    pub own: Range<usize>,
}

impl Sight {
    /// The token's place in the text that it sees.
    pub fn position(&self) -> usize {
        self.trunk_end + self.own.len() - 1
    }
}

/// The rotary position code of one token.
pub(super) struct Rotation([(f32, f32); HEAD_WIDTH / 2]);

impl Rotation {
    pub fn new(position: usize, base: f64) -> Self {
        Self(std::array::from_fn(|pair| {
            let angle = position as f64 / base.powf(2.0 * pair as f64 / HEAD_WIDTH as f64);
            (angle.sin() as f32, angle.cos() as f32)
        }))
    }

    /// Turns every head of one token's queries or keys.
    pub fn apply(&self, heads: &mut [f32]) {
        for head in heads.chunks_mut(HEAD_WIDTH) {
            let (first, second) = head.split_at_mut(HEAD_WIDTH / 2);
            for ((x, y), (sin, cos)) in first.iter_mut().zip(second).zip(self.0) {
                (*x, *y) = (*x * cos - *y * sin, *x * sin + *y * cos);
            }
        }
    }
}

/// What each token's queries gather. Both hold one row of heads for each of `sights`.
pub(super) fn attend(queries: &[Vector], sights: &[Sight], memory: &[HeadMemory]) -> Vec<f32> {
    let heads = queries.len() / sights.len();
    let by_head: Vec<Vec<Vector>> = (0..heads)
        .into_par_iter()
        .map(|head| {
            let memory = &memory[head * memory.len() / heads];
            let mut scores = Vec::new();
            let rows = queries.chunks(heads).zip(sights);
            rows.map(|(row, sight)| gather(&row[head], sight, memory, &mut scores))
                .collect()
        })
        .collect();
    let by_row = (0..sights.len()).flat_map(|row| by_head.iter().map(move |head| head[row]));
    by_row.collect::<Vec<Vector>>().into_flattened()
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn gather(query: &Vector, sight: &Sight, memory: &HeadMemory, scores: &mut Vec<f32>) -> Vector {
    scores.clear();
    for run in &memory.keys[..sight.own.end.div_ceil(HEAD_WIDTH)] {
        let mut sums = [0.0; HEAD_WIDTH];
        add_weighted(&mut sums, query, run);
        scores.extend(sums);
    }
    scores.truncate(sight.own.end);
    scores.drain(sight.trunk_end..sight.own.start);

    let peak = scores.iter().copied().fold(f32::MIN, f32::max);
    let scale = (HEAD_WIDTH as f32).sqrt().recip();
    scores
        .iter_mut()
        .for_each(|score| *score = exp((*score - peak) * scale));
    let total: f32 = scores.iter().sum();

    let (trunk, own) = scores.split_at(sight.trunk_end);
    let mut gathered = [0.0; HEAD_WIDTH];
    add_weighted(&mut gathered, trunk, &memory.values);
    add_weighted(&mut gathered, own, &memory.values[sight.own.clone()]);
    gathered.map(|x| x / total)
}

#[inline(always)]
fn add_weighted(sums: &mut Vector, weights: &[f32], vectors: &[Vector]) {
    for (weight, vector) in weights.iter().zip(vectors) {
        for lane in 0..HEAD_WIDTH {
            sums[lane] += weight * vector[lane];
        }
    }
}
