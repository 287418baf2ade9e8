//! Raises a continent from the sea.
//!
//! The land grows round a skeleton: a backbone from west to east, with limbs for peninsulas and
//! specks for islands. The backbone is always dry and the city stands off its middle, so the far
//! end is always reachable and at full danger.

use rand::{Rng, RngExt};

use super::{HEIGHT, WIDTH, mesh};
use crate::atlas::Atlas;
use crate::cell::{SEA_LEVEL, SUMMIT, TREE_LINE};
use crate::crossings::skerries;
use crate::field::{Field, cutoff};
use crate::{CellId, Point};

const LAND_PERCENT: usize = 49;
const MOUNTAIN_PERCENT_OF_LAND: usize = 11;
/// Where the backbone bends, in percent of the width.
const JOINTS: [i16; 7] = [8, 24, 41, 55, 68, 81, 94];
const CITY_JOINT: usize = 2;
/// The land rises gently within this distance of the city.
const VALE: f32 = 2600.0;

/// A line with land round it, out to about `reach`.
struct Bone {
    ends: [Point; 2],
    reach: f32,
}

impl Bone {
    fn distance(&self, point: Point) -> f32 {
        let [start, end] = self.ends;
        let from_start = |p: Point| (f32::from(p.x - start.x), f32::from(p.y - start.y));
        let ((x, y), (dx, dy)) = (from_start(point), from_start(end));
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
        let (x, y) = (x - along * dx, y - along * dy);
        (x * x + y * y).sqrt()
    }
}

struct Skeleton {
    backbone: Vec<Bone>,
    limbs: Vec<Bone>,
    heart: Point,
}

impl Skeleton {
    fn new(rng: &mut impl Rng) -> Self {
        let mirrored = rng.random();
        let joints = JOINTS.map(|percent| Point {
            x: WIDTH / 100 * if mirrored { 100 - percent } else { percent },
            y: HEIGHT / 100 * rng.random_range(32..=68),
        });
        let backbone = joints.windows(2).map(|pair| Bone {
            ends: [pair[0], pair[1]],
            reach: rng.random_range(1300.0..2300.0),
        });
        let backbone = backbone.collect();
        let heart = joints[CITY_JOINT];
        let mut limbs = vec![Bone {
            ends: [heart; 2],
            reach: VALE,
        }];
        for joint in joints {
            let northward = if rng.random() { 1 } else { -1 };
            let tip = Point {
                x: joint.x + rng.random_range(-2400..2400),
                y: HEIGHT / 2 - northward * rng.random_range(2600..4000),
            };
            let root = if rng.random_ratio(3, 5) { joint } else { tip };
            limbs.push(Bone {
                ends: [root, tip],
                reach: rng.random_range(900.0..1500.0),
            });
        }
        Self {
            backbone,
            limbs,
            heart,
        }
    }

    /// 1 on a bone, falling through 0 at its reach.
    fn closeness(&self, point: Point) -> f32 {
        let bones = self.backbone.iter().chain(&self.limbs);
        bones
            .map(|bone| 1.0 - bone.distance(point) / bone.reach)
            .fold(-1.5, f32::max)
    }

    fn is_on_backbone(&self, point: Point, spacing: f32) -> bool {
        self.backbone
            .iter()
            .any(|bone| bone.distance(point) < 1.2 * spacing)
    }
}

/// Gives every cell its height, and returns the cell where the city will stand.
pub(super) fn raise(atlas: &mut Atlas, rng: &mut impl Rng) -> CellId {
    let skeleton = Skeleton::new(rng);
    let city = atlas
        .ids()
        .min_by_key(|&id| atlas[id].centre.distance(skeleton.heart));
    let city = city.unwrap_or(CellId(0));
    let inland = draw_coasts(atlas, &skeleton, rng);
    // Drowning what no boat would call at leaves all land reachable.
    for id in skerries(atlas) {
        atlas[id].height = SEA_LEVEL - 1;
    }
    fold_ranges(atlas, &inland, city, rng);
    city
}

/// Parts land from sea. Returns how far inland each cell is, which is negative at sea.
fn draw_coasts(atlas: &mut Atlas, skeleton: &Skeleton, rng: &mut impl Rng) -> Vec<f32> {
    let bays = Field::new(rng, 4300.0, 5);
    let lift = |point: Point| {
        let to_edge = point
            .x
            .min(WIDTH - point.x)
            .min(point.y)
            .min(HEIGHT - point.y);
        let shelf = (1.0 - f32::from(to_edge) / 1300.0).max(0.0);
        let off_centre = |at: i16, side: i16| 2.0 * f32::from(at) / f32::from(side) - 1.0;
        let corner = off_centre(point.x, WIDTH) * off_centre(point.y, HEIGHT);
        skeleton.closeness(point) + 1.05 * bays.at(point)
            - 2.4 * shelf * shelf
            - 2.5 * corner * corner
    };
    let mut inland: Vec<_> = atlas.cells.iter().map(|cell| lift(cell.centre)).collect();
    let tide = cutoff(inland.iter().copied(), inland.len() * LAND_PERCENT / 100);
    let spacing = mesh::spacing(inland.len()) as f32;
    for (cell, inland) in atlas.cells.iter_mut().zip(&mut inland) {
        *inland -= tide;
        if *inland < 0.0 && skeleton.is_on_backbone(cell.centre, spacing) {
            *inland = 0.0;
        }
        let depth = (-*inland * 14.0).ceil() as u8;
        cell.height = SEA_LEVEL.saturating_sub(depth);
    }
    inland
}

/// Lifts the land along the zero lines of a field, which wind like mountain ranges.
fn fold_ranges(atlas: &mut Atlas, inland: &[f32], city: CellId, rng: &mut impl Rng) {
    let (faults, uplift) = (Field::new(rng, 7200.0, 2), Field::new(rng, 6000.0, 1));
    let rise = |id: CellId| {
        let centre = atlas[id].centre;
        let ridge = 1.0 - faults.at(centre).abs();
        let range = ridge * ridge * ridge * (1.0 + 0.22 * uplift.at(centre));
        let from_coast = (0.2 + 1.8 * inland[id.index()]).min(1.0);
        let from_city = (atlas.distance(city, id) as f32 / VALE).min(1.0);
        let by_city = atlas[id].neighbours.contains(&city);
        if by_city {
            0.0
        } else {
            (0.15 + range) * from_coast * from_city * from_city
        }
    };
    let rises: Vec<_> = atlas.land().map(|id| (id, rise(id))).collect();
    let mountains = rises.len() * MOUNTAIN_PERCENT_OF_LAND / 100;
    let tree_line = cutoff(rises.iter().map(|&(_, rise)| rise), mountains);
    for (id, rise) in rises {
        let share = rise / tree_line;
        let above_sea = (share * share.sqrt() * f32::from(TREE_LINE - SEA_LEVEL)) as u8;
        atlas[id].height = SEA_LEVEL.saturating_add(above_sea).min(SUMMIT);
    }
}
