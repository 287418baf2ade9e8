//! The commands that fetch, run, measure and refit the judge and the scorer.

pub mod fit;
pub mod judge;
pub mod manage;
pub mod measure;
pub mod pronounce;
mod recordings;
pub mod retired;
mod sentences;
