//! The second stage: the probe's guesses, weighed against what the enemy can stand.

use wordlight_rules::Harm;

use super::head::{Head, Part};
use super::impression::Impression;
use super::stance::Stance;
use super::vectors::best;

/// A harm besides the first is named when the probe's guess at it is above this.
const SECOND_HARM: f32 = 0.45;

/// What a head makes of an action.
#[derive(Debug, Clone)]
pub(super) struct Opinion {
    /// The chance of each kind.
    pub kinds: Vec<f32>,
    /// The chance of each aim.
    pub aims: Vec<f32>,
    pub harms: Vec<Harm>,
    /// Its feasibility and potential damage, supposing that it is an attack that works.
    pub as_attack: [f32; 2],
    /// Its feasibility and strength, supposing that it serves another aim.
    pub as_aid: [f32; 2],
    pub uses_scene: bool,
}

impl Opinion {
    pub fn new(head: &Head, impression: &Impression, stance: &Stance) -> Self {
        let evidence = impression.evidence();
        let against_enemy = evidence_against(head, impression, stance);
        let pair = |part, inputs: &[f32]| {
            let outputs = head.apply(part, inputs);
            [outputs[0], outputs[1]]
        };
        let [kinds, numbers] = stance.parts();
        Self {
            kinds: head.classify(kinds, &against_enemy),
            aims: head.classify(Part::Aims, &evidence),
            harms: harms(
                &head.classify(Part::Harms, &evidence),
                impression.guesses.harms(),
            ),
            as_attack: pair(numbers, &against_enemy),
            as_aid: pair(Part::Strength, &evidence),
            uses_scene: head.classify(Part::Scene, &evidence)[1] > 0.5,
        }
    }
}

/// The impression's evidence, and how its harms meet the enemy.
pub(super) fn evidence_against(head: &Head, impression: &Impression, stance: &Stance) -> Vec<f32> {
    let mut evidence = impression.evidence();
    let first_harm = head.classify(Part::Harms, &evidence);
    evidence.extend(stance.meets(&first_harm));
    evidence.extend(stance.meets(impression.guesses.harms()));
    evidence
}

/// `first` has a chance for each harm, and then one for none.
fn harms(first: &[f32], guesses: &[f32]) -> Vec<Harm> {
    let Some(&first) = best(0..first.len(), |at| first[at]).and_then(|at| Harm::ALL.get(at)) else {
        return Vec::new();
    };
    let guess = |harm: Harm| guesses[harm as usize];
    let others = Harm::ALL
        .into_iter()
        .filter(|&harm| harm != first && guess(harm) > SECOND_HARM);
    [first].into_iter().chain(best(others, guess)).collect()
}
