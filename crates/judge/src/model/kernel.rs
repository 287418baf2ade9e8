//! The inner loop of the matrix product, for AVX2 and for every other processor.

use wide::i16x16;

use super::layout::{BATCH, GROUP, InputBlock, Sums, TILE, WeightBlock};

/// Adds the products of one tile's weights and all rows to `sums`.
pub(super) fn multiply_tile(
    weights: &[WeightBlock],
    inputs: &[[InputBlock; BATCH]],
    sums: &mut [Sums],
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, which is all that the function asks.
        #[allow(unsafe_code)]
        return unsafe { avx2::multiply_tile(weights, inputs, sums) };
    }
    portable(weights, inputs, sums);
}

/// The same sums in NEON or SSE2, which every ARM64 or x86-64 processor has.
pub(super) fn portable(weights: &[WeightBlock], inputs: &[[InputBlock; BATCH]], sums: &mut [Sums]) {
    for (block, batches) in weights.iter().zip(inputs.chunks(sums.len())) {
        let mut columns = [[0_i16; TILE]; GROUP];
        for (index, column) in columns.iter_mut().enumerate() {
            let (step, part) = (index / 4, index % 4);
            let packed = block.nibbles[step / 2]
                .as_chunks::<4>()
                .0
                .iter()
                .zip(block.high_bits.as_chunks::<4>().0);
            for (weight, (low, high)) in column.iter_mut().zip(packed) {
                let low = u32::from_le_bytes(*low) >> (8 * part + step % 2 * 4) & 15;
                let high = u32::from_le_bytes(*high) >> (8 * part + step) & 1;
                *weight = (low | high << 4) as i16 - 16;
            }
        }
        for (input, sums) in batches.as_flattened().iter().zip(sums.as_flattened_mut()) {
            let (first, second) = input.steps.as_flattened().split_at(GROUP / 2);
            let halves = [
                weighted_sum(&columns, first),
                weighted_sum(&columns[GROUP / 2..], second),
            ];
            for output in 0..TILE {
                let product = i32::from(halves[0][output]) + i32::from(halves[1][output]);
                sums[output] += product as f32 * (block.scales[output] * input.scale);
            }
        }
    }
}

/// Sixteen products at most, so that the sums fit.
fn weighted_sum(columns: &[[i16; TILE]], levels: &[i8]) -> [i16; TILE] {
    let products = columns
        .iter()
        .zip(levels)
        .map(|(&column, &level)| i16x16::from_array(column) * i16::from(level));
    products.sum::<i16x16>().to_array()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{BATCH, InputBlock, Sums, WeightBlock};

    /// How far ahead to fetch weights, which come from main memory and are read once.
    const PREFETCH_BYTES: usize = 1536;

    /// Sixteen products of a centred weight and an activation always fit in sixteen bits. So the
    /// sums start from the activations' `unbias`, may wrap on the way, and are widened only once.
    #[target_feature(enable = "avx2")]
    pub fn multiply_tile(
        weights: &[WeightBlock],
        inputs: &[[InputBlock; BATCH]],
        sums: &mut [Sums],
    ) {
        // Were the count known, the compiler would reorder the sums and run out of registers.
        let step_count = std::hint::black_box(8);
        for (block, batches) in weights.iter().zip(inputs.chunks(sums.len())) {
            let ahead = std::ptr::from_ref(block)
                .cast::<i8>()
                .wrapping_add(PREFETCH_BYTES);
            for line in (0..size_of::<WeightBlock>()).step_by(64) {
                _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(line));
            }
            let steps = unpack(block);
            let scales: [__m256; 2] = cast(block.scales);
            for (batch, sums) in batches.iter().zip(&mut *sums) {
                let products = multiply_batch(&steps, batch, step_count);
                for ((sums, products), input) in sums.iter_mut().zip(products).zip(batch) {
                    let mut halves: [__m256; 2] = cast(*sums);
                    for half in 0..2 {
                        let wide = _mm256_madd_epi16(products[half], _mm256_set1_epi16(1));
                        let scale = _mm256_mul_ps(scales[half], _mm256_set1_ps(input.scale));
                        let scaled = _mm256_mul_ps(_mm256_cvtepi32_ps(wide), scale);
                        halves[half] = _mm256_add_ps(halves[half], scaled);
                    }
                    *sums = cast(halves);
                }
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn multiply_batch(
        steps: &[[__m256i; 2]; 8],
        batch: &[InputBlock; BATCH],
        step_count: usize,
    ) -> [[__m256i; 2]; BATCH] {
        let mut products = [[_mm256_setzero_si256(); 2]; BATCH];
        for (products, input) in products.iter_mut().zip(batch) {
            *products = [_mm256_set1_epi32(cast(input.unbias)); 2];
        }
        for (step, weights) in steps.iter().enumerate().take(step_count) {
            for (products, input) in products.iter_mut().zip(batch) {
                let levels = _mm256_set1_epi32(cast(input.steps[step]));
                for half in 0..2 {
                    let pairs = _mm256_maddubs_epi16(weights[half], levels);
                    products[half] = _mm256_add_epi16(products[half], pairs);
                }
            }
        }
        products
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn unpack(block: &WeightBlock) -> [[__m256i; 2]; 8] {
        let mut steps = [[_mm256_setzero_si256(); 2]; 8];
        let high_bits: [__m256i; 2] = cast(block.high_bits);
        for (step, weights) in steps.iter_mut().enumerate() {
            let nibbles: [__m256i; 2] = cast(block.nibbles[step / 2]);
            for half in 0..2 {
                let low = _mm256_srl_epi16(nibbles[half], _mm_cvtsi32_si128(step as i32 % 2 * 4));
                let high = match step as i32 - 4 {
                    up @ ..0 => _mm256_sll_epi16(high_bits[half], _mm_cvtsi32_si128(-up)),
                    down => _mm256_srl_epi16(high_bits[half], _mm_cvtsi32_si128(down)),
                };
                weights[half] = _mm256_or_si256(
                    _mm256_and_si256(low, _mm256_set1_epi8(15)),
                    _mm256_and_si256(high, _mm256_set1_epi8(16)),
                );
            }
        }
        steps
    }
}
