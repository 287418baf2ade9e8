//! What an imported map becomes.

use serde_json::{Value, json};
use wordlight_rules::{Biome, Decimal, Ruleset};
use wordlight_world::{CellId, Terrain, World};

use crate::export::{BIOMES, ISLES, draw};
use crate::import;

/// The first cell of the picture that holds a symbol.
pub fn cell(symbol: char) -> CellId {
    CellId(ISLES.concat().find(symbol).unwrap() as u32)
}

/// The layout up to version 1.93.02.
pub fn in_oldest_layout(mut export: Value) -> Value {
    let mut pack = export["pack"].take();
    let vertices = pack.as_object_mut().unwrap().remove("vertices");
    pack["burgs"][0] = json!({});
    json!({"info": export["info"], "cells": pack, "vertices": vertices, "biomes": export["biomesData"]})
}

/// The layout from version 1.139.
pub fn in_newest_layout(mut export: Value) -> Value {
    export["pack"]["biomes"] = BIOMES.map(|name| json!({"name": name})).into();
    json!({"info": export["info"], "pack": export["pack"]})
}

fn isles() -> World {
    import(&draw(&ISLES)).unwrap()
}

fn edited(edit: impl FnOnce(&mut Value)) -> World {
    let mut export = draw(&ISLES);
    edit(&mut export);
    import(&export).unwrap()
}

#[test]
fn all_three_layouts_give_the_same_world() {
    let world = isles();
    assert_eq!((world.name(), world.cells().len()), ("Isles", 216));
    assert_eq!(
        world.cells().iter().filter(|cell| cell.is_land()).count(),
        90
    );
    assert_eq!(import(&in_oldest_layout(draw(&ISLES))).unwrap(), world);
    assert_eq!(import(&in_newest_layout(draw(&ISLES))).unwrap(), world);
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let text = format!("\u{feff}{:#}\n", draw(&ISLES)).replace('\n', "\r\n");
    assert_eq!(
        World::from_azgaar(text.as_bytes(), &Ruleset::default()).unwrap(),
        isles()
    );
}

#[test]
fn biomes_heights_and_markers_give_terrain() {
    let world = isles();
    for (symbol, terrain) in [
        ('~', Terrain::Ocean),
        ('m', Terrain::Ocean),
        (',', Terrain::Coast),
        ('.', Terrain::Grassland),
        ('f', Terrain::Forest),
        ('d', Terrain::HotDesert),
        ('t', Terrain::Ice),
        ('w', Terrain::Wetland),
        ('^', Terrain::Mountains),
        ('v', Terrain::Volcanic),
        ('r', Terrain::Ruins),
        ('u', Terrain::Underground),
        ('C', Terrain::CityOfLight),
        ('Q', Terrain::Corrupted),
    ] {
        assert_eq!(world[cell(symbol)].terrain, terrain, "{symbol}");
    }
}

#[test]
fn an_edited_biome_goes_by_its_name_and_then_by_its_id() {
    let forest = cell('f');
    for (name, biome) in [
        ("Blighted forest", Biome::CorruptedLands),
        ("SALT MARSHES", Biome::Swamp),
        ("Rice plains", Biome::Plains),
        ("Bosque templado", Biome::Forest),
    ] {
        let world = edited(|export| export["biomesData"]["name"][6] = json!(name));
        assert_eq!(world[forest].biome, biome, "{name}");
    }

    let mut export = in_newest_layout(draw(&ISLES));
    export["pack"]["cells"][forest.index()]["biome"] = json!(13);
    export["pack"]["biomes"]
        .as_array_mut()
        .unwrap()
        .push(json!({"name": "Dunes"}));
    assert_eq!(import(&export).unwrap()[forest].biome, Biome::Desert);
    export["pack"]["biomes"][13]["removed"] = json!(true);
    assert_eq!(import(&export).unwrap()[forest].biome, Biome::Plains);
}

#[test]
fn a_map_without_markers_still_has_every_landmark() {
    let world = edited(|export| export["pack"]["markers"] = Value::Null);
    let biomes = world.reachable_biomes();
    for biome in [
        Biome::Ruins,
        Biome::Volcanic,
        Biome::Underground,
        Biome::CorruptedLands,
    ] {
        assert!(biomes[&biome] > 0, "{biome}");
    }
}

#[test]
fn the_most_populous_live_burg_is_the_city() {
    let city = |edit: fn(&mut Value)| {
        edited(|export| edit(&mut export["pack"]["burgs"]))
            .city()
            .name
            .clone()
    };
    assert_eq!(city(|_| {}), "Capital");
    assert_eq!(city(|burgs| burgs[1]["removed"] = json!(true)), "Port");
    assert_eq!(city(|burgs| burgs[4]["population"] = json!("100")), "Town");
}

#[test]
fn a_flooded_burg_moves_ashore() {
    let world = edited(|export| export["pack"]["cells"][cell('C').index()]["h"] = json!(5));
    assert_eq!(world.city().name, "Capital");
    assert!(world[cell('C')].neighbours.contains(&world.city().cell));
}

#[test]
fn names_are_one_short_line() {
    let world = edited(|export| {
        export["pack"]["burgs"][1]["name"] = json!(" New\r\n\u{1b}York ");
        export["pack"]["burgs"][2]["name"] = json!("é".repeat(500));
        export["pack"]["burgs"][3]["name"] = json!("");
    });
    let names: Vec<_> = world
        .towns()
        .iter()
        .map(|town| town.name.as_str())
        .collect();
    assert_eq!(names, ["New York", &"é".repeat(60), "Unnamed town", "Town"]);
}

#[test]
fn ports_join_islands_and_beaches_serve_where_there_is_no_port() {
    let world = isles();
    assert_eq!(world.route(cell('P'), cell('Q')), Some(vec![cell('Q')]));
    assert_eq!(world.route(cell('Q'), cell('P')), Some(vec![cell('P')]));
    let unreachable = (0..216)
        .map(CellId)
        .filter(|&id| world[id].is_land() && !world.is_reachable(id));
    assert_eq!(unreachable.collect::<Vec<_>>(), [cell('o')]);
    assert_eq!(world.reachable_biomes().values().sum::<usize>(), 89);
}

#[test]
fn danger_is_measured_against_the_stated_size_or_else_the_cells() {
    let share =
        |world: World| (world.distance_from_city(cell('P')) / world.max_distance()).round_dp(3);
    assert_eq!(share(isles()), Decimal::ONE);
    let stated = edited(|export| export["info"] = json!({"width": "480", "height": 90}));
    assert_eq!(share(stated), Decimal::new(5, 1));
}
