//! The pieces that a world is made of.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::Biome;

use crate::Terrain;

/// Heights run from 0 to 100, and land starts here.
pub(crate) const SEA_LEVEL: u8 = 20;
/// Land this high is mountain.
pub(crate) const TREE_LINE: u8 = 70;
pub(crate) const SUMMIT: u8 = 100;

/// A cell's position in [`World::cells`](crate::World::cells).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
pub struct CellId(pub u32);

impl CellId {
    /// The id as an index into anything that has one entry a cell.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place on the map, with `y` running south. Whole numbers keep distances exact everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Point {
    /// Distance from the west edge.
    pub x: i16,
    /// Distance from the north edge.
    pub y: i16,
}

impl Point {
    pub(crate) fn nearest(x: f64, y: f64) -> Self {
        Self {
            x: x.round() as i16,
            y: y.round() as i16,
        }
    }

    /// The straight-line distance, to the nearest unit.
    pub(crate) fn distance(self, other: Self) -> u32 {
        let dx = f64::from(self.x) - f64::from(other.x);
        let dy = f64::from(self.y) - f64::from(other.y);
        // Unlike `hypot`, `sqrt` rounds the same way on every platform.
        ((dx * dx + dy * dy).sqrt() + 0.5) as u32
    }
}

impl From<[i16; 2]> for Point {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i16; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// One pane of the map.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    /// Where distances are measured from.
    pub centre: Point,
    /// Its corners in order, as indices into the world's shared list.
    pub(crate) outline: Vec<u32>,
    /// The cells that share an edge with it, water included.
    pub neighbours: Vec<CellId>,
    /// From 0 to 100. Below 20 is water, and 70 and up is mountain.
    pub height: u8,
    /// What the ground is like.
    pub terrain: Terrain,
    /// The combat biome that the ruleset gives its terrain.
    pub biome: Biome,
}

impl Cell {
    /// A cell of open sea, which its maker goes on to raise and plant.
    pub(crate) fn submerged(centre: Point, outline: Vec<u32>, neighbours: Vec<CellId>) -> Self {
        let (terrain, biome) = (Terrain::Ocean, Biome::Coastal);
        Self {
            centre,
            outline,
            neighbours,
            height: 0,
            terrain,
            biome,
        }
    }

    /// Whether it can be stood on.
    pub fn is_land(&self) -> bool {
        self.height >= SEA_LEVEL
    }
}

/// A settlement. A cell holds one at most.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Town {
    /// Plain text, and for an imported map whatever its author typed.
    pub name: String,
    /// Where it stands.
    pub cell: CellId,
    /// Whether it has a harbour.
    pub port: bool,
}
