//! Reads an exported campaign.

use anyhow::{Context, ensure};
use serde::Deserialize;
use wordlight_core::{Export, ReplayError, SAVE_FORMAT};

use crate::json;

pub(super) const NOT_A_SAVE: &str = "this is not an exported Wordlight campaign, or it is damaged";

/// Reads an exported campaign. The version is read first, since a newer format may differ in everything else.
pub fn read_export(file: &[u8]) -> anyhow::Result<Export> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = json::parse(file).context(NOT_A_SAVE)?;
    ensure!(
        version <= SAVE_FORMAT,
        ReplayError::<String>::Newer(version)
    );
    json::parse(file).context(NOT_A_SAVE)
}
