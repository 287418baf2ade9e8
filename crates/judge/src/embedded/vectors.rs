//! Arithmetic on hidden states.

pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub(super) fn cosine(a: &[f32], b: &[f32]) -> f32 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f32::MIN_POSITIVE)
}

/// Scales a state so that its mean square is 1.
pub(super) fn normalise(state: &mut [f32]) {
    let scale = (dot(state, state) / state.len() as f32 + 1e-12)
        .sqrt()
        .recip();
    state.iter_mut().for_each(|x| *x *= scale);
}

/// Of no states, it is empty.
pub(super) fn weighted_sum(
    states: &[Vec<f32>],
    weights: impl IntoIterator<Item = f32>,
) -> Vec<f32> {
    let mut sum = vec![0.0; states.first().map_or(0, Vec::len)];
    for (state, weight) in states.iter().zip(weights) {
        sum.iter_mut()
            .zip(state)
            .for_each(|(sum, x)| *sum += weight * x);
    }
    sum
}

pub(super) fn mean(states: &[Vec<f32>]) -> Vec<f32> {
    weighted_sum(states, std::iter::repeat((states.len() as f32).recip()))
}

/// The greatest value, or 0 if that is greater.
pub(super) fn peak(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

/// The choice with the greatest score.
pub(super) fn best<T: Copy>(
    choices: impl IntoIterator<Item = T>,
    score: impl Fn(T) -> f32,
) -> Option<T> {
    choices
        .into_iter()
        .max_by(|&a, &b| score(a).total_cmp(&score(b)))
}
