//! Why a file was refused, and what to do instead.

use super::{FEWEST_REACHABLE, MAX_AZGAAR_BYTES};

const EXPORT_FULL: &str =
    "Open the map in Azgaar's Fantasy Map Generator, choose Export, and under JSON pick Full";

/// Why a file cannot be imported as an Azgaar map.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AzgaarError {
    /// The file is over [`MAX_AZGAAR_BYTES`].
    #[error("the file is over the limit of {} MiB. Export a map with fewer points", MAX_AZGAAR_BYTES >> 20)]
    TooLarge,
    /// The file is the generator's own save.
    #[error("this is a .map save, not a JSON export. {EXPORT_FULL}")]
    SaveFile,
    /// The file is not JSON in UTF-8.
    #[error("this is not a JSON file in UTF-8. {EXPORT_FULL}")]
    NotJson(String),
    /// The file ends early.
    #[error("the file is empty or cut short. {EXPORT_FULL}")]
    CutShort,
    /// The file is JSON about something else.
    #[error("this JSON file is not an Azgaar map. {EXPORT_FULL}")]
    NotAMap,
    /// The file is one of the generator's smaller exports, which is named.
    #[error("this is a {0} export, which leaves out parts that the game needs. {EXPORT_FULL}")]
    WrongExport(&'static str),
    /// A whole part, which is named, is missing.
    #[error("the map has no {0}. {EXPORT_FULL}")]
    Lacks(&'static str),
    /// A value is of the wrong kind, or points at something that is not there.
    #[error("the map cannot be read: {0}. {EXPORT_FULL}")]
    Broken(String),
    /// No burg can be the City of Light.
    #[error("the map has no burg on land to be the City of Light. Add one and export it again")]
    NoBurg,
    /// The party could reach only this many cells.
    #[error(
        "only {0} land cells can be reached from the largest burg, and a campaign needs \
         {FEWEST_REACHABLE}. Add land and export it again"
    )]
    TooLittleLand(usize),
}
