//! The first stage: what the probe guesses about an action from its hidden states.

use wordlight_rules::{Aim, Harm};

use super::head::{Head, Part};
use super::reader::Reading;

/// What a head can take an action to be.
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

    /// Whether it does what it sets out to do.
    pub fn works(self) -> bool {
        matches!(self, Self::Sound | Self::Weakness | Self::Vague)
    }
}

/// One for each kind, aim and harm, and then some for the numbers.
#[derive(Debug, Clone)]
pub(super) struct Guesses(pub Vec<f32>);

impl Guesses {
    /// What the probe should guess. The first of `harms` counts most.
    pub fn ideal(kind: Kind, aim: Aim, harms: &[Harm], numbers: &[f32]) -> Self {
        let kinds = Kind::ALL.map(|other| f32::from(other == kind));
        let aims = Aim::ALL.map(|other| f32::from(other == aim));
        let harms = Harm::ALL.map(|harm| match harms.iter().position(|&other| other == harm) {
            Some(0) => 1.0,
            Some(_) => 0.6,
            None => 0.0,
        });
        Self([&kinds[..], &aims, &harms, numbers].concat())
    }

    pub fn aims(&self) -> &[f32] {
        &self.0[Kind::ALL.len()..][..Aim::ALL.len()]
    }

    pub fn harms(&self) -> &[f32] {
        &self.0[Kind::ALL.len() + Aim::ALL.len()..][..Harm::ALL.len()]
    }
}

/// What is kept of a reading.
pub(super) struct Impression {
    pub guesses: Guesses,
    pub clues: Vec<f32>,
    pub views: Vec<Vec<f32>>,
    /// For each word, the chance that it names what the hero lacks.
    pub lacks: Vec<f32>,
    /// For each word, the chance that it is wrong. Empty from a head that cannot tell.
    pub faults: Vec<f32>,
}

impl Impression {
    pub fn new(head: &Head, reading: Reading) -> Self {
        let by_word = |part: Part| {
            let words = reading.words.iter().filter(|_| head.has(part));
            words
                .map(|word| word.as_ref().map_or(0.0, |word| head.guess(part, word)[0]))
                .collect()
        };
        Self {
            guesses: Guesses(head.guess(Part::Probe, &reading.views.concat())),
            lacks: by_word(Part::Lack),
            faults: by_word(Part::Grammar),
            clues: reading.clues,
            views: reading.views,
        }
    }

    /// What every part of the second stage weighs.
    pub fn evidence(&self) -> Vec<f32> {
        [&self.guesses.0[..], &self.clues].concat()
    }
}
