//! Our states against those of Hugging Face transformers.

use super::shelf::Shelf;
use crate::model::Shape;

/// As in `benches/reference_states.py`, which writes the fixture.
const SHAPE: Shape = Shape {
    taps: &[1, 4, 5],
    width: 1024,
    inner_width: 96,
    vocabulary: 50,
};
/// As a share of a state's length. Rounding the inputs to eight bits costs about half of it.
const TOLERANCE: f32 = 0.02;

#[derive(serde::Deserialize)]
struct Reference {
    trunk: Vec<u32>,
    branches: Vec<Vec<u32>>,
    stride: usize,
    /// By branch, token and tap, every `stride`th value.
    states: Vec<Vec<f32>>,
}

#[test]
fn states_are_those_of_transformers() {
    let reference: Reference = serde_json::from_str(include_str!("reference.json")).unwrap();
    let shelf = Shelf::new(SHAPE);
    let mut model = shelf.load(&reference.trunk[..10]).unwrap();
    let states = model
        .read(&reference.trunk, &reference.branches)
        .unwrap()
        .concat();
    assert_eq!(states.len(), reference.states.len() * SHAPE.width);

    let error = |(ours, theirs): (&[f32], &Vec<f32>)| {
        let pairs = ours.iter().step_by(reference.stride).zip(theirs);
        let apart: f32 = pairs.map(|(ours, theirs)| (ours - theirs).powi(2)).sum();
        (apart / theirs.iter().map(|x| x * x).sum::<f32>()).sqrt()
    };
    let errors: Vec<_> = states
        .chunks(SHAPE.width)
        .zip(&reference.states)
        .map(error)
        .collect();
    assert!(
        errors.iter().all(|&error| error < TOLERANCE),
        "{errors:.3?}"
    );
}
