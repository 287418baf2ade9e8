//! Why a world could not be made.

use crate::{AzgaarError, MAX_CELLS, MIN_CELLS};

/// Why a world could not be made. Each message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// A generated world was asked to be too small or too large.
    #[error("a world has {MIN_CELLS} to {MAX_CELLS} cells, not {0}")]
    CellCount(usize),
    /// A file could not be imported.
    #[error(transparent)]
    Azgaar(#[from] AzgaarError),
    /// A stored world contradicts itself.
    #[error("the world is damaged: {0}")]
    Damaged(&'static str),
}
