//! The first layers of a Llama model, run for their hidden states. Nothing is generated.

mod attention;
mod cache;
mod kernel;
mod layer;
mod math;
mod matrix;
mod weights;

use std::path::Path;

use rayon::prelude::*;

use crate::JudgeError;
use attention::{HEAD_WIDTH, Rotation, Sight};
use layer::Layer;
use weights::WeightFile;

pub(crate) const EMBEDDINGS: &str = "model.embed_tokens.weight";

/// The dimensions of a model, and how many of its layers are run.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    pub layers: usize,
    pub width: usize,
    pub inner_width: usize,
    pub key_heads: usize,
    pub vocabulary: usize,
    pub rope_base: f64,
}

impl Shape {
    pub fn parameters(&self) -> usize {
        let rows = 2 + 2 * self.width + 2 * self.key_heads * HEAD_WIDTH + 3 * self.inner_width;
        (self.vocabulary + self.layers * rows) * self.width
    }
}

/// Tokens to read. Each branch continues the trunk as if the others were not there, so one pass
/// can ask several questions.
#[derive(Debug, Default)]
pub(crate) struct Text {
    pub trunk: Vec<u32>,
    /// How many tokens at the trunk's end are wanted, and so must be run even if remembered.
    pub wanted: usize,
    pub branches: Vec<Vec<u32>>,
}

pub(crate) struct Model {
    shape: Shape,
    /// Embeddings stay on disk: a judgement needs a few dozen of 49,152.
    weights: WeightFile,
    layers: Vec<Layer>,
    /// The tokens whose keys and values the layers hold.
    remembered: Vec<u32>,
}

impl Model {
    /// Loads the layers from `cache_dir`, and quantises into it any that it lacks.
    pub fn load(
        shape: Shape,
        weights: &Path,
        cache_dir: &Path,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, JudgeError> {
        let weights = WeightFile::open(weights)?;
        let cached: Vec<Option<Layer>> = (0..shape.layers)
            .into_par_iter()
            .map(|index| cache::read_layer(&cache::layer_path(cache_dir, index), &shape))
            .collect();
        let mut layers = Vec::new();
        for (index, cached) in cached.into_iter().enumerate() {
            layers.push(match cached {
                Some(layer) => layer,
                None => {
                    progress(index as f32 / shape.layers as f32);
                    let mut layer = cache::quantise_layer(&weights, index, &shape)?;
                    cache::write_layer(&cache::layer_path(cache_dir, index), &mut layer)?;
                    layer
                }
            });
        }
        Ok(Self {
            shape,
            weights,
            layers,
            remembered: Vec::new(),
        })
    }

    /// Reads `text`, skipping as much of its start as the last text shared. After each layer,
    /// `observe` gets the count of layers run and the states of the wanted and branch tokens.
    pub fn read(
        &mut self,
        text: &Text,
        mut observe: impl FnMut(usize, &[f32]) + Send,
    ) -> Result<(), JudgeError> {
        let Shape {
            width,
            vocabulary,
            rope_base,
            ..
        } = self.shape;
        let unwanted = &text.trunk[..text.trunk.len() - text.wanted];
        let known = unwanted
            .iter()
            .zip(&self.remembered)
            .take_while(|(a, b)| a == b)
            .count();
        let sights = sights(text, known);
        if sights.is_empty() {
            return Ok(());
        }
        let mut states = Vec::with_capacity(sights.len() * width);
        for &token in text.trunk[known..]
            .iter()
            .chain(text.branches.iter().flatten())
        {
            let row = token as usize * width;
            states.extend(
                self.weights
                    .read(EMBEDDINGS, &[vocabulary, width], row..row + width)?,
            );
        }
        let rotations: Vec<_> = sights
            .iter()
            .map(|s| Rotation::new(s.position(), rope_base))
            .collect();
        // Inside the pool, the many short parallel steps start without waking a sleeping thread.
        rayon::scope(|_| {
            for (index, layer) in self.layers.iter_mut().enumerate() {
                layer.truncate(known);
                layer.forward(&mut states, &sights, &rotations);
                observe(index + 1, &states[(unwanted.len() - known) * width..]);
            }
        });
        self.remembered.clone_from(&text.trunk);
        Ok(())
    }
}

/// What each token of `text` after the first `known` can see.
fn sights(text: &Text, known: usize) -> Vec<Sight> {
    let trunk_end = text.trunk.len();
    let mut sights: Vec<_> = (known..trunk_end)
        .map(|token| Sight {
            trunk_end: token,
            own: token..token + 1,
        })
        .collect();
    for branch in &text.branches {
        let start = known + sights.len();
        sights.extend((1..=branch.len()).map(|length| Sight {
            trunk_end,
            own: start..start + length,
        }));
    }
    sights
}
