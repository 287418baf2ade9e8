//! What a file was when it was last found sound. Hashing gigabytes at every start would be slow,
//! so a file is hashed again only when its size or time has changed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub sha256: String,
    /// Whether Wordlight downloaded the file, and so may replace or remove it.
    pub ours: bool,
    seen: Option<(u64, SystemTime)>,
}

impl Stamp {
    /// Hashes a file.
    pub fn take(path: &Path, ours: bool) -> io::Result<Self> {
        let seen = Some(size_and_time(path)?);
        let mut file = File::open(path)?;
        let mut hash = Sha256::new();
        let mut buffer = vec![0; 1 << 20];
        while let count @ 1.. = file.read(&mut buffer)? {
            hash.update(&buffer[..count]);
        }
        Ok(Self {
            sha256: hex::encode(hash.finalize()),
            ours,
            seen,
        })
    }

    pub fn load(path: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        wordlight_files::replace(path, &serde_json::to_vec(self)?)
    }

    /// Keeps what the file should hash to, and vouches for it no longer.
    pub fn doubt(&mut self, expected: String) {
        self.sha256 = expected;
        self.seen = None;
    }

    pub fn is_untouched(&self, path: &Path) -> bool {
        size_and_time(path).is_ok_and(|now| Some(now) == self.seen)
    }
}

fn size_and_time(path: &Path) -> io::Result<(u64, SystemTime)> {
    let metadata = fs::metadata(path)?;
    Ok((metadata.len(), metadata.modified()?))
}
