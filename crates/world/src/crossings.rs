//! Joins islands by the shortest sea crossings.

use disjoint::DisjointSet;

use crate::CellId;
use crate::atlas::Atlas;
use crate::search::{Search, flood};

/// No boat calls at an island smaller than this, unless it has a town.
pub(crate) const SMALLEST_ISLAND: usize = 5;

pub(crate) fn landmasses(atlas: &Atlas) -> Vec<Vec<CellId>> {
    let mut seen = vec![false; atlas.cells.len()];
    let on_foot = |id| atlas.neighbours(id).filter(|&next| atlas[next].is_land());
    let flooded = atlas.land().map(|start| flood(start, &mut seen, on_foot));
    flooded.filter(|cells| !cells.is_empty()).collect()
}

/// Crossings that join every island worth a visit: from port to port where there are ports, and
/// otherwise between the nearest beaches.
pub(crate) fn plan(atlas: &Atlas) -> Vec<Vec<CellId>> {
    let mut has_town = vec![false; atlas.cells.len()];
    for town in &atlas.towns {
        has_town[town.cell.index()] = true;
    }
    let mut joined = DisjointSet::with_len(atlas.cells.len());
    let mut beaches = Vec::new();
    for island in landmasses(atlas) {
        for id in &island {
            joined.join(island[0].index(), id.index());
        }
        if island.len() >= SMALLEST_ISLAND || island.iter().any(|id| has_town[id.index()]) {
            beaches.extend(island.into_iter().filter(|&id| atlas.is_shore(id)));
        }
    }
    let ports = atlas
        .towns
        .iter()
        .filter(|town| town.port)
        .map(|town| town.cell);
    let mut crossings = join(atlas, ports, &mut joined);
    crossings.extend(join(atlas, beaches, &mut joined));
    crossings
}

/// Sails out from every harbour at once. Where two wakes meet there is a possible crossing, and
/// the shortest are kept that join what is not yet `joined` (Kruskal's algorithm).
fn join(
    atlas: &Atlas,
    harbours: impl IntoIterator<Item = CellId>,
    joined: &mut DisjointSet,
) -> Vec<Vec<CellId>> {
    let search = Search::run(atlas.cells.len(), harbours, None, |id| {
        let water = atlas.neighbours(id).filter(|&next| !atlas[next].is_land());
        water.map(move |next| (next, atlas.distance(id, next)))
    });
    let mut meetings = Vec::new();
    for here in atlas.ids() {
        for there in atlas.neighbours(here).filter(|&there| there > here) {
            if let (Some(out), Some(back)) = (search.arrival(here), search.arrival(there))
                && !joined.is_joined(out.source.index(), back.source.index())
            {
                let length = out.cost + u64::from(atlas.distance(here, there)) + back.cost;
                meetings.push((length, [here, there], [out.source, back.source]));
            }
        }
    }
    meetings.sort_unstable();
    meetings.retain(|(_, _, [from, to])| joined.join(from.index(), to.index()));
    let course = |[here, there]: [CellId; 2]| {
        let mut course: Vec<_> = search.trail(here).collect();
        course.reverse();
        course.extend(search.trail(there));
        course
    };
    meetings
        .into_iter()
        .map(|(_, meeting, _)| course(meeting))
        .collect()
}
