//! Paths as people write them, and writes that a crash or a full disk cannot leave half done.
//!
//! This crate is internal to the `wordlight` binary, and its interface may change in any release.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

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

/// Reads a leading `~` as the home folder, for a path that no shell has seen.
///
/// A path that exists as it is written stays as it is, since it may hold someone's saves.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) if !path.exists() => home.join(rest),
        _ => path.into(),
    }
}
