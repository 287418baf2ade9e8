//! How an enemy stands each harm.

use wordlight_rules::Harm;

use super::head::Part;
use crate::Enemy;

#[derive(Debug, Clone)]
pub(super) struct Stance {
    /// For each harm, the chances that it is a weakness and that it is an immunity.
    pub chances: Vec<[f32; 2]>,
    pub is_listed: bool,
}

impl Stance {
    /// From the enemy's lists, which are the whole truth. Nothing, if it has none.
    pub fn listed(enemy: &Enemy) -> Option<Self> {
        let lists = [&enemy.weak_to, &enemy.immune_to];
        lists.iter().any(|list| !list.is_empty()).then(|| Self {
            chances: Harm::ALL
                .map(|harm| lists.map(|list| f32::from(list.contains(&harm))))
                .into(),
            is_listed: true,
        })
    }

    /// From a head's guesses about each harm.
    pub fn described(guesses: impl IntoIterator<Item = Vec<f32>>) -> Self {
        let chances = guesses
            .into_iter()
            .map(|guess| [0, 1].map(|at| guess[at].clamp(0.0, 1.0)));
        Self {
            chances: chances.collect(),
            is_listed: false,
        }
    }

    /// The parts of a head that tell the kind and the numbers of an action against this enemy.
    pub fn parts(&self) -> [Part; 2] {
        match self.is_listed {
            true => [Part::ListedKinds, Part::ListedNumbers],
            false => [Part::DescribedKinds, Part::DescribedNumbers],
        }
    }

    /// How much of `harms`, a weight for each, falls on a weakness, on an immunity and on neither.
    pub fn meets(&self, harms: &[f32]) -> [f32; 3] {
        let mut shares = [0.0; 3];
        for (&[weak, immune], harm) in self.chances.iter().zip(harms) {
            for (share, chance) in shares.iter_mut().zip([weak, immune, 1.0 - weak - immune]) {
                *share += harm.clamp(0.0, 1.0) * chance;
            }
        }
        shares
    }
}
