//! The handles through which all queries run. Each topic's file adds its own methods to them.

use std::ops::Deref;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::error::Result;

/// One consistent state of the database.
pub struct ReadTransaction<'a> {
    pub(crate) sql: &'a Connection,
}

/// Changes that are saved together or not at all. It reads too, and sees its own changes.
pub struct WriteTransaction<'a>(pub(crate) ReadTransaction<'a>);

impl ReadTransaction<'_> {
    /// Every row of a query.
    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut query = self.sql.prepare_cached(sql)?;
        let rows = query.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The first row of a query, if it has one.
    pub(crate) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut query = self.sql.prepare_cached(sql)?;
        Ok(query.query_row(params, read).optional()?)
    }
}

impl<'a> Deref for WriteTransaction<'a> {
    type Target = ReadTransaction<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
