//! How far a download has come.

use indicatif::{DecimalBytes, ProgressBar, ProgressFinish, ProgressStyle};

use super::Model;

/// Bytes fetched, out of those needed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

/// A bar on standard error, which appears with the first progress that it is shown.
pub struct TerminalBar {
    model: Model,
    bar: Option<ProgressBar>,
}

impl TerminalBar {
    pub fn new(model: Model) -> Self {
        Self { model, bar: None }
    }

    pub fn show(&mut self, Progress { done, total }: Progress) {
        let bar = self.bar.get_or_insert_with(|| {
            tracing::info!(
                "downloading the {} model ({})",
                self.model.name(),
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
