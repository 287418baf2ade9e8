//! Settings: flags over the environment over one file.

mod config;
mod layer;

pub use config::Config;
pub use layer::{JudgeChoice, ScorerChoice, Settings};
