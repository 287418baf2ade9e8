//! Stretches of text.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A stretch of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TextSpan {
    /// Where it starts.
    pub start: usize,
    /// Just past where it ends.
    pub end: usize,
}

/// The ranges between a segmenter's boundaries, the first of which is 0.
pub(crate) fn between(
    boundaries: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Range<usize>> {
    boundaries
        .skip(1)
        .scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}
