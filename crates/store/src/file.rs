//! Connections to the database's file, which is checked before anything is written to it.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use crate::error::{OpenError, StoreError};
use crate::migrations::{self, LATEST_FORMAT};

/// How long to wait for another process, such as a command run beside the server.
const PATIENCE: Duration = Duration::from_secs(10);

/// The connection that writes, to a file that it has created or brought up to date.
pub(crate) fn open_writer(path: &Path) -> Result<Connection, OpenError> {
    let (mut connection, _) = open_sound(path)?;
    prepare_to_write(&mut connection).map_err(|error| OpenError::at(path, error))?;
    Ok(connection)
}

fn prepare_to_write(connection: &mut Connection) -> Result<(), StoreError> {
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
    )?;
    migrations::upgrade(connection)
}

/// A connection that refuses to write. Unlike a read-only one, it folds the log into the file if it
/// is the last to close.
pub(crate) fn open_reader(path: &Path) -> Result<Connection, StoreError> {
    let connection = connect(path)?;
    connection.execute_batch("PRAGMA query_only = ON")?;
    Ok(connection)
}

/// A connection and the stored format's version, once the file has been checked.
pub(crate) fn open_sound(path: &Path) -> Result<(Connection, u32), OpenError> {
    let (connection, found, verdict) = inspect(path).map_err(|error| OpenError::at(path, error))?;
    if found > LATEST_FORMAT {
        return Err(OpenError::Newer {
            path: path.into(),
            found,
            latest: LATEST_FORMAT,
        });
    }
    if verdict != "ok" {
        return Err(OpenError::Damaged(path.into(), verdict.replace('\n', " ")));
    }
    Ok((connection, found))
}

fn inspect(path: &Path) -> Result<(Connection, u32, String), StoreError> {
    let connection = connect(path)?;
    let format = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    let verdict = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    Ok((connection, format, verdict))
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}
