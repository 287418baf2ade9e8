//! The embedded models' files: where they are kept, and fetching, checking and removing them.

mod catalogue;
mod download;
mod error;
mod hub;
mod listing;
mod progress;
mod shelf;
mod stamp;
mod subset;
#[cfg(test)]
mod tests;

pub use catalogue::Model;
pub use error::ModelError;
pub use listing::Listing;
pub use progress::{Progress, TerminalBar};
pub use shelf::{Check, Files, Shelf};
