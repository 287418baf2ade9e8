//! A world made ready to draw, so that a page needs no rule and no palette of its own.

mod glass;
mod svg;

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_rules::{Biome, Decimal, Ruleset, Threat};

use crate::{CellId, Town, World};

/// Everything about a map that does not change in play.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Chart {
    /// The name of the land, as plain text.
    name: String,
    width: i16,
    height: i16,
    /// The usual width of a pane of land, by which lines and marks are sized.
    pane_width: u32,
    /// The `[x, y]` points that outlines refer to, with `y` running south.
    corners: Vec<[i16; 2]>,
    /// In the order of their ids.
    cells: Vec<Pane>,
    /// Largest first. The first is the City of Light.
    towns: Vec<Town>,
    /// Each a line of points from source to mouth.
    rivers: Vec<Vec<[i16; 2]>>,
    /// Each from one shore, through water, to another. It is one step, either way.
    crossings: Vec<Vec<CellId>>,
    legend: Vec<BiomeKey>,
}

/// One cell of a chart.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
struct Pane {
    /// The middle of its outline, where marks go.
    centre: [i16; 2],
    /// Indices into the chart's corners.
    outline: Vec<u32>,
    neighbours: Vec<CellId>,
    land: bool,
    /// Whether a party can get here.
    reachable: bool,
    biome: Biome,
    /// Its challenge rating, before the d20.
    cr: Decimal,
    threat: Threat,
    /// As `#rrggbb`.
    colour: String,
}

/// How a biome is shown.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
struct BiomeKey {
    biome: Biome,
    label: &'static str,
    /// As `#rrggbb`.
    colour: String,
    /// An SVG path to stroke, between -10 and 10 on both axes.
    mark: &'static str,
}

impl World {
    /// The world as it is drawn, with each cell's danger under `rules`.
    pub fn chart(&self, rules: &Ruleset) -> Chart {
        let atlas = &self.atlas;
        let key = |biome| {
            let (label, colour, mark) = glass::key(biome);
            BiomeKey {
                biome,
                label,
                colour,
                mark,
            }
        };
        Chart {
            name: atlas.name.clone(),
            width: atlas.width,
            height: atlas.height,
            pane_width: self.pane_width(),
            corners: atlas.corners.iter().map(|&corner| corner.into()).collect(),
            cells: atlas.ids().map(|id| self.pane(id, rules)).collect(),
            towns: atlas.towns.clone(),
            rivers: atlas.rivers.iter().map(|cells| self.river(cells)).collect(),
            crossings: atlas.crossings.clone(),
            legend: Biome::ALL.map(key).into(),
        }
    }

    fn pane_width(&self) -> u32 {
        let atlas = &self.atlas;
        let gaps = atlas.land().flat_map(|id| {
            atlas
                .neighbours(id)
                .map(move |next| atlas.distance(id, next))
        });
        let (total, count) = gaps.fold((0, 0), |(total, count), gap| {
            (total + u64::from(gap), count + 1)
        });
        (total / u64::max(count, 1)).max(1) as u32
    }

    /// A river runs through the middle of each cell, and stops at the shore of the last if that is water.
    fn river(&self, cells: &[CellId]) -> Vec<[i16; 2]> {
        let mut points: Vec<[i16; 2]> = cells
            .iter()
            .map(|&id| self.atlas.middle(id).into())
            .collect();
        if let [.., bank, mouth] = points.as_mut_slice()
            && cells.last().is_some_and(|&id| !self[id].is_land())
        {
            *mouth = [0, 1].map(|axis| bank[axis].midpoint(mouth[axis]));
        }
        points
    }

    fn pane(&self, id: CellId, rules: &Ruleset) -> Pane {
        let cell = &self[id];
        let danger = rules
            .cell(self.distance_from_city(id), self.max_distance())
            .expect("distances between 16-bit points are within the rules' limits");
        let beside_land = cell.neighbours.iter().any(|&next| self[next].is_land());
        Pane {
            centre: self.atlas.middle(id).into(),
            outline: cell.outline.clone(),
            neighbours: cell.neighbours.clone(),
            land: cell.is_land(),
            reachable: self.is_reachable(id),
            biome: cell.biome,
            cr: danger.cr,
            threat: danger.threat,
            colour: glass::colour(cell, beside_land),
        }
    }
}
