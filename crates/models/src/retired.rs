//! The judges of earlier releases, which nothing reads any longer.

use std::fs;
use std::path::Path;

use crate::cache::ModelCache;
use crate::catalogue::{Source, tokenizer, weights};
use crate::error::ModelError;
use crate::hub::Hub;

/// Each one's repository and commit.
const RETIRED: [(&str, &str); 2] = [
    (
        "HuggingFaceTB/SmolLM2-1.7B-Instruct",
        "31b70e2e869a7173562077fd711b654946d38674",
    ),
    (
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "a10cc1512eabd3dde888204e902eca88bddb4951",
    ),
];

/// A model that an earlier release used, of which files are still on this machine.
pub struct RetiredModel(ModelCache);

impl RetiredModel {
    /// Why someone who holds one needs another download.
    pub const EXPLANATION: &str = "This release has new judges, which understand ten languages and mark mistakes. \
        They cannot use the SmolLM2 models that are on this machine";

    /// Those in `models_dir`, or without one in the Hugging Face cache. It makes no request.
    pub fn find(models_dir: Option<&Path>, agent: ureq::Agent) -> Result<Vec<Self>, ModelError> {
        let hub = Hub::from_environment(agent)?;
        let models_dir = models_dir.map(wordlight_files::expand_home);
        let caches = RETIRED.map(|(repo, revision)| {
            // The files are only found and deleted, so their sizes and hashes do not matter.
            let source = Source {
                name: "old",
                repo,
                revision,
                tokenizer: tokenizer(0, ""),
                weights: weights(0, ""),
            };
            Self(ModelCache::at(source, hub.clone(), models_dir.as_deref()))
        });
        Ok(caches.into_iter().filter(Self::is_here).collect())
    }

    fn is_here(&self) -> bool {
        self.0.present().is_some() || self.removable_bytes() > 0
    }

    /// Its repository on Hugging Face.
    pub fn repo(&self) -> &'static str {
        self.0.repo()
    }

    /// The size of what [`Self::remove`] would delete.
    pub fn removable_bytes(&self) -> u64 {
        self.0.own_paths().map(|path| bytes_under(&path)).sum()
    }

    /// Removes all that Wordlight downloaded or derived. Files that others put there stay.
    pub fn remove(&self) -> Result<(), ModelError> {
        self.0.remove()
    }
}

fn bytes_under(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_dir() => {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            entries.map(|entry| bytes_under(&entry.path())).sum()
        }
        Ok(found) => found.len(),
        Err(_) => 0,
    }
}
