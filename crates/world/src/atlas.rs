//! A world's plain data: what its makers fill in, and what a save stores.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Cell, CellId, MAX_CELLS, Point, Town, WorldError};

/// Every map is scaled so that its longer side has this length.
pub(crate) const LONGER_SIDE: i16 = 16_000;
/// Far above the few dozen that a cell of open ocean has.
pub(crate) const MOST_SIDES: usize = 256;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Atlas {
    pub name: String,
    pub width: i16,
    pub height: i16,
    pub corners: Vec<Point>,
    pub cells: Vec<Cell>,
    /// Largest first, so the first is the City of Light.
    pub towns: Vec<Town>,
    /// Each from source to mouth.
    pub rivers: Vec<Vec<CellId>>,
    /// Each from one shore, through water, to another.
    pub crossings: Vec<Vec<CellId>>,
}

impl Atlas {
    pub fn ids(&self) -> impl Iterator<Item = CellId> + use<> {
        (0..self.cells.len() as u32).map(CellId)
    }

    pub fn land(&self) -> impl Iterator<Item = CellId> {
        self.ids().filter(|&id| self[id].is_land())
    }

    pub fn neighbours(&self, id: CellId) -> impl Iterator<Item = CellId> {
        self[id].neighbours.iter().copied()
    }

    pub fn is_shore(&self, id: CellId) -> bool {
        self[id].is_land() && self.neighbours(id).any(|next| !self[next].is_land())
    }

    pub fn distance(&self, from: CellId, to: CellId) -> u32 {
        self[from].centre.distance(self[to].centre)
    }

    /// The mean of a cell's corners, which looks more central than the site that it grew from.
    pub fn middle(&self, id: CellId) -> Point {
        let outline = &self[id].outline;
        let mean = |axis: fn(Point) -> i16| {
            let values = outline
                .iter()
                .map(|&corner| f64::from(axis(self.corners[corner as usize])));
            values.sum::<f64>() / outline.len() as f64
        };
        Point::nearest(mean(|point| point.x), mean(|point| point.y))
    }

    /// Checks all that the rest of the crate takes for granted, since a save can come from anyone.
    pub fn check(&self) -> Result<(), WorldError> {
        let require = |holds: bool, fault| holds.then_some(()).ok_or(WorldError::Damaged(fault));
        let exists = |id: &CellId| id.index() < self.cells.len();
        let is_land = |id: &CellId| exists(id) && self[*id].is_land();
        let has_outline = |cell: &Cell| {
            let known = |&corner: &u32| (corner as usize) < self.corners.len();
            (3..=MOST_SIDES).contains(&cell.outline.len()) && cell.outline.iter().all(known)
        };
        let has_neighbours = |id: CellId| {
            let is_mutual = |next: &CellId| exists(next) && self[*next].neighbours.contains(&id);
            self[id].neighbours.len() <= MOST_SIDES && self[id].neighbours.iter().all(is_mutual)
        };
        let joins_shores = |course: &Vec<CellId>| {
            matches!(course.as_slice(), [from, .., to] if is_land(from) && is_land(to))
                && course.iter().all(exists)
        };

        require(self.width > 0 && self.height > 0, "it has no size")?;
        require(self.cells.len() <= MAX_CELLS, "it has too many cells")?;
        require(self.cells.iter().all(has_outline), "a cell has no outline")?;
        require(
            self.ids().all(has_neighbours),
            "a cell's neighbour is missing",
        )?;
        require(!self.towns.is_empty(), "it has no City of Light")?;
        require(
            self.towns.iter().all(|town| is_land(&town.cell)),
            "a town is not on land",
        )?;
        require(
            self.rivers.iter().flatten().all(exists),
            "a river leaves the map",
        )?;
        require(
            self.crossings.iter().all(joins_shores),
            "a crossing does not join two shores",
        )
    }
}

impl Index<CellId> for Atlas {
    type Output = Cell;

    fn index(&self, id: CellId) -> &Cell {
        &self.cells[id.index()]
    }
}

impl IndexMut<CellId> for Atlas {
    fn index_mut(&mut self, id: CellId) -> &mut Cell {
        &mut self.cells[id.index()]
    }
}
