//! Attention over remembered keys and values.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use super::math::{exp, peak, total};

pub(super) const HEAD_WIDTH: usize = 128;
/// The query heads that share one key head. They are worked together, to read its memory once.
pub(super) const SHARERS: usize = 4;
/// Sums that each sharer keeps in registers.
const STRIP: usize = 16;

/// One head's query, key or value for one token.
pub(super) type Vector = [f32; HEAD_WIDTH];
type Shared = [f32; SHARERS];

/// Aligned, so that no load straddles a cache line.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
struct Strip([f32; STRIP]);

/// What one key head remembers of the tokens read so far.
#[derive(Default)]
pub(super) struct HeadMemory {
    /// In runs of [`STRIP`] tokens, transposed, so that a query meets a whole run at once.
    keys: Vec<[Strip; HEAD_WIDTH]>,
    /// For each strip of a value, every token's.
    values: [Vec<Strip>; HEAD_WIDTH / STRIP],
}

impl HeadMemory {
    pub fn push(&mut self, key: &Vector, value: &Vector) {
        let token = self.values[0].len();
        self.resize(token + 1);
        for (dimension, &x) in self.keys[token / STRIP].iter_mut().zip(key) {
            dimension.0[token % STRIP] = x;
        }
        for (strips, strip) in self.values.iter_mut().zip(value.as_chunks().0) {
            strips[token] = Strip(*strip);
        }
    }

    pub fn resize(&mut self, tokens: usize) {
        self.keys
            .resize(tokens.div_ceil(STRIP), [Strip::default(); HEAD_WIDTH]);
        for strips in &mut self.values {
            strips.resize(tokens, Strip::default());
        }
    }

    pub fn bytes(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let values = self.values.iter_mut();
        values
            .map(|strips| bytemuck::cast_slice_mut(strips))
            .chain([bytemuck::cast_slice_mut(&mut self.keys)])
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

/// Replaces each query with what it gathers. `queries` has one row of heads for each of `sights`.
pub(super) fn attend(queries: &mut [f32], sights: &[Sight], memory: &[HeadMemory]) {
    let groups = queries.as_chunks_mut().0.as_chunks_mut().0;
    let mut by_head: Vec<_> = groups.iter_mut().enumerate().collect();
    by_head.sort_by_key(|(place, _)| place % memory.len());
    by_head.into_par_iter().for_each(|(place, group)| {
        let (row, head) = (place / memory.len(), place % memory.len());
        gather(group, &sights[row], &memory[head]);
    });
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn gather(queries: &mut [Vector; SHARERS], sight: &Sight, memory: &HeadMemory) {
    let mut dimensions = [[0.0; SHARERS]; HEAD_WIDTH];
    for (dimension, shared) in dimensions.iter_mut().enumerate() {
        for head in 0..SHARERS {
            shared[head] = queries[head][dimension];
        }
    }
    let mut scores: Vec<Shared> = Vec::with_capacity(sight.position() + 1);
    for seen in [0..sight.trunk_end, sight.own.clone()] {
        for run in seen.start / STRIP..seen.end.div_ceil(STRIP) {
            let mut sums = [Strip::default(); SHARERS];
            add_weighted(&mut sums, &dimensions, &memory.keys[run]);
            let mut by_token = [[0.0; SHARERS]; STRIP];
            for (slot, shared) in by_token.iter_mut().enumerate() {
                for head in 0..SHARERS {
                    shared[head] = sums[head].0[slot];
                }
            }
            let first = run * STRIP;
            let slots = seen.start.saturating_sub(first)..STRIP.min(seen.end - first);
            scores.extend_from_slice(&by_token[slots]);
        }
    }

    let peaks = peak(&scores);
    for scores in &mut scores {
        for head in 0..SHARERS {
            scores[head] -= peaks[head];
        }
    }
    let scale = (HEAD_WIDTH as f32).sqrt().recip();
    for score in scores.as_flattened_mut() {
        *score = exp(*score * scale);
    }
    let totals = total(&scores);

    let (trunk, own) = scores.split_at(sight.trunk_end);
    for (strip, values) in memory.values.iter().enumerate() {
        let mut sums = [Strip::default(); SHARERS];
        add_weighted(&mut sums, trunk, values);
        add_weighted(&mut sums, own, &values[sight.own.clone()]);
        for ((query, sums), total) in queries.iter_mut().zip(&sums).zip(totals) {
            for (x, sum) in query[strip * STRIP..].iter_mut().zip(&sums.0) {
                *x = sum / total;
            }
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn add_weighted(totals: &mut [Strip; SHARERS], weights: &[Shared], strips: &[Strip]) {
    let mut sums = *totals;
    for (weights, strip) in weights.iter().zip(strips) {
        for head in 0..SHARERS {
            for lane in 0..STRIP {
                sums[head].0[lane] += weights[head] * strip.0[lane];
            }
        }
    }
    *totals = sums;
}
