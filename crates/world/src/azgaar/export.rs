//! The parts of Azgaar's JSON that a world needs, in all three of its layouts.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::AzgaarError;
use super::lenient::{Figure, List, Slot};
use crate::MAX_CELLS;

/// A Voronoi diagram has about two vertices a cell.
const MAX_VERTICES: usize = 3 * MAX_CELLS;
const MAX_BIOMES: usize = 1_000;

/// A Full export, whichever layout it came in.
pub(super) struct Export {
    pub info: Info,
    pub cells: Vec<Cell>,
    pub vertices: Vec<Vertex>,
    pub burgs: Vec<Burg>,
    pub markers: Vec<Marker>,
    pub rivers: Vec<River>,
    /// By biome id. A removed biome has an empty name.
    pub biome_names: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Info {
    pub map_name: Option<String>,
    pub width: Figure,
    pub height: Figure,
}

#[derive(Deserialize)]
pub(super) struct Cell {
    /// Missing from a GridCells export, which must get far enough to be recognised.
    #[serde(rename = "p")]
    pub position: Option<[f64; 2]>,
    #[serde(rename = "v")]
    pub outline: Vec<u32>,
    #[serde(rename = "c")]
    pub neighbours: Vec<u32>,
    #[serde(rename = "h")]
    pub height: f64,
    pub biome: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct Vertex {
    #[serde(rename = "p")]
    pub position: [f64; 2],
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Burg {
    /// Missing from the placeholder that starts the list.
    pub cell: Option<u32>,
    pub name: Option<String>,
    pub population: Figure,
    /// The id of the water that it lies on, or 0.
    pub port: Figure,
    pub removed: Figure,
}

#[derive(Deserialize)]
pub(super) struct Marker {
    pub cell: Option<u32>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct River {
    /// Ends in -1 where the river leaves the map.
    #[serde(default)]
    pub cells: Vec<i32>,
}

/// Every place where some version puts something. Versions are told apart by shape, since their
/// numbers do not sort.
#[derive(Deserialize)]
#[serde(expecting = "a map", rename_all = "camelCase")]
pub(super) struct File {
    info: Option<Info>,
    /// From 1.93.03.
    pack: Option<Pack>,
    /// From 1.93.03 to 1.138.
    biomes_data: Option<BiomeColumns>,
    /// These three, to 1.93.02. The PackCells and GridCells exports use `cells` too.
    cells: Option<Pack>,
    vertices: Option<List<Vertex, MAX_VERTICES>>,
    biomes: Option<BiomeColumns>,
    grid_cells: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object that holds the map's cells and burgs")]
struct Pack {
    cells: Option<List<Cell, MAX_CELLS>>,
    vertices: Option<List<Vertex, MAX_VERTICES>>,
    burgs: Option<List<Slot<Burg>, MAX_CELLS>>,
    markers: Option<List<Slot<Marker>, MAX_CELLS>>,
    rivers: Option<List<Slot<River>, MAX_CELLS>>,
    /// From 1.139.
    biomes: Option<List<Slot<BiomeRow>, MAX_BIOMES>>,
}

#[derive(Deserialize)]
struct BiomeColumns {
    name: List<String, MAX_BIOMES>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct BiomeRow {
    name: String,
    removed: Figure,
}

impl File {
    /// Gathers a Full export's parts, or names the kind of export that this is.
    pub fn into_export(self) -> Result<Export, AzgaarError> {
        let cells_only = self.pack.is_none() && self.biomes.is_none();
        let Some(pack) = self.pack.or(self.cells) else {
            return Err(match self.grid_cells {
                Some(_) => AzgaarError::WrongExport("GridCells"),
                None => AzgaarError::NotAMap,
            });
        };
        let Some(List(cells)) = pack.cells else {
            return Err(AzgaarError::WrongExport("Minimal"));
        };
        if cells_only {
            let kind = if pack.burgs.is_some() {
                "PackCells"
            } else {
                "GridCells"
            };
            return Err(AzgaarError::WrongExport(kind));
        }
        let biome_names = match (pack.biomes, self.biomes_data.or(self.biomes)) {
            (Some(List(rows)), _) => rows.into_iter().map(live_name).collect(),
            (None, Some(columns)) => columns.name.0,
            (None, None) => return Err(AzgaarError::Lacks("biomes")),
        };
        Ok(Export {
            info: self.info.unwrap_or_default(),
            cells,
            vertices: pack
                .vertices
                .or(self.vertices)
                .ok_or(AzgaarError::Lacks("vertices"))?
                .0,
            burgs: filled(pack.burgs),
            markers: filled(pack.markers),
            rivers: filled(pack.rivers),
            biome_names,
        })
    }
}

fn live_name(Slot(row): Slot<BiomeRow>) -> String {
    row.filter(|row| !row.removed.is_set())
        .map(|row| row.name)
        .unwrap_or_default()
}

fn filled<T, const MAX: usize>(slots: Option<List<Slot<T>, MAX>>) -> Vec<T> {
    slots
        .into_iter()
        .flat_map(|list| list.0)
        .filter_map(|slot| slot.0)
        .collect()
}
