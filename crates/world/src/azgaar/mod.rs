//! Imports the JSON "Full" export of Azgaar's Fantasy Map Generator.

mod error;
mod export;
mod lenient;
mod shapes;
mod terrain;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::error::Category;
use wordlight_rules::Ruleset;

use crate::atlas::Atlas;
use crate::wilds::Wilds;
use crate::{CellId, Town, World, WorldError, crossings};
pub use error::AzgaarError;
use export::{Burg, Export, File, River};
use lenient::OVER_THE_LIMIT;

/// The largest Azgaar export that is read.
pub const MAX_AZGAAR_BYTES: usize = 256 << 20;
const FEWEST_REACHABLE: usize = 12;
const LONGEST_NAME: usize = 60;

impl World {
    /// Imports the JSON "Full" export of any version of Azgaar's Fantasy Map Generator.
    ///
    /// The most populous burg becomes the City of Light, corruption is laid over the far lands, and
    /// crossings join the islands. The same file always gives the same world.
    ///
    /// # Errors
    ///
    /// If the file is another kind of export, is broken, or has too little land to play on.
    pub fn from_azgaar(file: &[u8], rules: &Ruleset) -> Result<Self, WorldError> {
        let export = read(file)?;
        let mut atlas = shapes::fit(&export)?;

        atlas.name = label(export.info.map_name.as_deref(), "The Unnamed Lands");
        atlas.towns = towns(&atlas, &export.burgs)?;
        atlas.rivers = export
            .rivers
            .iter()
            .filter_map(|river| course(&atlas, river))
            .collect();
        atlas.crossings = crossings::plan(&atlas);
        terrain::cover(&mut atlas, &export);

        let mut world = Self::try_from(atlas)?;
        let reachable = world.reachable().count();
        if reachable < FEWEST_REACHABLE {
            return Err(AzgaarError::TooLittleLand(reachable).into());
        }
        let mut rng = ChaCha8Rng::seed_from_u64(reachable as u64);
        let mut wilds = Wilds::around_city(&mut world);
        wilds.corrupt(&mut rng);
        wilds.add_missing_landmarks(&mut rng);
        world.assign_biomes(rules);
        Ok(world)
    }
}

fn read(file: &[u8]) -> Result<Export, AzgaarError> {
    if file.len() > MAX_AZGAAR_BYTES {
        return Err(AzgaarError::TooLarge);
    }
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    if is_save(file) {
        return Err(AzgaarError::SaveFile);
    }
    let error = match serde_json::from_slice::<File>(file) {
        Ok(file) => return file.into_export(),
        Err(error) => error,
    };
    Err(match error.classify() {
        Category::Eof => AzgaarError::CutShort,
        Category::Syntax | Category::Io => AzgaarError::NotJson(error.to_string()),
        Category::Data => locate_fault(file),
    })
}

/// A save starts with a version and a bar, as in `1.97.05|File can be loaded...`, or is gzipped.
fn is_save(file: &[u8]) -> bool {
    let after_version = file
        .iter()
        .position(|&byte| !byte.is_ascii_digit() && byte != b'.');
    file.starts_with(&[0x1f, 0x8b]) || after_version.is_some_and(|at| at > 0 && file[at] == b'|')
}

/// Reads the file again to name the bad value. Tracking the path on the first pass would slow
/// every good file.
fn locate_fault(file: &[u8]) -> AzgaarError {
    let json = &mut serde_json::Deserializer::from_slice(file);
    match serde_path_to_error::deserialize::<_, File>(json) {
        Err(fault) if file.trim_ascii_start().starts_with(b"{") => {
            let (place, cause) = (fault.path(), fault.inner().to_string());
            // Of the parser's words, only those of our own limit mean anything to a map's maker.
            AzgaarError::Broken(match cause.split_once(" at line") {
                Some((limit, _)) if limit.starts_with(OVER_THE_LIMIT) => {
                    format!("{place} is {limit}")
                }
                _ => format!("the value at {place} is incomplete or of the wrong kind"),
            })
        }
        _ => AzgaarError::NotAMap,
    }
}

/// The live burgs, most populous first and one a cell.
fn towns(atlas: &Atlas, burgs: &[Burg]) -> Result<Vec<Town>, AzgaarError> {
    let mut live: Vec<_> = burgs.iter().filter(|burg| !burg.removed.is_set()).collect();
    live.sort_by(|a, b| b.population.value().total_cmp(&a.population.value()));
    let (mut towns, mut settled) = (Vec::new(), BTreeSet::new());
    for burg in live {
        let Some(cell) = burg.cell.map(CellId) else {
            continue;
        };
        let name = label(burg.name.as_deref(), "Unnamed town");
        if cell.index() >= atlas.cells.len() {
            let fault = format!("burg {name:?} is in cell {}, which does not exist", cell.0);
            return Err(AzgaarError::Broken(fault));
        }
        // Editing the heights can flood a burg. It moves to the shore, if there is one beside it.
        let ashore = [cell]
            .into_iter()
            .chain(atlas.neighbours(cell))
            .find(|&id| atlas[id].is_land());
        if let Some(cell) = ashore.filter(|&cell| settled.insert(cell)) {
            towns.push(Town {
                name,
                cell,
                port: burg.port.is_set() && atlas.is_shore(cell),
            });
        }
    }
    if towns.is_empty() {
        Err(AzgaarError::NoBurg)
    } else {
        Ok(towns)
    }
}

/// A river's cells, as far as they stay on the map.
fn course(atlas: &Atlas, river: &River) -> Option<Vec<CellId>> {
    let on_map = |&id: &i32| {
        u32::try_from(id)
            .ok()
            .map(CellId)
            .filter(|id| id.index() < atlas.cells.len())
    };
    let course: Vec<_> = river.cells.iter().map_while(on_map).collect();
    (course.len() > 1).then_some(course)
}

/// A name on one line, short enough to draw.
fn label(name: Option<&str>, otherwise: &str) -> String {
    let words = name
        .unwrap_or_default()
        .split(|c: char| c.is_whitespace() || c.is_control());
    let line = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    if line.is_empty() {
        otherwise.to_owned()
    } else {
        line.chars().take(LONGEST_NAME).collect()
    }
}
