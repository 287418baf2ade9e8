//! The fitted part of the judge: from hidden states and clues to a kind of action and two numbers.

use std::collections::HashMap;

use safetensors::SafeTensors;
use safetensors::tensor::{Dtype, TensorView};
use wordlight_fit::{Linear, softmax};

use crate::Size;

const IDENTITY: &str = "fitted_on";

/// What the head can take an action to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Sound,
    Weakness,
    Vague,
    Immune,
    Harmless,
    MissingItem,
    NoMagic,
    FarFetched,
    Padded,
    Nonsense,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::Sound,
        Self::Weakness,
        Self::Vague,
        Self::Immune,
        Self::Harmless,
        Self::MissingItem,
        Self::NoMagic,
        Self::FarFetched,
        Self::Padded,
        Self::Nonsense,
    ];

    pub fn hurts(self) -> bool {
        matches!(self, Self::Sound | Self::Weakness | Self::Vague)
    }
}

/// What the head makes of an action.
#[derive(Debug, Clone)]
pub(super) struct Opinion {
    /// The probability of each of [`Kind::ALL`].
    pub chances: Vec<f32>,
    /// Its feasibility, supposing that it hurts.
    pub feasibility: f32,
    /// Its potential damage, supposing that it hurts.
    pub damage: f32,
}

pub(super) struct Head {
    /// From hidden states to a first guess at each kind and number.
    pub probe: Linear,
    /// From those guesses and the clues to the logits of the kinds...
    pub kinds: Linear,
    /// ...and to the two numbers.
    pub numbers: Linear,
}

impl Head {
    pub fn bundled(size: Size) -> &'static [u8] {
        match size {
            Size::Standard => include_bytes!("../../data/standard.head"),
            Size::Lite => include_bytes!("../../data/lite.head"),
        }
    }

    pub fn opinion(&self, guesses: &[f32], clues: &[f32]) -> Opinion {
        let evidence = [guesses, clues].concat();
        let numbers = self.numbers.apply(&evidence);
        Opinion {
            chances: softmax(&self.kinds.apply(&evidence)),
            feasibility: numbers[0],
            damage: numbers[1],
        }
    }

    /// Reads a head's file, which must have been fitted on the reader with this `identity`.
    pub fn from_bytes(bytes: &[u8], identity: &str) -> Result<Self, Box<dyn std::error::Error>> {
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
        let linear = |name| {
            tensors.tensor(name).map(|tensor| {
                let values: Vec<f32> = tensor
                    .data()
                    .as_chunks()
                    .0
                    .iter()
                    .copied()
                    .map(f32::from_le_bytes)
                    .collect();
                Linear(
                    values
                        .chunks(tensor.shape()[1])
                        .map(<[f32]>::to_vec)
                        .collect(),
                )
            })
        };
        Ok(Self {
            probe: linear("probe")?,
            kinds: linear("kinds")?,
            numbers: linear("numbers")?,
        })
    }

    pub fn to_bytes(&self, identity: String) -> Result<Vec<u8>, safetensors::SafeTensorError> {
        let maps = [
            ("probe", &self.probe),
            ("kinds", &self.kinds),
            ("numbers", &self.numbers),
        ];
        let bytes = maps.map(|(_, map)| {
            map.0
                .concat()
                .into_iter()
                .flat_map(f32::to_le_bytes)
                .collect::<Vec<u8>>()
        });
        let tensors = maps.iter().zip(&bytes).map(|((name, map), bytes)| {
            Ok((
                name,
                TensorView::new(Dtype::F32, vec![map.0.len(), map.0[0].len()], bytes)?,
            ))
        });
        let tensors: Vec<_> = tensors.collect::<Result<_, safetensors::SafeTensorError>>()?;
        safetensors::serialize(
            tensors,
            Some(HashMap::from([(IDENTITY.to_owned(), identity)])),
        )
    }
}
