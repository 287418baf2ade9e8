//! Keeps what is slow to work out on disk, under a checksum.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::JudgeError;

/// Changes whenever the layout or the arithmetic of the quantised model does.
const FORMAT: &str = "q5-2";

pub(crate) fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.{FORMAT}"))
}

/// Fills `parts` from the file. False if it is absent or damaged, and so must be made again.
pub(crate) fn read<'a>(path: &Path, parts: impl IntoIterator<Item = &'a mut [u8]>) -> bool {
    let read = || -> io::Result<bool> {
        let mut file = File::open(path)?;
        let mut checksum = crc32fast::Hasher::new();
        for part in parts {
            file.read_exact(part)?;
            checksum.update(part);
        }
        let mut stored = [0; 4];
        file.read_exact(&mut stored)?;
        Ok(checksum.finalize().to_le_bytes() == stored)
    };
    read().unwrap_or(false)
}

pub(crate) fn write<'a>(
    path: &Path,
    parts: impl IntoIterator<Item = &'a mut [u8]>,
) -> Result<(), JudgeError> {
    let folder = path.parent().unwrap_or(path);
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        let mut checksum = crc32fast::Hasher::new();
        for part in parts {
            file.write_all(part)?;
            checksum.update(part);
        }
        file.write_all(&checksum.finalize().to_le_bytes())?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| JudgeError::Cache {
        path: path.to_owned(),
        cause,
    })
}
