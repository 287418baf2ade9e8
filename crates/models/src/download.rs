//! Fills a local file from ranges of a remote one, going on from wherever it last stopped.

use std::fs::File;
use std::io::{Read, Write};
use std::ops::{ControlFlow, Range};
use std::path::Path;

use crate::error::{ModelError, at};
use crate::hub::{self, Remote};

/// A local file: some bytes of our own, and then ranges of a remote file.
pub(crate) struct Plan {
    pub head: Vec<u8>,
    pub ranges: Vec<Range<u64>>,
}

impl Plan {
    pub fn whole(remote: &Remote) -> Self {
        Self {
            head: Vec::new(),
            ranges: std::iter::once(0..remote.bytes).collect(),
        }
    }

    /// What is left of the range in which `done` bytes of the ranges end.
    fn next_range(&self, mut done: u64) -> Option<Range<u64>> {
        self.ranges.iter().find_map(|range| {
            let rest = range.start + done..range.end;
            done = done.saturating_sub(range.end - range.start);
            (!rest.is_empty()).then_some(rest)
        })
    }
}

/// Completes the file at `path`, telling `report` how many bytes of the ranges it holds.
pub(crate) fn complete(
    path: &Path,
    remote: &Remote,
    plan: &Plan,
    report: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<(), ModelError> {
    let mut partial = Partial::open(path, &plan.head).map_err(at(path))?;
    let mut retries = hub::retries();
    while let Some(range) = plan.next_range(partial.done) {
        let before = partial.done;
        let outcome = partial.append(remote, range, report);
        let has_gained = partial.done > before;
        if has_gained {
            retries = hub::retries();
        }
        match outcome {
            Err(ModelError::Transfer { retry, .. }) if has_gained || retries.wait(retry) => {}
            outcome => outcome?,
        }
    }
    partial.file.sync_all().map_err(at(path))
}

struct Partial<'a> {
    path: &'a Path,
    file: File,
    done: u64,
}

impl<'a> Partial<'a> {
    fn open(path: &'a Path, head: &[u8]) -> std::io::Result<Self> {
        if !path
            .metadata()
            .is_ok_and(|file| file.len() >= head.len() as u64)
        {
            std::fs::write(path, head)?;
        }
        let file = File::options().append(true).open(path)?;
        let done = file.metadata()?.len() - head.len() as u64;
        Ok(Self { path, file, done })
    }

    fn append(
        &mut self,
        remote: &Remote,
        range: Range<u64>,
        report: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), ModelError> {
        let goal = self.done + (range.end - range.start);
        let mut body = remote.open(range)?;
        let mut buffer = vec![0; 1 << 18];
        while self.done < goal {
            let count = body
                .read(&mut buffer)
                .map_err(|cause| remote.broke(cause))?;
            if count == 0 {
                return Err(remote.broke("the connection closed early"));
            }
            self.file
                .write_all(&buffer[..count])
                .map_err(at(self.path))?;
            self.done += count as u64;
            if report(self.done).is_break() {
                return Err(ModelError::Stopped);
            }
        }
        Ok(())
    }
}
