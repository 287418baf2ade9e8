//! Tiny models, whose weights come from a formula that `benches/reference_states.py` repeats.

use std::fs;
use std::path::PathBuf;

use safetensors::tensor::{Dtype, TensorView};

use crate::JudgeError;
use crate::model::{EMBEDDINGS, Model, Shape};

/// A folder with a model's weights and room for its cache.
pub(super) struct Shelf {
    shape: Shape,
    folder: tempfile::TempDir,
}

impl Shelf {
    pub fn new(shape: Shape) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Self { shape, folder };
        let tensors = tensors(shape);
        let bytes: Vec<_> = (tensors.iter())
            .map(|(name, shape)| bfloats(name, shape.iter().product()))
            .collect();
        let views = tensors
            .into_iter()
            .zip(&bytes)
            .map(|((name, shape), bytes)| {
                (name, TensorView::new(Dtype::BF16, shape, bytes).unwrap())
            });
        fs::write(
            shelf.weights(),
            safetensors::serialize(views, None).unwrap(),
        )
        .unwrap();
        shelf
    }

    pub fn weights(&self) -> PathBuf {
        self.folder.path().join("model.safetensors")
    }

    pub fn cache(&self) -> PathBuf {
        self.folder.path().join("cache")
    }

    pub fn load(&self, opening: &[u32]) -> Result<Model, JudgeError> {
        Model::load(self.shape, &self.weights(), opening, &self.cache())
    }
}

fn tensors(shape: Shape) -> Vec<(String, Vec<usize>)> {
    let (width, inner) = (shape.width, shape.inner_width);
    let mut tensors = vec![(EMBEDDINGS.to_owned(), vec![shape.vocabulary, width])];
    for layer in 0..shape.layers() {
        let shapes = [
            ("input_layernorm", vec![width]),
            ("post_attention_layernorm", vec![width]),
            ("self_attn.q_proj", vec![width, width]),
            ("self_attn.k_proj", vec![width / 4, width]),
            ("self_attn.v_proj", vec![width / 4, width]),
            ("self_attn.o_proj", vec![width, width]),
            ("mlp.gate_proj", vec![inner, width]),
            ("mlp.up_proj", vec![inner, width]),
            ("mlp.down_proj", vec![width, inner]),
        ];
        let named = |(name, shape)| (format!("model.layers.{layer}.{name}.weight"), shape);
        tensors.extend(shapes.map(named));
    }
    tensors
}

/// Each group is whole numbers from -16 to 15 times one scale, which five bits hold exactly.
/// So a comparison need allow only for the rounding of activations.
fn bfloats(name: &str, count: usize) -> Vec<u8> {
    let seed = crc32fast::hash(name.as_bytes());
    let (is_gain, is_embedding) = (name.contains("norm"), name.contains("embed"));
    let mut bytes = vec![0; 2 * count];
    for (index, bytes) in (0..).zip(bytes.as_chunks_mut().0) {
        let level = match index % 32 {
            0 => -16.0,
            _ => (scramble(index ^ seed) >> 27) as f32 - 16.0,
        };
        let weight = if is_gain {
            1.0 + level / 32.0
        } else if is_embedding {
            // Small enough for the norm's epsilon to matter.
            level / 4096.0
        } else {
            level / [256.0, -256.0, 512.0, -512.0][(scramble((index / 32) ^ seed) >> 30) as usize]
        };
        let [_, _, low, high] = weight.to_le_bytes();
        *bytes = [low, high];
    }
    bytes
}

fn scramble(number: u32) -> u32 {
    let mix = |number: u32| (number ^ number >> 15).wrapping_mul(0x2C1B_3C6D);
    mix(mix(number))
}
