//! Turns Azgaar's biomes, heights and markers into terrain.

use std::collections::BTreeMap;

use super::export::Export;
use crate::atlas::Atlas;
use crate::cell::{SEA_LEVEL, TREE_LINE};
use crate::{CellId, Terrain};

/// Shores no higher than this are beaches, whatever grows behind them.
const BEACH: u8 = SEA_LEVEL + 1;

/// What Azgaar's own biomes are, by id, for maps whose author renamed or translated them.
const STANDARD: [Terrain; 13] = [
    Terrain::Coast,
    Terrain::HotDesert,
    Terrain::ColdDesert,
    Terrain::Savanna,
    Terrain::Grassland,
    Terrain::Forest,
    Terrain::Forest,
    Terrain::Forest,
    Terrain::Forest,
    Terrain::Forest,
    Terrain::Ice,
    Terrain::Glacier,
    Terrain::Wetland,
];

/// Words that a biome's name may start a word with. The first row that matches wins, so
/// "Blighted forest" is corrupted and "Cold desert" is cold.
const KEYWORDS: [(&[&str], Terrain); 14] = [
    (&["corrupt", "blight", "cursed"], Terrain::Corrupted),
    (&["volcan", "lava", "magma"], Terrain::Volcanic),
    (&["ruin"], Terrain::Ruins),
    (&["underg", "underdark", "cave"], Terrain::Underground),
    (&["glacier"], Terrain::Glacier),
    (&["mountain", "alpine"], Terrain::Mountains),
    (&["cold desert"], Terrain::ColdDesert),
    (&["tundra", "ice", "snow", "frozen"], Terrain::Ice),
    (&["desert", "dune", "badland"], Terrain::HotDesert),
    (
        &["wetland", "swamp", "marsh", "bog", "mangrove"],
        Terrain::Wetland,
    ),
    (
        &["forest", "rainforest", "wood", "jungle", "taiga"],
        Terrain::Forest,
    ),
    (&["savanna"], Terrain::Savanna),
    (
        &["grass", "plain", "steppe", "prairie", "meadow"],
        Terrain::Grassland,
    ),
    (&["marine", "coast", "beach"], Terrain::Coast),
];

pub(super) fn cover(atlas: &mut Atlas, export: &Export) {
    let by_biome: Vec<_> = export
        .biome_names
        .iter()
        .map(|name| by_name(name))
        .collect();
    let vegetation = |biome: usize| {
        by_biome
            .get(biome)
            .copied()
            .flatten()
            .or(STANDARD.get(biome).copied())
    };
    for (id, cell) in atlas.ids().zip(&export.cells) {
        atlas[id].terrain = match atlas[id].height {
            ..SEA_LEVEL => Terrain::Ocean,
            ..=BEACH if atlas.is_shore(id) => Terrain::Coast,
            height => match cell
                .biome
                .and_then(vegetation)
                .unwrap_or(Terrain::Grassland)
            {
                Terrain::Glacier => Terrain::Glacier,
                _ if height >= TREE_LINE => Terrain::Mountains,
                terrain => terrain,
            },
        };
    }
    place_landmarks(atlas, export);
}

fn by_name(name: &str) -> Option<Terrain> {
    let name = name.to_lowercase();
    let starts_a_word = |word: &&str| {
        name.match_indices(word)
            .any(|(at, _)| !name[..at].ends_with(char::is_alphabetic))
    };
    KEYWORDS
        .iter()
        .find(|(words, _)| words.iter().any(starts_a_word))
        .map(|&(_, terrain)| terrain)
}

fn by_marker(kind: &str) -> Option<Terrain> {
    match kind {
        "volcanoes" => Some(Terrain::Volcanic),
        "ruins" | "necropolises" => Some(Terrain::Ruins),
        "dungeons" | "caves" | "rifts" | "mines" => Some(Terrain::Underground),
        _ => None,
    }
}

/// A marker on land takes its cell and the land round it, since one cell in thousands is never met.
/// It does not spread to the first steps out of the city.
fn place_landmarks(atlas: &mut Atlas, export: &Export) {
    let landmarks = export.markers.iter().filter_map(|marker| {
        let cell = CellId(marker.cell?);
        atlas
            .cells
            .get(cell.index())
            .filter(|cell| cell.is_land())?;
        Some((cell, by_marker(marker.kind.as_deref()?)?))
    });
    // One landmark a cell, which also bounds the work by the size of the map.
    let landmarks: BTreeMap<_, _> = landmarks.collect();
    let by_city = |id| {
        atlas
            .towns
            .first()
            .is_some_and(|city| atlas[city.cell].neighbours.contains(&id))
    };
    let mut marked = Vec::new();
    for (&cell, &terrain) in &landmarks {
        let outskirts = atlas
            .neighbours(cell)
            .filter(|&next| atlas[next].is_land() && !by_city(next));
        marked.extend(outskirts.map(|next| (next, terrain)));
    }
    for (cell, terrain) in marked.into_iter().chain(landmarks) {
        atlas[cell].terrain = terrain;
    }
}
