//! One Hunspell dictionary, read from its folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::inflections::Inflections;
use crate::letters::Trigrams;

/// A dictionary that is missing or damaged.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the spelling dictionary {path}: {cause}")]
pub struct DictionaryError {
    path: PathBuf,
    cause: String,
}

pub(crate) struct Dictionary {
    pub words: spellbook::Dictionary,
    pub inflections: Inflections,
    pub trigrams: Trigrams,
}

impl Dictionary {
    pub fn load(folder: &Path) -> Result<Self, DictionaryError> {
        let error = |path: &Path, cause: String| DictionaryError {
            path: path.into(),
            cause,
        };
        let read = |name| {
            let path = folder.join(name);
            fs::read_to_string(&path).map_err(|cause| error(&path, cause.to_string()))
        };
        let (affixes, entries) = (read("index.aff")?, read("index.dic")?);
        let words = spellbook::Dictionary::new(&affixes, &entries)
            .map_err(|cause| error(folder, cause.to_string()))?;
        let inflections = Inflections::new(&affixes, entries);
        // Either would have right words marked.
        if affixes.trim().is_empty() || inflections.stems().next().is_none() {
            return Err(error(folder, "it has no words or no rules".into()));
        }
        Ok(Self {
            words,
            trigrams: Trigrams::new(inflections.stems(), inflections.endings()),
            inflections,
        })
    }
}
