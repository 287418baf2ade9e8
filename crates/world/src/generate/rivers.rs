//! Runs rivers from the high ground to the sea.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::CellId;
use crate::atlas::Atlas;
use crate::search::Search;

const SPRINGS: usize = 22;
const LOWEST_SPRING: u8 = 45;
/// Anything shorter is a brook, and is left off the map.
const SHORTEST_RIVER: usize = 4;

pub(super) fn trace(atlas: &Atlas, rng: &mut impl Rng) -> Vec<Vec<CellId>> {
    // Climbing from the sea by the lowest ground finds the valleys, and no water is left in a pit.
    let mouths = atlas.land().filter(|&id| atlas.is_shore(id));
    let mouths = mouths.flat_map(|id| atlas.neighbours(id).find(|&next| !atlas[next].is_land()));
    let drainage = Search::run(atlas.cells.len(), mouths, None, |id| {
        let banks = atlas.neighbours(id).filter(|&next| atlas[next].is_land());
        banks.map(|next| (next, u32::from(atlas[next].height).pow(3)))
    });
    let uplands: Vec<_> = atlas
        .land()
        .filter(|&id| atlas[id].height >= LOWEST_SPRING)
        .collect();

    let mut is_river = vec![false; atlas.cells.len()];
    let mut rivers = Vec::new();
    for &spring in uplands.choose_iter(rng).into_iter().flatten().take(SPRINGS) {
        let mut course: Vec<_> = drainage.trail(spring).collect();
        if let Some(confluence) = course.iter().position(|id| is_river[id.index()]) {
            course.truncate(confluence + 1);
        }
        if course.len() >= SHORTEST_RIVER {
            course.iter().for_each(|id| is_river[id.index()] = true);
            rivers.push(course);
        }
    }
    rivers
}
