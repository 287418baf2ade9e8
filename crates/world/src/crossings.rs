//! Joins islands by the shortest sea crossings.

use disjoint::DisjointSet;

use crate::CellId;
use crate::atlas::Atlas;
use crate::search::Search;

/// No boat calls at an island smaller than this, unless it has a town.
const SMALLEST_ISLAND: usize = 5;
/// Most islands lie close to a shore, so short voyages are tried before the whole sea is searched.
const RANGES: [u64; 3] = [300, 1_000, u64::MAX];

/// The land, as sets of cells that are joined on foot.
pub(crate) fn landmasses(atlas: &Atlas) -> DisjointSet {
    let mut joined = DisjointSet::with_len(atlas.cells.len());
    for id in atlas.land() {
        for next in atlas
            .neighbours(id)
            .filter(|&next| next < id && atlas[next].is_land())
        {
            joined.join(id.index(), next.index());
        }
    }
    joined
}

/// For each cell, whether it is on land that is worth a visit.
fn worth_a_visit(atlas: &Atlas, landmasses: &DisjointSet) -> Vec<bool> {
    let mut worth = vec![0; atlas.cells.len()];
    for id in atlas.land() {
        worth[landmasses.root_of(id.index())] += 1;
    }
    for town in &atlas.towns {
        worth[landmasses.root_of(town.cell.index())] = SMALLEST_ISLAND;
    }
    atlas
        .ids()
        .map(|id| worth[landmasses.root_of(id.index())] >= SMALLEST_ISLAND)
        .collect()
}

/// The land that no boat would call at.
pub(crate) fn skerries(atlas: &Atlas) -> Vec<CellId> {
    let visited = worth_a_visit(atlas, &landmasses(atlas));
    atlas.land().filter(|id| !visited[id.index()]).collect()
}

/// Crossings that join every island worth a visit: from port to port where there are ports, and
/// otherwise between the nearest beaches.
pub(crate) fn plan(atlas: &Atlas) -> Vec<Vec<CellId>> {
    let mut joined = landmasses(atlas);
    let visited = worth_a_visit(atlas, &joined);
    let ports = atlas
        .towns
        .iter()
        .filter(|town| town.port)
        .map(|town| town.cell);
    let beaches = atlas
        .ids()
        .filter(|&id| visited[id.index()] && atlas.is_shore(id));
    let mut crossings = Vec::new();
    for harbours in [ports.collect::<Vec<_>>(), beaches.collect()] {
        for range in RANGES {
            crossings.extend(join(atlas, &harbours, range, &mut joined));
        }
    }
    crossings
}

/// Sails `range` out from every harbour at once. Where two wakes meet there is a possible crossing,
/// and the shortest are kept that join what is not yet `joined` (Kruskal's algorithm).
fn join(
    atlas: &Atlas,
    harbours: &[CellId],
    range: u64,
    joined: &mut DisjointSet,
) -> Vec<Vec<CellId>> {
    if harbours
        .iter()
        .all(|id| joined.is_joined(id.index(), harbours[0].index()))
    {
        return Vec::new();
    }
    let search = Search::run(
        atlas.cells.len(),
        harbours.iter().copied(),
        |_, cost| cost > range,
        |id| {
            let water = atlas.neighbours(id).filter(|&next| !atlas[next].is_land());
            water.map(move |next| (next, atlas.distance(id, next)))
        },
    );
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
