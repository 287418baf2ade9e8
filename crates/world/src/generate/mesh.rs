//! Cuts the map into irregular cells: the Voronoi diagram of a jittered grid.

use delaunator::{Triangulation, next_halfedge, triangulate};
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
    let mesh = triangulate(&sites);

    let mut corners = Vec::with_capacity(mesh.len());
    let mut corner_of_triangle = vec![None; mesh.len()];
    let mut cells = Vec::with_capacity(count);
    for (site, first) in sites.iter().zip(first_spokes(&mesh, count)) {
        let (mut outline, mut neighbours) = (Vec::with_capacity(8), Vec::with_capacity(8));
        for spoke in spokes(&mesh, first) {
            let triangle = spoke / 3;
            outline.push(*corner_of_triangle[triangle].get_or_insert_with(|| {
                corners.push(circumcentre(
                    [0, 1, 2].map(|i| &sites[mesh.triangles[3 * triangle + i]]),
                ));
                corners.len() as u32 - 1
            }));
            if mesh.triangles[spoke] < count {
                neighbours.push(CellId(mesh.triangles[spoke] as u32));
            }
        }
        cells.push(Cell::submerged(
            Point::nearest(site.x, site.y),
            outline,
            neighbours,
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

/// For each site, the edge into it from its lowest-numbered neighbour. Starting there makes the
/// result independent of the order in which the triangles were found.
fn first_spokes(mesh: &Triangulation, count: usize) -> Vec<usize> {
    let mut lowest = vec![(usize::MAX, 0); count];
    for (edge, &from) in mesh.triangles.iter().enumerate() {
        if let Some(spoke) = lowest.get_mut(mesh.triangles[next_halfedge(edge)]) {
            *spoke = (*spoke).min((from, edge));
        }
    }
    lowest.into_iter().map(|(_, edge)| edge).collect()
}

/// The edges into one site, in order round it.
fn spokes(mesh: &Triangulation, first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), move |&edge| {
        Some(mesh.halfedges[next_halfedge(edge)]).filter(|&next| next != first)
    })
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
