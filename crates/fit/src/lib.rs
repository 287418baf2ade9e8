//! The regressions that fit the judge's head and the scorer's calibration, and the statistics
//! that measure them.

mod linear;
mod ridge;
mod softmax;
mod stats;

pub use linear::Linear;
pub use ridge::Ridge;
pub use softmax::{classifier, softmax};
pub use stats::{mean, median, pearson, spearman};
