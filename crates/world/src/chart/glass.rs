//! The colours and marks of the stained glass, for the SVG and the page alike.

use wordlight_rules::Biome;

use crate::cell::SEA_LEVEL;
use crate::{Cell, Terrain};

type Rgb = [u8; 3];

const DEEP_WATER: Rgb = [14, 40, 104];

fn tint(terrain: Terrain) -> Rgb {
    match terrain {
        Terrain::Ocean => [36, 110, 190],
        Terrain::Coast => [84, 196, 186],
        Terrain::Grassland => [150, 184, 62],
        Terrain::Savanna => [190, 180, 60],
        Terrain::Forest => [30, 138, 72],
        Terrain::HotDesert => [236, 172, 66],
        Terrain::ColdDesert => [204, 208, 200],
        Terrain::Ice => [188, 218, 240],
        Terrain::Wetland | Terrain::Marsh => [112, 128, 66],
        Terrain::Mountains => [146, 142, 164],
        Terrain::Glacier => [194, 198, 226],
        Terrain::Corrupted => [138, 54, 164],
        Terrain::Ruins => [208, 146, 130],
        Terrain::Volcanic => [228, 72, 38],
        Terrain::Underground => [138, 96, 66],
        Terrain::CityOfLight => [255, 232, 150],
    }
}

/// A pane's colour. No two sheets of glass match, so each strays a little from its terrain's tint.
pub(super) fn colour(cell: &Cell, beside_land: bool) -> String {
    let base = if cell.is_land() || beside_land {
        tint(cell.terrain)
    } else {
        let depth = f32::from(SEA_LEVEL - cell.height) / f32::from(SEA_LEVEL);
        mix(tint(cell.terrain), DEEP_WATER, 0.45 + 0.55 * depth)
    };
    let place =
        u32::from(cell.centre.x.cast_unsigned()) << 16 | u32::from(cell.centre.y.cast_unsigned());
    let [shade, warmth, ..] = (place ^ place >> 13)
        .wrapping_mul(0x9E37_79B1)
        .to_be_bytes();
    let stray = |byte: u8| f32::from(byte) / 255.0 - 0.5;
    let (light, warm) = (1.0 + 0.24 * stray(shade), 0.2 * stray(warmth));
    let gains = [light + warm, light, light - warm];
    hex([0, 1, 2].map(|channel| (f32::from(base[channel]) * gains[channel]) as u8))
}

fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share) as u8)
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A biome's name for people, its usual colour, and its mark.
pub(super) fn key(biome: Biome) -> (&'static str, String, &'static str) {
    let (label, terrain, mark) = match biome {
        Biome::Plains => (
            "Plains",
            Terrain::Grassland,
            "M0 6V-5M-3 6Q-3 0-8-2M3 6Q3 0 8-2",
        ),
        Biome::Forest => (
            "Forest",
            Terrain::Forest,
            "M0-9 5-2H3L7 5H-7L-3-2H-5ZM0 5V9",
        ),
        Biome::Desert => (
            "Desert",
            Terrain::HotDesert,
            "M-9 7Q-4-2 3 7M0 3Q5-2 9 5M-3-8a2.5 2.5 0 1 0 .1 0",
        ),
        Biome::Tundra => (
            "Tundra",
            Terrain::Ice,
            "M0-8V8M-7-4 7 4M-7 4 7-4M-2-8 0-5 2-8M-2 8 0 5 2 8",
        ),
        Biome::Swamp => (
            "Swamp",
            Terrain::Wetland,
            "M-8 4H8M-4 8H4M-3 4V-3q-2-3 0-6 2 3 0 6M4 4V0q-2-3 0-6 2 3 0 6",
        ),
        Biome::Coastal => ("Coastal", Terrain::Coast, "M0 7-8-1Q0-13 8-1ZM-3-6 0 7 3-6"),
        Biome::Mountains => (
            "Mountains",
            Terrain::Mountains,
            "M-10 7-3-7 4 7ZM1 0 4-4 10 7H4M-5-2-3 0-1-2",
        ),
        Biome::CorruptedLands => (
            "Corrupted lands",
            Terrain::Corrupted,
            "M-9 0Q0-10 9 0 0 10-9 0ZM0-4Q2 0 0 4-2 0 0-4",
        ),
        Biome::Ruins => (
            "Ruins",
            Terrain::Ruins,
            "M-9 8H9M-6 8V-7M-2 8V-7M-8-7H1M3 8V0L5 2 7-2V8",
        ),
        Biome::Volcanic => (
            "Volcanic",
            Terrain::Volcanic,
            "M-9 8-3-2H3L9 8ZM0-5V-9M-4-5-6-8M4-5 6-8",
        ),
        Biome::Underground => (
            "Underground",
            Terrain::Underground,
            "M-9 7Q-8-7 0-7T9 7ZM-4 7Q-3-1 0-1T4 7",
        ),
        Biome::CityOfLight => (
            "City of Light",
            Terrain::CityOfLight,
            "M0-10 2-2 10 0 2 2 0 10-2 2-10 0-2-2ZM-6-6-4-4M6-6 4-4M6 6 4 4M-6 6-4 4",
        ),
    };
    (label, hex(tint(terrain)), mark)
}
