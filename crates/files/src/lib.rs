//! Writing files so that a crash or a full disk leaves the old contents.
//!
//! This crate is internal to the `wordlight` binary, and its interface may change in any release.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Puts `contents` at `path` whole or not at all, creating its folder.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
