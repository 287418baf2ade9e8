//! Means and rates with their 95% confidence intervals.

/// The low and the high end of a 95% confidence interval.
pub type Interval = [f64; 2];

const Z: f64 = 1.96;

/// A rate with Wilson's interval, which stays honest near 0 and 1.
pub(super) fn rate(wins: u64, runs: u32) -> (f64, Interval) {
    let n = f64::from(runs);
    let p = wins as f64 / n;
    let centre = p + Z * Z / (2.0 * n);
    let half = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
    let end = |side: f64| ((centre + side * half) / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
    (p, [end(-1.0).min(p), end(1.0).max(p)])
}

/// The mean of some counts, which is 0 for none.
pub(super) fn mean(counts: impl IntoIterator<Item = u32>) -> (f64, Interval) {
    let values: Vec<f64> = counts.into_iter().map(f64::from).collect();
    let n = (values.len() as f64).max(1.0);
    let mean = values.iter().sum::<f64>() / n;
    let variance = values
        .iter()
        .map(|value| (value - mean).powi(2))
        .sum::<f64>()
        / (n - 1.0).max(1.0);
    let half = Z * (variance / n).sqrt();
    (mean, [(mean - half).max(0.0), mean + half])
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_match_worked_values() {
        let round = |(middle, ends): (f64, [f64; 2])| {
            [middle, ends[0], ends[1]].map(|x| (x * 1e3).round() / 1e3)
        };
        assert_eq!(round(super::rate(0, 10)), [0.0, 0.0, 0.278]);
        assert_eq!(round(super::rate(50, 100)), [0.5, 0.404, 0.596]);
        assert_eq!(round(super::mean([2, 4, 6])), [4.0, 1.737, 6.263]);
    }
}
