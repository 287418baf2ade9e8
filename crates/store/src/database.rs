//! The SQLite database in the data folder. Each topic's queries are functions of a connection,
//! so that one transaction can span several topics.

pub mod campaigns;
pub mod class_report;
pub mod decks;
pub mod profiles;
pub mod progress;
pub mod reviews;
pub mod study_error;
#[cfg(test)]
mod study_tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

const FILE_NAME: &str = "wordlight.db";

/// The stored format's version is the length of this list. Released entries never change.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/campaigns.sql")),
    M::up(include_str!("migrations/study.sql")),
];

/// Why the database could not be opened. None of these changes the file.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot create the data folder {0}: {1}. Choose another with --data-dir")]
    Folder(PathBuf, std::io::Error),
    #[error(
        "{path} was saved by a newer Wordlight (format {found}; this one reads up to {}), and is \
         left as it is. Upgrade Wordlight, or choose another --data-dir",
        MIGRATIONS.len()
    )]
    Newer { path: PathBuf, found: u32 },
    #[error(
        "{0} is damaged ({1}), and is left as it is. Restore it from a backup, or move it away to \
         start afresh"
    )]
    Damaged(PathBuf, String),
    #[error("cannot open {0}: {1}")]
    Other(PathBuf, String),
}

impl OpenError {
    fn of(path: &Path, error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(path.into(), error.to_string())
            }
            _ => Self::Other(path.into(), error.to_string()),
        }
    }
}

/// The open database.
pub struct Store {
    connection: Mutex<Connection>,
}

impl Store {
    /// Opens the database in `data_dir`, creating it or bringing it up to date.
    pub fn open(data_dir: &Path) -> Result<Self, OpenError> {
        fs::create_dir_all(data_dir).map_err(|error| OpenError::Folder(data_dir.into(), error))?;
        let path = data_dir.join(FILE_NAME);
        let failed = |error| OpenError::of(&path, error);
        let (mut connection, _) = open_sound(&path)?;
        connection
            .execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
            )
            .map_err(failed)?;
        Migrations::from_slice(MIGRATIONS)
            .to_latest(&mut connection)
            .map_err(|error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => failed(err),
                other => OpenError::Other(path.clone(), other.to_string()),
            })?;
        let store = Self {
            connection: Mutex::new(connection),
        };
        let starters = wordlight_decks::starter_decks()
            .map_err(|error| OpenError::Other(path.clone(), error.to_string()))?;
        store
            .write(|db| decks::install_starters(db, &starters))
            .map_err(failed)?;
        Ok(store)
    }

    /// Runs `work` on one consistent state of the database.
    pub fn read<T, E: From<rusqlite::Error>>(
        &self,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Runs `work` and commits it to disk, or on any error changes nothing.
    pub fn write<T, E: From<rusqlite::Error>>(
        &self,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T, E: From<rusqlite::Error>>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        // A panic rolls its transaction back, so the connection is still sound after one.
        let mut connection = self
            .connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let transaction = connection.transaction_with_behavior(behavior)?;
        let value = work(&transaction)?;
        transaction.commit()?;
        Ok(value)
    }
}

/// The format of the database in `data_dir`, if it has one and that is sound.
pub fn examine(data_dir: &Path) -> Result<Option<u32>, OpenError> {
    let path = data_dir.join(FILE_NAME);
    let format = path
        .exists()
        .then(|| open_sound(&path).map(|(_, format)| format));
    format.transpose()
}

/// A connection and the stored format's version, once the file has been checked.
fn open_sound(path: &Path) -> Result<(Connection, u32), OpenError> {
    let inspect = || {
        let connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(10))?;
        let found: u32 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        Ok((connection, found, verdict))
    };
    let (connection, found, verdict) = inspect().map_err(|error| OpenError::of(path, error))?;
    if found as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer {
            path: path.into(),
            found,
        });
    }
    if verdict != "ok" {
        return Err(OpenError::Damaged(path.into(), verdict.replace('\n', " ")));
    }
    Ok((connection, found))
}

/// Seconds since 1970, as the tables keep time.
pub fn now() -> i64 {
    let since = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    i64::try_from(since.as_secs()).unwrap_or(i64::MAX)
}
