//! The inner loop of the matrix product, for AVX2 and for every other processor.

use super::matrix::{BATCH, InputBlock, Sums, TILE, WeightBlock};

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

/// Written in whole lanes, so that the compiler can use NEON or SSE2.
pub(super) fn portable(weights: &[WeightBlock], inputs: &[[InputBlock; BATCH]], sums: &mut [Sums]) {
    for (block, batches) in weights.iter().zip(inputs.chunks(sums.len())) {
        let steps: [[i16; 4 * TILE]; 8] = std::array::from_fn(|step| {
            std::array::from_fn(|lane| {
                let low = block.nibbles[step / 2][lane] >> (step % 2 * 4) & 15;
                i16::from(low | (block.high_bits[lane] >> step & 1) << 4) - 16
            })
        });
        for (input, sums) in batches.as_flattened().iter().zip(sums.as_flattened_mut()) {
            let mut lanes = [0_i16; 4 * TILE];
            for (weights, levels) in steps.iter().zip(&input.steps) {
                let levels: [i16; 8] = std::array::from_fn(|lane| levels[lane % 4].into());
                for (lane, (sum, weight)) in lanes.iter_mut().zip(weights).enumerate() {
                    *sum += weight * levels[lane % 8];
                }
            }
            for ((sum, lanes), scale) in sums.iter_mut().zip(lanes.chunks(4)).zip(block.scales) {
                let product: i32 = lanes.iter().map(|&lane| i32::from(lane)).sum();
                *sum += product as f32 * (scale * input.scale);
            }
        }
    }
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
                let products = multiply_batch(&steps, batch);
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
    ) -> [[__m256i; 2]; BATCH] {
        let mut products = [[_mm256_setzero_si256(); 2]; BATCH];
        for (products, input) in products.iter_mut().zip(batch) {
            *products = [_mm256_set1_epi32(cast(input.unbias)); 2];
        }
        for (step, weights) in steps.iter().enumerate() {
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
