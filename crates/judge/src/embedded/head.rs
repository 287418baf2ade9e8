//! The fitted parts of a judge, and their file.

use std::collections::{BTreeMap, HashMap};

use safetensors::SafeTensors;
use safetensors::tensor::{Dtype, TensorView};
use wordlight_fit::{Linear, Network, sigmoid, softmax};

use crate::{JudgeError, Size};

const IDENTITY: &str = "fitted_on";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    /// From an action's views to a first guess at all that is said of it.
    Probe,
    /// From what a description says of a harm to the chances that it is a weakness and an immunity.
    Stance,
    /// From a word to the chance that it names what the hero lacks.
    Lack,
    /// From a word to the chance that it is wrong.
    Grammar,
    /// From how alike two actions are to whether they are one idea.
    Repeats,
    // The second stage, which weighs the probe's guesses.
    Harms,
    Aims,
    Scene,
    Strength,
    /// With `ListedNumbers`, for an enemy whose weaknesses and immunities are given...
    ListedKinds,
    ListedNumbers,
    /// ...and for one that has only a description.
    DescribedKinds,
    DescribedNumbers,
}

#[derive(Clone, Default)]
pub(super) struct Head(pub BTreeMap<Part, Network>);

impl Part {
    const ALL: [Self; 13] = [
        Self::Probe,
        Self::Stance,
        Self::Lack,
        Self::Grammar,
        Self::Repeats,
        Self::Harms,
        Self::Aims,
        Self::Scene,
        Self::Strength,
        Self::ListedKinds,
        Self::ListedNumbers,
        Self::DescribedKinds,
        Self::DescribedNumbers,
    ];

    fn tensor(self, layer: usize) -> String {
        format!("{self:?}.{layer}")
    }
}

impl Head {
    /// The head in the source, which must have been fitted on the reader with this `identity`.
    pub fn bundled(size: Size, identity: &str) -> Result<Self, JudgeError> {
        let files: &[&[u8]] = match size {
            Size::Standard => &[
                include_bytes!("../../data/standard.head"),
                include_bytes!("../../data/grammar.head"),
            ],
            Size::Lite => &[include_bytes!("../../data/lite.head")],
        };
        let mut head = Self::default();
        for bytes in files {
            head.add_file(bytes, identity)
                .map_err(|cause| JudgeError::model("tokenizer.json", cause))?;
        }
        Ok(head)
    }

    pub fn has(&self, part: Part) -> bool {
        self.0.contains_key(&part)
    }

    /// Whether it has all that judging needs.
    pub fn is_whole(&self) -> bool {
        Part::ALL
            .into_iter()
            .all(|part| part == Part::Grammar || self.has(part))
    }

    pub fn apply(&self, part: Part, inputs: &[f32]) -> Vec<f32> {
        self.0[&part].apply(inputs)
    }

    /// The chance of each of a classifier's classes.
    pub fn classify(&self, part: Part, inputs: &[f32]) -> Vec<f32> {
        softmax(&self.apply(part, inputs))
    }

    /// A first stage's guesses, from about 0 to about 1.
    pub fn guess(&self, part: Part, inputs: &[f32]) -> Vec<f32> {
        guess(&self.0[&part], inputs)
    }

    fn add_file(&mut self, bytes: &[u8], identity: &str) -> Result<(), Box<dyn std::error::Error>> {
        let (_, header) = SafeTensors::read_metadata(bytes)?;
        let fitted_on = header
            .metadata()
            .as_ref()
            .and_then(|notes| notes.get(IDENTITY));
        if fitted_on.is_none_or(|fitted_on| fitted_on != identity) {
            return Err(
                "the judge's head was fitted with another tokenizer, model or prompt".into(),
            );
        }
        let tensors = SafeTensors::deserialize(bytes)?;
        let linear = |tensor: TensorView| {
            let rows = tensor.data().chunks(tensor.shape()[1] * size_of::<f32>());
            Linear(rows.map(bytemuck::pod_collect_to_vec).collect())
        };
        for part in Part::ALL {
            let layers = (0..).map_while(|layer| tensors.tensor(&part.tensor(layer)).ok());
            let layers: Vec<_> = layers.map(linear).collect();
            if !layers.is_empty() {
                self.0.insert(part, Network(layers));
            }
        }
        Ok(())
    }

    pub fn to_file(&self, identity: String) -> Result<Vec<u8>, JudgeError> {
        let layers = self.0.iter().flat_map(|(part, network)| {
            let layers = network.0.iter().enumerate();
            layers.map(|(layer, Linear(rows))| {
                (
                    part.tensor(layer),
                    vec![rows.len(), rows[0].len()],
                    rows.concat(),
                )
            })
        });
        let layers: Vec<_> = layers.collect();
        let tensors = layers.iter().map(|(name, shape, values)| {
            Ok((
                name,
                TensorView::new(Dtype::F32, shape.clone(), bytemuck::cast_slice(values))?,
            ))
        });
        let notes = HashMap::from([(IDENTITY.to_owned(), identity)]);
        (tensors.collect::<Result<Vec<_>, _>>())
            .and_then(|tensors| safetensors::serialize(tensors, Some(notes)))
            .map_err(|cause| JudgeError::Fit(cause.to_string()))
    }
}

/// A regression gives chances as they are, and a deeper network their logits.
pub(super) fn guess(network: &Network, inputs: &[f32]) -> Vec<f32> {
    let outputs = network.apply(inputs);
    match network.0.len() {
        1 => outputs,
        _ => outputs.into_iter().map(sigmoid).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_head_comes_back_from_its_file_but_only_for_its_own_model() {
        let layers = vec![
            Linear(vec![vec![1.0, 2.0], vec![-1.0, 0.5]]),
            Linear(vec![vec![3.0, 4.0, 5.0]]),
        ];
        let head = Head(BTreeMap::from([(Part::Lack, Network(layers))]));
        let file = head.to_file("this model".into()).unwrap();
        let mut read = Head::default();
        assert!(read.add_file(&file, "another model").is_err());
        read.add_file(&file, "this model").unwrap();
        assert_eq!(read.0, head.0);
    }

    #[test]
    fn the_bundled_heads_have_every_part() {
        let standard = format!(
            "{} [14, 17, 20] 7e7bcb39ef03d82c",
            Size::Standard.revision()
        );
        let standard = Head::bundled(Size::Standard, &standard).unwrap();
        let lite = Head::bundled(Size::Lite, Size::Lite.revision()).unwrap();
        assert!(standard.is_whole() && standard.has(Part::Grammar));
        assert!(lite.is_whole() && !lite.has(Part::Grammar));
    }
}
