//! Builds Azgaar exports of square cells from a picture, for the tests and the benchmark.

use serde_json::{Value, json};

pub const BIOMES: [&str; 13] = [
    "Marine",
    "Hot desert",
    "Cold desert",
    "Savanna",
    "Grassland",
    "Tropical seasonal forest",
    "Temperate deciduous forest",
    "Tropical rainforest",
    "Temperate rainforest",
    "Taiga",
    "Tundra",
    "Glacier",
    "Wetland",
];

/// A continent, an island with a port, an island without one, and a rock.
pub const ISLES: [&str; 9] = [
    "~~~~~~~~~~~~~~~~~~~~~~~~",
    "~..ff.,^^..dd..~~~~.v.~~",
    "~..ff..^^..dd..~~~~...~~",
    "~.C....ww..tt.P~~~Q...~~",
    "~......ww..tt..~~~~...~~",
    "~..r...u..T....~~~~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~o~~",
    "~~......~~~~m~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~~~~",
];

/// A Full export in the layout of versions 1.93.03 to 1.138.
///
/// `~` is sea, `.` grass, `,` a low shore, `f` forest, `d` desert, `t` tundra, `w` wetland and `^`
/// mountain. `C` is the largest burg, `T` a town, and `P` and `Q` ports. The markers are `v` for a
/// volcano, `r` for ruins, `u` for a dungeon and `m` for a volcano in the sea.
pub fn draw(picture: &[impl AsRef<str>]) -> Value {
    let (columns, rows) = (picture[0].as_ref().len(), picture.len());
    // Azgaar's coordinates can be negative.
    let at = |column: f64, row: f64| json!([column * 10.0 - 3.0, row * 10.0 - 3.0]);
    let (mut cells, mut burgs, mut markers) = (vec![], vec![json!(0)], vec![]);
    for (id, symbol) in picture
        .iter()
        .flat_map(|row| row.as_ref().chars())
        .enumerate()
    {
        let (column, row) = (id % columns, id / columns);
        let corner = row * (columns + 1) + column;
        let neighbours = [
            (row > 0).then(|| id - columns),
            (column > 0).then(|| id - 1),
            (column + 1 < columns).then(|| id + 1),
            (row + 1 < rows).then(|| id + columns),
        ];
        let (height, biome) = ground(symbol);
        cells.push(json!({
            "i": id, "p": at(column as f64 + 0.5, row as f64 + 0.5), "h": height, "biome": biome,
            "v": [corner, corner + 1, corner + columns + 2, corner + columns + 1],
            "c": neighbours.into_iter().flatten().collect::<Vec<_>>(),
            "area": 100, "pop": 1.5, "culture": 1, "state": 0,
        }));
        if let Some((name, population, port)) = burg(symbol) {
            burgs.push(json!({"i": burgs.len(), "cell": id, "name": name, "population": population, "port": port}));
        }
        if let Some(kind) = marker(symbol) {
            markers.push(json!({"i": markers.len(), "cell": id, "type": kind}));
        }
    }
    let vertex =
        |id| json!({"i": id, "p": at((id % (columns + 1)) as f64, (id / (columns + 1)) as f64)});
    let vertices: Vec<_> = (0..(columns + 1) * (rows + 1)).map(vertex).collect();
    let rivers = json!([{"i": 1, "cells": [2 * columns + 7, columns + 7, 7, -1]}]);
    json!({
        "info": {"version": "1.100.00", "mapName": "Isles"},
        "settings": {"distanceScale": "3"},
        "pack": {"cells": cells, "vertices": vertices, "burgs": burgs, "markers": markers, "rivers": rivers},
        "biomesData": {"name": BIOMES},
        "notes": [{"id": "marker0", "legend": "<iframe src=\"/dungeon\"></iframe>"}],
    })
}

fn ground(symbol: char) -> (u8, usize) {
    match symbol {
        '~' | 'm' => (19, 0),
        ',' => (20, 4),
        'd' => (30, 1),
        'f' => (30, 6),
        't' => (30, 10),
        'w' => (30, 12),
        '^' => (70, 9),
        _ => (30, 4),
    }
}

fn burg(symbol: char) -> Option<(&'static str, f64, u8)> {
    match symbol {
        'C' => Some(("Capital", 30.5, 0)),
        'P' => Some(("Port", 9.0, 1)),
        'Q' => Some(("Quay", 4.0, 1)),
        'T' => Some(("Town", 2.0, 0)),
        _ => None,
    }
}

fn marker(symbol: char) -> Option<&'static str> {
    match symbol {
        'v' | 'm' => Some("volcanoes"),
        'r' => Some("ruins"),
        'u' => Some("dungeons"),
        _ => None,
    }
}
