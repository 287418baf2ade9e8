//! Chooses the cells where lairs and their signs lie, on a world of any size or shape.

use rand::{Rng, RngExt};
use wordlight_rules::{Biome, Decimal};
use wordlight_world::{CellId, World};

use crate::share::share_of;

// What counts against a cell, in thousandths of the world's reach, like its miss in distance.
const WRONG_BIOME: u32 = 60;
const TOWN: u32 = 100;
const TAKEN: u32 = 100_000;
const LUCK: u32 = 15;

/// How far the campaign spreads: to the farthest land, or to where danger stops rising.
pub(crate) fn reach(world: &World) -> u32 {
    let farthest = world.reachable().map(|cell| from_city(world, cell)).max();
    farthest
        .unwrap_or(1)
        .min(share_of(1, world.max_distance()))
        .max(1)
}

pub(super) fn from_city(world: &World, cell: CellId) -> u32 {
    world.distance(world.city().cell, cell)
}

/// The kind of place that a lair or a sign would like.
pub(super) struct Wish<'a> {
    /// From the city, as a share of the reach.
    pub distance: Decimal,
    pub biomes: &'a [Biome],
}

impl Wish<'_> {
    /// The reachable cell that comes closest. A `taken` one is the last resort.
    pub fn grant(
        &self,
        world: &World,
        reach: u32,
        taken: impl Fn(CellId) -> bool,
        rng: &mut impl Rng,
    ) -> CellId {
        let city = world.city().cell;
        let wanted = share_of(reach, self.distance);
        let cost = |&cell: &CellId| {
            let miss = from_city(world, cell).abs_diff(wanted).saturating_mul(1000) / reach;
            let suits = self.biomes.is_empty() || self.biomes.contains(&world[cell].biome);
            miss + u32::from(!suits) * WRONG_BIOME
                + u32::from(world.town_at(cell).is_some()) * TOWN
                + u32::from(taken(cell)) * TAKEN
                + rng.random_range(0..LUCK)
        };
        world
            .reachable()
            .filter(|&cell| cell != city)
            .min_by_key(cost)
            .unwrap_or(city)
    }
}
