//! Runs rivers from the high ground to the sea.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::iter::successors;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::CellId;
use crate::atlas::Atlas;

const SPRINGS: usize = 22;
const LOWEST_SPRING: u8 = 45;
/// Anything shorter is a brook, and is left off the map.
const SHORTEST_RIVER: usize = 4;

pub(super) fn trace(atlas: &Atlas, rng: &mut impl Rng) -> Vec<Vec<CellId>> {
    let uplands: Vec<_> = atlas
        .land()
        .filter(|&id| atlas[id].height >= LOWEST_SPRING)
        .collect();
    let mut wet = BTreeSet::new();
    let mut rivers = Vec::new();
    for &spring in uplands.choose_iter(rng).into_iter().flatten().take(SPRINGS) {
        let course = flow(atlas, spring, &wet);
        if course.len() >= SHORTEST_RIVER {
            wet.extend(&course);
            rivers.push(course);
        }
    }
    rivers
}

/// Water takes the lowest ground that it has touched, filling any hollow until it spills, and ends
/// at the sea or in a cell that is already `wet`. On the level it keeps moving away from its spring.
fn flow(atlas: &Atlas, spring: CellId, wet: &BTreeSet<CellId>) -> Vec<CellId> {
    let mut upstream = BTreeMap::from([(spring, None)]);
    let mut banks = BinaryHeap::new();
    let mut here = spring;
    while atlas[here].is_land() && !wet.contains(&here) {
        for next in atlas.neighbours(here) {
            if let Entry::Vacant(untouched) = upstream.entry(next) {
                untouched.insert(Some(here));
                banks.push((
                    Reverse(atlas[next].height),
                    atlas.distance(spring, next),
                    next,
                ));
            }
        }
        let Some((_, _, lowest)) = banks.pop() else {
            break;
        };
        here = lowest;
    }
    let mut course: Vec<_> = successors(Some(here), |id| upstream[id]).collect();
    course.reverse();
    course
}
