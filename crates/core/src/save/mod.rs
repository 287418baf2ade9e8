//! A game as one file that can go to another machine, and the checks that it meets there.

mod export;
mod soundness;
mod summary;

pub use self::export::{Export, ReplayError};
pub use self::summary::RunSummary;
