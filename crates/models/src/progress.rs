//! How far a download has come.

use indicatif::{DecimalBytes, ProgressBar, ProgressFinish, ProgressStyle};

/// Bytes fetched, out of those needed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// The bytes that are here.
    pub done: u64,
    /// The bytes of the whole download.
    pub total: u64,
}

/// A bar on standard error, which appears with the first progress that it is shown.
pub struct TerminalBar {
    model: &'static str,
    bar: Option<ProgressBar>,
}

impl TerminalBar {
    /// A bar for the model of this name.
    pub fn new(model: &'static str) -> Self {
        Self { model, bar: None }
    }

    /// Moves the bar.
    pub fn show(&mut self, Progress { done, total }: Progress) {
        let bar = self.bar.get_or_insert_with(|| {
            tracing::info!(
                "downloading the {} model ({})",
                self.model,
                DecimalBytes(total)
            );
            let template = "{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left";
            ProgressBar::new(total)
                .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
                .with_position(done)
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
    }
}
