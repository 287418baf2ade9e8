//! How each judge's first stage learns.

use rayon::prelude::*;
use wordlight_fit::{Network, Ridge, Training};

use crate::Size;
use crate::embedded::head::guess;

pub(super) const FOLDS: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Learner {
    /// With its penalty. The larger model's states need nothing deeper.
    Ridge(f32),
    Network(Training),
}

pub(super) struct Recipe {
    pub probe: Learner,
    pub stance: Learner,
    pub lack: Learner,
    /// Whether an action's views can tell a weakness or an immunity from any other attack.
    pub sees_enemy: bool,
}

impl Recipe {
    pub fn of(size: Size) -> Self {
        let network = |hidden, passes| {
            Learner::Network(Training {
                hidden,
                passes,
                rate: 2e-3,
            })
        };
        match size {
            Size::Standard => Self {
                probe: Learner::Ridge(0.3),
                stance: Learner::Ridge(0.3),
                lack: network(16, 4),
                sees_enemy: true,
            },
            Size::Lite => Self {
                probe: network(256, 16),
                stance: network(64, 30),
                lack: network(64, 16),
                sees_enemy: false,
            },
        }
    }
}

impl Learner {
    /// Nothing, if there are no cases.
    pub fn fit(self, inputs: &[&[f32]], targets: &[&[f32]]) -> Option<Network> {
        match self {
            Self::Ridge(penalty) => {
                Some(Network(vec![Ridge::new(inputs, targets, penalty).fit()?]))
            }
            Self::Network(training) => training.fit(inputs, targets),
        }
    }

    /// The fit on every case, and each case's guesses from a fit without its fold.
    pub fn fit_and_try(
        self,
        inputs: &[&[f32]],
        targets: &[&[f32]],
        folds: &[usize],
    ) -> Option<(Network, Vec<Vec<f32>>)> {
        if let Self::Ridge(penalty) = self {
            let ridge = Ridge::new(inputs, targets, penalty);
            let (whole, held_out) = rayon::join(|| ridge.fit(), || ridge.held_out(folds));
            return Some((Network(vec![whole?]), held_out?));
        }
        let without = |fold: usize| {
            let kept = (0..folds.len()).filter(|&case| folds[case] != fold);
            let (inputs, targets): (Vec<_>, Vec<_>) =
                kept.map(|case| (inputs[case], targets[case])).unzip();
            self.fit(&inputs, &targets)
        };
        let mut networks: Vec<_> = (0..=FOLDS)
            .into_par_iter()
            .map(without)
            .collect::<Option<_>>()?;
        let held_out = inputs
            .iter()
            .zip(folds)
            .map(|(inputs, &fold)| guess(&networks[fold], inputs))
            .collect();
        Some((networks.pop()?, held_out))
    }
}
