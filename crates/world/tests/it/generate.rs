//! What every generated world promises.

use std::collections::HashSet;

use proptest::prelude::*;
use wordlight_rules::{Biome, Decimal, Ruleset, Tables, Terrain};
use wordlight_world::{DEFAULT_CELLS, MAX_CELLS, MIN_CELLS, World};

use crate::{generate, seeded};

fn assert_playable(world: &World) {
    let rules = Ruleset::default();
    let cr = |id| {
        rules
            .cell(world.distance_from_city(id), world.max_distance())
            .unwrap()
            .cr
    };
    let biomes = world.reachable_biomes();
    assert!(biomes.values().all(|&cells| cells > 0), "{biomes:?}");
    assert_eq!(biomes[&Biome::CityOfLight], 1);

    let city = &world[world.city().cell];
    assert_eq!(city.biome, Biome::CityOfLight);
    for cell in city
        .neighbours
        .iter()
        .map(|&id| &world[id])
        .filter(|cell| cell.is_land())
    {
        assert!(
            matches!(cell.biome, Biome::Plains | Biome::Forest),
            "{cell:?}"
        );
    }

    let land = world.cells().iter().filter(|cell| cell.is_land()).count();
    assert_eq!(world.reachable().count(), land);
    let corrupted = || {
        world
            .reachable()
            .filter(|&id| world[id].biome == Biome::CorruptedLands)
    };
    assert!(corrupted().map(cr).min() >= Some(Decimal::TEN));
    assert!(corrupted().map(cr).max() >= Some(Decimal::from(19)));

    let names: HashSet<_> = world.towns().iter().map(|town| &town.name).collect();
    assert!(names.len() >= 4 && names.len() == world.towns().len());
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Small worlds have the least room for everything.
    #[test]
    fn any_seed_gives_a_playable_world(seed: u64, cells in prop_oneof![Just(MIN_CELLS), MIN_CELLS..=DEFAULT_CELLS]) {
        let world = generate(seed, cells);
        prop_assert_eq!(world.cells().len(), cells);
        assert_playable(&world);
    }
}

#[test]
fn a_large_world_is_playable() {
    assert_playable(&generate(3, 20_000));
}

/// The figures were recorded on x86-64 Linux, so running this elsewhere checks portability.
#[test]
fn a_seed_gives_the_same_world_everywhere() {
    let world = generate(1, DEFAULT_CELLS);
    let saved = serde_json::to_vec(&world).unwrap();
    let checksum = saved.iter().fold(0_u32, |sum, &byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    });
    assert_eq!(
        (world.name(), world.city().name.as_str(), checksum),
        ("Loredon", "Sunspire", 1_875_188_683)
    );
    assert_ne!(generate(2, DEFAULT_CELLS), world);
}

#[test]
fn a_size_outside_the_limits_is_refused() {
    for cells in [0, MIN_CELLS - 1, MAX_CELLS + 1, usize::MAX] {
        let error = World::generate(1, cells, &Ruleset::default()).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("a world has 200 to 200000 cells, not {cells}")
        );
    }
}

#[test]
fn the_ruleset_decides_each_terrains_biome() {
    let mut tables: Tables = (*Ruleset::default()).clone();
    tables.terrain.insert(Terrain::HotDesert, Biome::Volcanic);
    let world = World::generate(1, MIN_CELLS, &tables.try_into().unwrap()).unwrap();
    let (usual, changed) = (
        generate(1, MIN_CELLS).reachable_biomes(),
        world.reachable_biomes(),
    );
    assert_eq!(changed[&Biome::Desert], 0);
    assert_eq!(
        changed[&Biome::Volcanic],
        usual[&Biome::Volcanic] + usual[&Biome::Desert]
    );
}
