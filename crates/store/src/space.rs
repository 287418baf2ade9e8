//! Gives back to the disk what the database and its log no longer need.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, Result};

use crate::file;

/// Twice the size at which SQLite starts the log again, so that ordinary turns never reach it.
const SPARE_BYTES: u64 = 8 << 20;

/// Has every commit drop the pages that it frees. A file that keeps them is rewritten, once.
pub(crate) fn shrink_from_now_on(writer: &Connection) -> Result<()> {
    if !writer.query_row("PRAGMA auto_vacuum", [], |row| row.get::<_, bool>(0))? {
        writer.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM")?;
    }
    Ok(())
}

/// After a large change, folds the log into the file and cuts both to size.
///
/// It waits for no reader, since every write would wait with it. The next write tries again.
pub(crate) fn trim(writer: &Connection, path: &Path) -> Result<()> {
    let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let needed: i64 = writer.query_row(sql, [], |row| row.get(0))?;
    if size(path) + size(&file::beside(path, "-wal")) <= needed.unsigned_abs() + SPARE_BYTES {
        return Ok(());
    }
    writer.busy_timeout(Duration::ZERO)?;
    let outcome = writer.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    writer.busy_timeout(file::PATIENCE).and(outcome)
}
