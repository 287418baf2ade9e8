//! Cuts the map into irregular cells: the Voronoi diagram of a jittered grid.

use delaunator::triangulate;
use rand::{Rng, RngExt};

use super::{HEIGHT, WIDTH};
use crate::{Cell, CellId, Point};

/// How far a centre strays from its grid position, as a share of the spacing.
const JITTER: f64 = 0.36;

/// The usual distance between the centres of neighbours.
pub(super) fn spacing(cells: usize) -> f64 {
    (f64::from(WIDTH) * f64::from(HEIGHT) / cells as f64).sqrt()
}

/// Exactly `count` cells, and the corners that their outlines share.
pub(super) fn cut(count: usize, rng: &mut impl Rng) -> (Vec<Cell>, Vec<Point>) {
    let mut sites = scatter(count, rng);
    sites.extend(fence(spacing(count)));
    let triangles = triangulate(&sites).triangles;

    let mut corners = Vec::with_capacity(triangles.len() / 3);
    let mut corner_of_triangle = vec![None; triangles.len() / 3];
    let mut cells = Vec::with_capacity(count);
    for (site, mut fan) in sites.iter().zip(fans(&triangles, count)) {
        put_in_order(&mut fan);
        let outline = fan.iter().map(|wedge| {
            *corner_of_triangle[wedge.triangle as usize].get_or_insert_with(|| {
                corners.push(circumcentre([
                    site,
                    &sites[wedge.from as usize],
                    &sites[wedge.to as usize],
                ]));
                corners.len() as u32 - 1
            })
        });
        let neighbours = fan
            .iter()
            .map(|wedge| CellId(wedge.from))
            .filter(|id| id.index() < count);
        cells.push(Cell::submerged(
            Point::nearest(site.x, site.y),
            outline.collect(),
            neighbours.collect(),
        ));
    }
    (cells, corners)
}

/// Rows differ in length by one at most, so that any count fills the map.
fn scatter(count: usize, rng: &mut impl Rng) -> Vec<delaunator::Point> {
    let rows = (f64::from(HEIGHT) / spacing(count) * 1.07).round() as usize;
    let mut sites = Vec::with_capacity(count);
    for row in 0..rows {
        let columns = count * (row + 1) / rows - count * row / rows;
        let stagger = if row % 2 == 0 { 0.25 } else { 0.75 };
        for column in 0..columns {
            let x = column as f64 + stagger + rng.random_range(-JITTER..JITTER);
            let y = row as f64 + 0.5 + rng.random_range(-JITTER..JITTER);
            sites.push(delaunator::Point {
                x: (x / columns as f64).clamp(0.0, 1.0) * f64::from(WIDTH),
                y: y / rows as f64 * f64::from(HEIGHT),
            });
        }
    }
    sites
}

/// Sites all round the outside of the map, which close the outlines of the cells on its edge.
fn fence(spacing: f64) -> Vec<delaunator::Point> {
    let (width, height, gap) = (f64::from(WIDTH), f64::from(HEIGHT), 2.0 * spacing);
    let posts = |length: f64| {
        let spans = (length / spacing) as u32;
        (0..=spans).map(move |post| length * f64::from(post) / f64::from(spans))
    };
    let across = posts(width).flat_map(|x| [(x, -gap), (x, height + gap)]);
    let down = posts(height).flat_map(|y| [(-gap, y), (width + gap, y)]);
    across
        .chain(down)
        .map(|(x, y)| delaunator::Point { x, y })
        .collect()
}

/// A triangle as one of its sites sees it: it sweeps from one neighbour to the next.
struct Wedge {
    from: u32,
    to: u32,
    triangle: u32,
}

/// The triangles round each of the first `count` sites. One pass over the triangles does this with
/// far fewer cache misses than following half-edges round each site.
fn fans(triangles: &[usize], count: usize) -> Vec<Vec<Wedge>> {
    let mut fans: Vec<_> = (0..count).map(|_| Vec::with_capacity(8)).collect();
    for (&[a, b, c], triangle) in triangles.as_chunks().0.iter().zip(0..) {
        for [site, from, to] in [[a, b, c], [b, c, a], [c, a, b]] {
            if let Some(fan) = fans.get_mut(site) {
                fan.push(Wedge {
                    from: from as u32,
                    to: to as u32,
                    triangle,
                });
            }
        }
    }
    fans
}

/// Chains the wedges from the lowest-numbered neighbour, whatever order they were found in.
fn put_in_order(fan: &mut [Wedge]) {
    let mut next = fan.iter().map(|wedge| wedge.from).min();
    for place in 0..fan.len() {
        if let Some(found) = fan.iter().position(|wedge| Some(wedge.from) == next) {
            fan.swap(place, found);
        }
        next = Some(fan[place].to);
    }
}

/// The point equally far from three sites, pulled inside the map.
fn circumcentre([a, b, c]: [&delaunator::Point; 3]) -> Point {
    let (bx, by, cx, cy) = (b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
    let (b_squared, c_squared) = (bx * bx + by * by, cx * cx + cy * cy);
    let scale = 0.5 / (bx * cy - by * cx);
    let x = a.x + (cy * b_squared - by * c_squared) * scale;
    let y = a.y + (bx * c_squared - cx * b_squared) * scale;
    Point::nearest(x.clamp(0.0, WIDTH.into()), y.clamp(0.0, HEIGHT.into()))
}
