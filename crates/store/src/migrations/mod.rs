//! Each stored format, as a step from the one before.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::error::{Result, StoreError};

/// Released entries never change.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("campaigns.sql")),
    M::up(include_str!("study.sql")),
];

/// The format that this release writes.
pub(crate) const LATEST_FORMAT: u32 = MIGRATIONS.len() as u32;

/// Brings a database up to date in one transaction.
pub(crate) fn upgrade(connection: &mut Connection) -> Result<()> {
    Migrations::from_slice(MIGRATIONS)
        .to_latest(connection)
        .map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Other(other.to_string()),
        })
}
