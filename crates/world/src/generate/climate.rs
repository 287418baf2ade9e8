//! Plants the land: cold at one edge, hot at the other, and wetter along rivers.

use rand::{Rng, RngExt};

use super::HEIGHT;
use crate::atlas::Atlas;
use crate::cell::TREE_LINE;
use crate::field::{Field, cutoff};
use crate::wilds::Wilds;
use crate::{CellId, Terrain};

const WOODED_PERCENT: usize = 48;
const SNOW_LINE: u8 = 90;

/// One cell's weather. Warmth and wetness run from about -1 to 1.
#[derive(Clone, Copy)]
pub(super) struct Weather {
    warmth: f32,
    wetness: f32,
    pub by_river: bool,
    pub by_sea: bool,
}

pub(super) struct Climate(Vec<Weather>);

impl Climate {
    pub fn new(atlas: &Atlas, rng: &mut impl Rng) -> Self {
        let (winds, rains) = (Field::new(rng, 9000.0, 2), Field::new(rng, 5600.0, 3));
        let showers = Field::new(rng, 1900.0, 1);
        let southward = if rng.random_ratio(3, 4) { 1.0 } else { -1.0 };
        let weather = atlas.ids().map(|id| {
            let cell = &atlas[id];
            let latitude = f32::from(cell.centre.y) / f32::from(HEIGHT) * 2.0 - 1.0;
            let chill = 0.4 * f32::from(cell.height) / f32::from(TREE_LINE);
            Weather {
                warmth: southward * latitude + 0.3 * winds.at(cell.centre) - chill + 0.2,
                wetness: rains.at(cell.centre) + 0.4 * showers.at(cell.centre),
                by_river: false,
                by_sea: atlas.is_shore(id),
            }
        });
        let mut weather: Vec<_> = weather.collect();
        for id in atlas.rivers.iter().flatten() {
            weather[id.index()].by_river = true;
        }
        Self(weather)
    }

    pub fn at(&self, id: CellId) -> Weather {
        self.0[id.index()]
    }

    /// Covers all land with mountain, wood or grass.
    pub fn plant(&self, atlas: &mut Atlas) {
        let land: Vec<_> = atlas.land().collect();
        let wetness = land.iter().map(|&id| self.at(id).wetness);
        let enough_for_trees = cutoff(wetness, land.len() * WOODED_PERCENT / 100);
        for id in land {
            let Weather {
                warmth, wetness, ..
            } = self.at(id);
            atlas[id].terrain = match (atlas[id].height, wetness >= enough_for_trees) {
                (SNOW_LINE.., _) if warmth < 0.0 => Terrain::Glacier,
                (TREE_LINE.., _) => Terrain::Mountains,
                (_, true) => Terrain::Forest,
                (_, false) if warmth > 0.25 => Terrain::Savanna,
                (_, false) => Terrain::Grassland,
            };
        }
    }

    /// Turns the harshest of the wilds to ice, desert, marsh and strand.
    pub fn wear(&self, wilds: &mut Wilds) {
        wilds.claim(Terrain::Ice, 8, |site| -self.at(site.id).warmth);
        wilds.claim(Terrain::HotDesert, 7, |site| {
            let weather = self.at(site.id);
            weather.warmth - 0.5 * weather.wetness
        });
        wilds.claim(Terrain::Wetland, 5, |site| {
            let weather = self.at(site.id);
            weather.wetness + 0.15 * f32::from(weather.by_river) - 1.6 * site.height
        });
        wilds.claim(Terrain::Coast, 6, |site| {
            let weather = self.at(site.id);
            if weather.by_sea {
                -site.height - 0.3 * weather.wetness
            } else {
                Wilds::UNFIT
            }
        });
    }
}
