//! Summaries of measurements. Each is nothing where it is undefined.

/// The arithmetic mean.
pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The middle value, or the mean of the middle two.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

/// Pearson's r.
pub fn pearson(pairs: &[(f64, f64)]) -> Option<f64> {
    let (mean_x, mean_y) = (
        mean(pairs.iter().map(|pair| pair.0))?,
        mean(pairs.iter().map(|pair| pair.1))?,
    );
    let sum = |term: fn(f64, f64) -> f64| {
        pairs
            .iter()
            .map(|(x, y)| term(x - mean_x, y - mean_y))
            .sum::<f64>()
    };
    let spread = (sum(|x, _| x * x) * sum(|_, y| y * y)).sqrt();
    (spread > 0.0).then(|| sum(|x, y| x * y) / spread)
}

/// Spearman's rho, with tied values sharing their mean rank.
pub fn spearman(pairs: &[(f64, f64)]) -> Option<f64> {
    let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    pearson(&ranks(&xs).into_iter().zip(ranks(&ys)).collect::<Vec<_>>())
}

fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        sorted.partition_point(|x| x < value) + sorted.partition_point(|x| x <= value)
    };
    values
        .iter()
        .map(|value| rank(value) as f64 / 2.0)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn summaries_match_values_worked_on_paper() {
        assert_eq!(mean([1.0, 2.0, 6.0]), Some(3.0));
        assert_eq!(median([9.0, 1.0, 2.0, 4.0]), Some(3.0));
        assert_eq!(pearson(&[(1.0, 1.0), (2.0, 3.0), (3.0, 2.0)]), Some(0.5));
        let tied = spearman(&[(0.0, 1.0), (0.0, 2.0), (50.0, 3.0)]).unwrap();
        assert!((tied - 0.75_f64.sqrt()).abs() < 1e-12);
    }

    #[test]
    fn what_is_undefined_is_nothing() {
        assert_eq!(
            [
                mean([]),
                median([]),
                pearson(&[]),
                spearman(&[(1.0, 1.0), (1.0, 2.0)])
            ],
            [None; 4]
        );
    }
}
