//! Hands out terrain by quota: each kind takes the open cells that suit it best.
//!
//! Quotas, unlike thresholds, give every kind a place on every map.

use rand::Rng;

use crate::cell::TREE_LINE;
use crate::field::{Field, cutoff};
use crate::{CellId, Point, Terrain, World};

/// The share of the greatest reachable distance within which the land stays gentle.
const HEARTLAND: f32 = 0.13;
const CORRUPTED_PERCENT: usize = 17;

/// The reachable cells outside the heartland that nothing has claimed.
pub(crate) struct Wilds<'a> {
    world: &'a mut World,
    open: Vec<CellId>,
    reachable: usize,
    farthest: CellId,
}

/// What a claim can tell about a cell.
pub(crate) struct Site {
    pub id: CellId,
    pub centre: Point,
    /// From 0 at the sea floor to 1 at the tree line.
    pub height: f32,
    /// From 0 at the city to 1 at the farthest reachable cell.
    pub remoteness: f32,
}

impl<'a> Wilds<'a> {
    /// The score of a cell that a claim must not take, even if that leaves it short.
    pub const UNFIT: f32 = f32::NEG_INFINITY;

    /// Founds the City of Light and opens the land around it. Mountains and landmarks stay as they are.
    pub fn around_city(world: &'a mut World) -> Self {
        let city = world.city().cell;
        world.atlas[city].terrain = Terrain::CityOfLight;
        let reachable: Vec<_> = world.reachable().collect();
        let farthest = reachable
            .iter()
            .copied()
            .max_by_key(|&id| world.distance(city, id));
        let farthest = farthest.unwrap_or(city);
        let mut wilds = Self {
            world,
            open: Vec::new(),
            reachable: reachable.len(),
            farthest,
        };
        wilds.open = reachable
            .into_iter()
            .filter(|&id| wilds.is_open(id))
            .collect();
        wilds
    }

    fn is_open(&self, id: CellId) -> bool {
        use Terrain::{Ruins, Underground, Volcanic};
        let cell = &self.world[id];
        cell.height < TREE_LINE
            && !matches!(cell.terrain, Ruins | Underground | Volcanic)
            && !cell.neighbours.contains(&self.world.city().cell)
            && self.site(id).remoteness > HEARTLAND
    }

    fn site(&self, id: CellId) -> Site {
        let from_city = |id| self.world.distance(self.world.city().cell, id) as f32;
        Site {
            id,
            centre: self.world[id].centre,
            height: f32::from(self.world[id].height) / f32::from(TREE_LINE),
            remoteness: from_city(id) / from_city(self.farthest).max(1.0),
        }
    }

    /// Gives `terrain` to the open cells that `suits` it best: `percent` of the reachable land.
    pub fn claim(&mut self, terrain: Terrain, percent: usize, suits: impl Fn(Site) -> f32) {
        let scored: Vec<_> = self
            .open
            .iter()
            .map(|&id| (id, suits(self.site(id))))
            .collect();
        let least = cutoff(
            scored.iter().map(|&(_, score)| score),
            self.reachable * percent / 100,
        );
        self.open.clear();
        for (id, score) in scored {
            if score >= least && score > Self::UNFIT {
                self.world.atlas[id].terrain = terrain;
            } else {
                self.open.push(id);
            }
        }
    }

    /// Lays corruption over the far lands, with a ragged edge, and always over the farthest cell.
    pub fn corrupt(&mut self, rng: &mut impl Rng) {
        let tendrils = Field::new(rng, 4500.0, 2);
        self.claim(Terrain::Corrupted, CORRUPTED_PERCENT, |site| {
            site.remoteness * (1.0 + 0.22 * tendrils.at(site.centre))
        });
        self.world.atlas[self.farthest].terrain = Terrain::Corrupted;
        self.open.retain(|&id| id != self.farthest);
    }

    /// Scatters whichever of ruins, volcanoes and caverns the party could not otherwise reach.
    pub fn add_missing_landmarks(&mut self, rng: &mut impl Rng) {
        // Terrain, percent of the land, patch size, and how much it favours high ground.
        for (terrain, percent, wavelength, upland) in [
            (Terrain::Volcanic, 3, 6500.0, 1.1),
            (Terrain::Underground, 3, 3000.0, 1.3),
            (Terrain::Ruins, 5, 3400.0, 0.0),
        ] {
            let patches = Field::new(rng, wavelength, 1);
            if !self
                .world
                .reachable()
                .any(|id| self.world[id].terrain == terrain)
            {
                self.claim(terrain, percent, |site| {
                    patches.at(site.centre) + upland * site.height + 0.3 * site.remoteness
                });
            }
        }
    }
}
