//! The first layers of a Llama model, run for their hidden states. Nothing is generated.

mod attention;
pub(crate) mod cache;
mod kernel;
mod layer;
mod layout;
mod math;
mod matrix;
mod weights;

use std::path::Path;

use rayon::prelude::*;
use sha2::{Digest, Sha256};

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

impl Text {
    /// A name that only these tokens have.
    pub fn fingerprint(&self) -> String {
        let tokens = self.trunk.iter().chain(self.branches.iter().flatten());
        let digest = Sha256::digest(
            tokens
                .flat_map(|token| token.to_le_bytes())
                .collect::<Vec<u8>>(),
        );
        digest[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }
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
    /// Loads the model, having read `opening`. What `cache_dir` lacks is worked out and put there.
    pub fn load(
        shape: Shape,
        weights: &Path,
        opening: &Text,
        cache_dir: &Path,
    ) -> Result<Self, JudgeError> {
        let weights = WeightFile::open(weights)?;
        let path = |index: usize| cache::path(cache_dir, &format!("layer-{index:02}"));
        let mut layers: Vec<Layer> = (0..shape.layers)
            .into_par_iter()
            .map(|_| Layer::zeroed(&shape))
            .collect();
        let absent: Vec<_> = (layers.par_iter_mut().enumerate())
            .filter_map(|(index, layer)| {
                (!cache::read(&path(index), layer.weight_bytes())).then_some((index, layer))
            })
            .collect();
        for (index, layer) in absent {
            *layer = Layer::quantise(&weights, index, &shape)?;
            cache::write(&path(index), layer.weight_bytes())?;
        }
        let mut model = Self {
            shape,
            weights,
            layers,
            remembered: Vec::new(),
        };
        model.open_with(opening, cache_dir)?;
        Ok(model)
    }

    fn open_with(&mut self, opening: &Text, cache_dir: &Path) -> Result<(), JudgeError> {
        let path = cache::path(cache_dir, &format!("opening-{}", opening.fingerprint()));
        let tokens = opening.trunk.len();
        if cache::read(&path, self.memory_bytes(tokens)) {
            self.remembered.clone_from(&opening.trunk);
            return Ok(());
        }
        self.read(opening)?;
        cache::write(&path, self.memory_bytes(tokens))
    }

    fn memory_bytes(&mut self, tokens: usize) -> impl Iterator<Item = &mut [u8]> {
        self.layers
            .iter_mut()
            .flat_map(move |layer| layer.memory_bytes(tokens))
    }

    /// Reads `text`, skipping as much of its start as the last text shared, and gives the last
    /// layer's state for each wanted token and then for each branch token.
    pub fn read(&mut self, text: &Text) -> Result<Vec<Vec<f32>>, JudgeError> {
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
            return Ok(Vec::new());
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
            .map(|sight| Rotation::new(sight.position(), rope_base))
            .collect();
        // Inside the pool, the many short parallel steps start without waking a sleeping thread.
        rayon::scope(|_| {
            for layer in &mut self.layers {
                layer.truncate(known);
                layer.forward(&mut states, &sights, &rotations);
            }
        });
        self.remembered.clone_from(&text.trunk);
        Ok(states
            .chunks(width)
            .skip(unwanted.len() - known)
            .map(<[f32]>::to_vec)
            .collect())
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

#[cfg(test)]
mod tests;
