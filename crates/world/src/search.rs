//! The cheapest ways across cells, which routes and crossings both need.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use crate::CellId;

/// The cheapest known way to a cell.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub cost: u64,
    pub source: CellId,
    pub previous: Option<CellId>,
}

/// The result of Dijkstra's algorithm, run from many sources at once.
pub(crate) struct Search(Vec<Option<Arrival>>);

impl Search {
    /// Spreads along `steps`, which gives a cell's exits and their costs, until `is_done` holds
    /// for the cheapest cell left and its cost.
    pub fn run<Steps: Iterator<Item = (CellId, u32)>>(
        cells: usize,
        sources: impl IntoIterator<Item = CellId>,
        is_done: impl Fn(CellId, u64) -> bool,
        steps: impl Fn(CellId) -> Steps,
    ) -> Self {
        let mut arrivals = vec![None; cells];
        let mut frontier = BinaryHeap::new();
        for source in sources {
            arrivals[source.index()] = Some(Arrival {
                cost: 0,
                source,
                previous: None,
            });
            frontier.push(Reverse((0, source, source)));
        }
        while let Some(Reverse((cost, here, source))) = frontier.pop() {
            if is_done(here, cost) {
                break;
            }
            if arrivals[here.index()].is_some_and(|best| best.cost < cost) {
                continue;
            }
            for (next, step) in steps(here) {
                let cost = cost + u64::from(step);
                let best = &mut arrivals[next.index()];
                if best.is_none_or(|best| cost < best.cost) {
                    *best = Some(Arrival {
                        cost,
                        source,
                        previous: Some(here),
                    });
                    frontier.push(Reverse((cost, next, source)));
                }
            }
        }
        Self(arrivals)
    }

    pub fn arrival(&self, id: CellId) -> Option<Arrival> {
        self.0[id.index()]
    }

    /// The way back from `id` to its source, both included.
    pub fn trail(&self, id: CellId) -> impl Iterator<Item = CellId> {
        successors(Some(id), |&here| self.arrival(here)?.previous)
    }
}
