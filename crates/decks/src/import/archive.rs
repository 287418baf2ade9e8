//! Reads members of a zip without trusting its names or the sizes that it states.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{
    ImportError,
    error::OrDamaged,
    limits::{self, Limit},
};

const CONTENTS: &str = "its list of contents";
const MEMBER: &str = "one of the files packed in it";

pub(super) struct Archive<'a> {
    pub file: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Archive<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, ImportError> {
        let zip = ZipArchive::new(Cursor::new(file)).or_damaged(CONTENTS)?;
        let stated = zip.decompressed_size().unwrap_or_default();
        limits::ARCHIVE.check(usize::try_from(stated).unwrap_or(usize::MAX))?;
        Ok(Self { file, zip })
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// A member's bytes. `is_zstd` says that it was compressed again before it was zipped.
    pub fn unpack(
        &mut self,
        name: &str,
        is_zstd: bool,
        limit: Limit,
    ) -> Result<Vec<u8>, ImportError> {
        let member = self.zip.by_name(name).or_damaged(MEMBER)?;
        limit.check(usize::try_from(member.size()).unwrap_or(usize::MAX))?;
        // Zstd frames need not state their size, so the bytes are counted as they come.
        let most = limit.most as u64 + 1;
        let mut member = member.take(most);
        let mut bytes = Vec::new();
        let outcome = if is_zstd {
            zstd::Decoder::new(member).and_then(|frames| frames.take(most).read_to_end(&mut bytes))
        } else {
            member.read_to_end(&mut bytes)
        };
        limit.check(outcome.or_damaged(MEMBER)?)?;
        Ok(bytes)
    }

    /// Checks the size of all the members together, for a reader that has no limit of its own.
    pub fn check_unpacked_size(&mut self, limit: Limit) -> Result<(), ImportError> {
        let mut total = 0;
        for index in 0..self.zip.len() {
            let member = self.zip.by_index(index).or_damaged(MEMBER)?;
            limit.check(usize::try_from(member.size()).unwrap_or(usize::MAX))?;
            let size = io::copy(&mut member.take(limit.most as u64 + 1), &mut io::sink());
            total += size.or_damaged(MEMBER)? as usize;
            limit.check(total)?;
        }
        Ok(())
    }
}
