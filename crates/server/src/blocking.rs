//! The way from async code to work that blocks.

use crate::error::{Error, Result};

/// Runs slow or blocking work, the store's included, off the async threads.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Error::internal)?
}
