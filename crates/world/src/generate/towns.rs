//! Founds towns: one in each district of a grid, on its best site.

use std::collections::BTreeMap;

use rand::{Rng, RngExt};

use super::climate::Climate;
use super::names::{Namer, Setting};
use super::{WIDTH, mesh};
use crate::atlas::Atlas;
use crate::cell::TREE_LINE;
use crate::{CellId, Terrain, Town};

/// A district's side in cells, until districts get as small as they may be.
const DISTRICT_CELLS: f64 = 5.3;
/// This bounds the number of towns, which must stay below the number of names for any setting.
const MOST_DISTRICTS_ACROSS: i16 = 20;

/// The City of Light, then the rest by the worth of their sites.
pub(super) fn found(
    atlas: &Atlas,
    climate: &Climate,
    city: CellId,
    city_name: String,
    rng: &mut impl Rng,
) -> Vec<Town> {
    let side = (mesh::spacing(atlas.cells.len()) * DISTRICT_CELLS) as i16;
    let side = side.max(WIDTH / MOST_DISTRICTS_ACROSS);
    // A margin in each district keeps towns from crowding across its border.
    let is_central = |position: i16| (side / 7..side - side / 7).contains(&(position % side));

    let mut best_sites = BTreeMap::new();
    for id in atlas
        .land()
        .filter(|&id| atlas.distance(city, id) > side as u32 * 2 / 3)
    {
        let (centre, weather) = (atlas[id].centre, climate.at(id));
        if is_central(centre.x) && is_central(centre.y) && atlas[id].height < TREE_LINE {
            let water = 12 * u32::from(weather.by_sea) + 40 * u32::from(weather.by_river);
            let site = (water + rng.random_range(0..100), id);
            let best = best_sites
                .entry((centre.x / side, centre.y / side))
                .or_insert(site);
            *best = site.max(*best);
        }
    }
    let mut sites: Vec<_> = best_sites.into_values().collect();
    sites.sort_unstable_by(|a, b| b.cmp(a));

    let mut namer = Namer::new(rng);
    let town = |cell, name| Town {
        name,
        cell,
        port: climate.at(cell).by_sea,
    };
    let mut towns = vec![town(city, city_name)];
    for (_, id) in sites {
        towns.push(town(id, namer.town(setting(atlas, climate, id), rng)));
    }
    towns
}

fn setting(atlas: &Atlas, climate: &Climate, id: CellId) -> Setting {
    match atlas[id].terrain {
        _ if climate.at(id).by_sea => Setting::Shore,
        _ if climate.at(id).by_river => Setting::River,
        _ if atlas[id].height > TREE_LINE * 3 / 4 => Setting::Hills,
        Terrain::Forest => Setting::Woods,
        _ => Setting::Fields,
    }
}
