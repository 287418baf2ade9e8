//! The embedded models' files: where they are kept, and fetching, checking and removing them.
//!
//! This crate is internal to the `wordlight` binary, and its interface may change in any release.

mod cache;
mod catalogue;
mod dictionaries;
mod download;
mod error;
mod hub;
mod packages;
mod progress;
mod retired;
mod stamp;
mod subset;
#[cfg(test)]
mod tests;

pub use cache::{Check, ModelCache, ModelPaths};
pub use catalogue::Model;
pub use error::ModelError;
pub use progress::{Progress, TerminalBar};
pub use retired::RetiredModel;
