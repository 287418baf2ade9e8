//! Checks an export's cells and fits them to the size that every world has.

use super::AzgaarError;
use super::export::Export;
use crate::atlas::{Atlas, LONGER_SIDE, MOST_SIDES};
use crate::cell::SUMMIT;
use crate::{Cell, CellId, Point};

/// A rectangle in the export's own units.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    min: [f64; 2],
    max: [f64; 2],
}

impl Frame {
    const EMPTY: Self = Self {
        min: [f64::MAX; 2],
        max: [f64::MIN; 2],
    };

    fn including(self, point: [f64; 2]) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(point[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(point[axis])),
        }
    }

    fn side(self, axis: usize) -> f64 {
        self.max[axis] - self.min[axis]
    }

    /// The size that the export states, or for one too old to say, the size of its cells.
    fn of(export: &Export, centres: &[[f64; 2]]) -> Self {
        let inner = centres.iter().copied().fold(Self::EMPTY, Self::including);
        let stated = Self {
            min: [0.0; 2],
            max: [export.info.width.value(), export.info.height.value()],
        };
        // A stray vertex can lie far off the map, so only so much margin is believed.
        let margin = inner.side(0).max(inner.side(1)) / 10.0;
        let fits = |axis: usize| {
            stated.side(axis) > 0.0
                && inner.min[axis] >= -margin
                && inner.max[axis] <= stated.max[axis] + margin
        };
        if fits(0) && fits(1) {
            return stated;
        }
        let outer = Self {
            min: inner.min.map(|n| n - margin),
            max: inner.max.map(|n| n + margin),
        };
        let corners = export
            .vertices
            .iter()
            .map(|vertex| outer.clamp(vertex.position));
        corners.fold(inner, Self::including)
    }

    fn clamp(self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| point[axis].max(self.min[axis]).min(self.max[axis]))
    }

    fn place(self, point: [f64; 2]) -> Point {
        let scale = f64::from(LONGER_SIDE) / self.side(0).max(self.side(1));
        let [x, y] = self.clamp(point);
        Point::nearest((x - self.min[0]) * scale, (y - self.min[1]) * scale)
    }
}

/// An atlas with the export's cells and heights, and nothing on them yet.
pub(super) fn fit(export: &Export) -> Result<Atlas, AzgaarError> {
    let centres = (0..export.cells.len()).map(|index| checked_centre(export, index));
    let centres = centres.collect::<Result<Vec<_>, _>>()?;
    if centres.is_empty() {
        return Err(AzgaarError::Lacks("cells"));
    }
    let frame = Frame::of(export, &centres);
    let Point {
        x: width @ 1..,
        y: height @ 1..,
    } = frame.place(frame.max)
    else {
        return Err(AzgaarError::Broken("its cells cover no area".to_owned()));
    };
    let cells = export.cells.iter().zip(centres).map(|(cell, centre)| {
        let neighbours = cell.neighbours.iter().copied().map(CellId).collect();
        let height = (cell.height as u8).min(SUMMIT);
        Cell {
            height,
            ..Cell::submerged(frame.place(centre), cell.outline.clone(), neighbours)
        }
    });
    let mut cells: Vec<_> = cells.collect();
    drop_one_way_neighbours(&mut cells);
    let corners = export
        .vertices
        .iter()
        .map(|vertex| frame.place(vertex.position))
        .collect();
    Ok(Atlas {
        width,
        height,
        corners,
        cells,
        ..Atlas::default()
    })
}

/// A cell's centre, once everything that the cell refers to is known to exist.
fn checked_centre(export: &Export, index: usize) -> Result<[f64; 2], AzgaarError> {
    let cell = &export.cells[index];
    let broken = |fault: &str| Err(AzgaarError::Broken(format!("cell {index} {fault}")));
    let beyond = |ids: &[u32], count| ids.iter().copied().find(|&id| id as usize >= count);
    if let Some(id) = beyond(&cell.outline, export.vertices.len()) {
        return broken(&format!("has vertex {id}, which does not exist"));
    }
    if let Some(id) = beyond(&cell.neighbours, export.cells.len()) {
        return broken(&format!("has neighbour {id}, which does not exist"));
    }
    if !(3..=MOST_SIDES).contains(&cell.outline.len()) || cell.neighbours.len() > MOST_SIDES {
        return broken(&format!("does not have 3 to {MOST_SIDES} sides"));
    }
    cell.position.map_or_else(|| broken("has no position"), Ok)
}

/// A party must be able to walk back the way it came.
fn drop_one_way_neighbours(cells: &mut [Cell]) {
    for index in 0..cells.len() {
        let id = CellId(index as u32);
        let mut neighbours = std::mem::take(&mut cells[index].neighbours);
        neighbours.retain(|next| cells[next.index()].neighbours.contains(&id));
        cells[index].neighbours = neighbours;
    }
}
