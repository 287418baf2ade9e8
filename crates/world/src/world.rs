//! A finished world, and the questions that a game asks of it.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize, Serializer};
use wordlight_rules::{Biome, Decimal, Ruleset};

use crate::atlas::Atlas;
use crate::crossings::landmasses;
use crate::search::Search;
use crate::{Cell, CellId, Town, WorldError};

/// A map of cells, towns and sea crossings, which never changes once made.
///
/// It serialises whole, so a save does not depend on the generator or on an imported file, and it
/// is checked when it is read back. Look up an id from outside with [`World::cell`] first: indexing
/// and the distance methods panic on an id that is not this world's.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Atlas")]
pub struct World {
    pub(crate) atlas: Atlas,
    town_index: BTreeMap<CellId, usize>,
    far_shores: BTreeMap<CellId, Vec<CellId>>,
    reachable: Vec<bool>,
}

impl World {
    /// The name of the land, as plain text.
    pub fn name(&self) -> &str {
        &self.atlas.name
    }

    /// Every cell, in the order of their ids.
    pub fn cells(&self) -> &[Cell] {
        &self.atlas.cells
    }

    /// The cell with this id, if there is one.
    pub fn cell(&self, id: CellId) -> Option<&Cell> {
        self.cells().get(id.index())
    }

    /// Every town, largest first.
    pub fn towns(&self) -> &[Town] {
        &self.atlas.towns
    }

    /// The town in this cell, if there is one.
    pub fn town_at(&self, id: CellId) -> Option<&Town> {
        self.town_index
            .get(&id)
            .map(|&index| &self.atlas.towns[index])
    }

    /// The town that is the City of Light.
    pub fn city(&self) -> &Town {
        &self.atlas.towns[0]
    }

    /// The straight-line distance between two cells. A map's longer side is 16,000.
    pub fn distance(&self, from: CellId, to: CellId) -> u32 {
        self.atlas.distance(from, to)
    }

    /// The distance that sets a cell's challenge rating.
    pub fn distance_from_city(&self, id: CellId) -> Decimal {
        self.distance(self.city().cell, id).into()
    }

    /// The distance at which danger peaks: half the map's longer side.
    pub fn max_distance(&self) -> Decimal {
        Decimal::from(self.atlas.width.max(self.atlas.height)) / Decimal::TWO
    }

    /// Whether a party can get here from the City of Light.
    pub fn is_reachable(&self, id: CellId) -> bool {
        self.reachable.get(id.index()) == Some(&true)
    }

    /// Every cell that a party can get to, in the order of their ids.
    pub fn reachable(&self) -> impl Iterator<Item = CellId> {
        self.atlas.ids().filter(|&id| self.is_reachable(id))
    }

    /// How many reachable cells each biome has, including those with none.
    pub fn reachable_biomes(&self) -> BTreeMap<Biome, usize> {
        let mut counts = BTreeMap::from(Biome::ALL.map(|biome| (biome, 0)));
        for id in self.reachable() {
            *counts.entry(self[id].biome).or_default() += 1;
        }
        counts
    }

    /// The cells one step away: neighbouring land, and the far end of any crossing.
    pub fn exits(&self, id: CellId) -> impl Iterator<Item = CellId> {
        let neighbours = self.cell(id).into_iter().flat_map(|cell| &cell.neighbours);
        let on_foot = neighbours.filter(|&&next| self[next].is_land());
        on_foot
            .chain(self.far_shores.get(&id).into_iter().flatten())
            .copied()
    }

    /// The shortest way between two reachable cells: each step after `from`, ending with `to`.
    pub fn route(&self, from: CellId, to: CellId) -> Option<Vec<CellId>> {
        self.route_through(from, to, |_| true)
    }

    /// Like [`World::route`], but every step, the last too, must be `allowed`.
    pub fn route_through(
        &self,
        from: CellId,
        to: CellId,
        allowed: impl Fn(CellId) -> bool,
    ) -> Option<Vec<CellId>> {
        if !self.is_reachable(from) || !self.is_reachable(to) {
            return None;
        }
        let search = Search::run(
            self.cells().len(),
            [from],
            |id, _| id == to,
            |id| {
                let exits = self.exits(id).filter(|&next| allowed(next));
                exits.map(move |next| (next, self.distance(id, next)))
            },
        );
        search.arrival(to)?;
        let mut steps: Vec<_> = search.trail(to).take_while(|&id| id != from).collect();
        steps.reverse();
        Some(steps)
    }

    /// The last step in making a world, once every cell has its terrain.
    pub(crate) fn assign_biomes(&mut self, rules: &Ruleset) {
        for cell in &mut self.atlas.cells {
            cell.biome = rules.biome_of(cell.terrain);
        }
    }
}

impl Index<CellId> for World {
    type Output = Cell;

    fn index(&self, id: CellId) -> &Cell {
        &self.atlas[id]
    }
}

impl TryFrom<Atlas> for World {
    type Error = WorldError;

    fn try_from(atlas: Atlas) -> Result<Self, WorldError> {
        atlas.check()?;
        let mut joined = landmasses(&atlas);
        let mut far_shores = BTreeMap::<_, Vec<_>>::new();
        for course in &atlas.crossings {
            if let &[from, .., to] = course.as_slice() {
                joined.join(from.index(), to.index());
                far_shores.entry(from).or_default().push(to);
                far_shores.entry(to).or_default().push(from);
            }
        }
        let city = atlas.towns[0].cell;
        Ok(Self {
            reachable: atlas
                .ids()
                .map(|id| joined.is_joined(id.index(), city.index()))
                .collect(),
            town_index: atlas.towns.iter().map(|town| town.cell).zip(0..).collect(),
            far_shores,
            atlas,
        })
    }
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.atlas.serialize(serializer)
    }
}
