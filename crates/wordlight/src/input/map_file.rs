//! Reading the file of `--azgaar`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use wordlight_rules::Ruleset;
use wordlight_world::{MAX_AZGAAR_BYTES, World};

/// Reads an Azgaar export, and no more of an oversized one than it takes to refuse it.
pub fn read(path: &Path, rules: &Ruleset) -> anyhow::Result<World> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_AZGAAR_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {}", path.display()))?;
    World::from_azgaar(&bytes, rules).with_context(|| format!("cannot import {}", path.display()))
}
