//! `wordlight world`.

use std::fs;

use serde_json::json;

use crate::harness::Home;

#[allow(dead_code, reason = "the world crate's tests use the rest")]
#[path = "../../../world/tests/it/export.rs"]
pub mod export;

#[test]
fn a_seed_gives_the_same_summary_with_every_biome() {
    let home = Home::new();
    let args = ["world", "--seed", "9", "--cells", "777", "--json"];
    let summary = home.run(&args).json();
    assert_eq!(summary, home.run(&args).json());
    assert_eq!(summary["cells"], 777);
    let biomes = summary["biomes"].as_object().unwrap();
    let counts: Vec<_> = biomes
        .values()
        .map(|cells| cells.as_u64().unwrap())
        .collect();
    assert!(counts.len() == 12 && !counts.contains(&0), "{biomes:?}");
    assert_eq!(summary["land_cells"], counts.iter().sum::<u64>());
}

#[test]
fn an_azgaar_map_is_summarised_and_drawn() {
    let home = Home::new();
    home.write("isles.json", export::draw(&export::ISLES).to_string());
    let summary = home
        .run(&["world", "--azgaar", "isles.json", "--json"])
        .json();
    let facts = ["cells", "land_cells", "reachable_cells", "city"].map(|name| &summary[name]);
    assert_eq!(json!(facts), json!([216, 90, 89, "Capital"]));

    let table = home
        .run(&["world", "--azgaar", "isles.json", "--svg", "isles.svg"])
        .stdout;
    assert!(table.contains("City of Light    Capital"), "{table}");
    let svg = fs::read_to_string(home.path("isles.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains(">Capital</text>"));
}

#[test]
fn bad_input_names_its_cause() {
    let home = Home::new();
    home.write("isles.map", "1.97.05|File can be loaded in the generator");
    home.run(&["world", "--azgaar", "isles.map"])
        .assert_fails("under JSON pick Full");
    home.run(&["world", "--azgaar", "lost.json"])
        .assert_fails("cannot read lost.json");
    home.run(&["world", "--seed", "1", "--cells", "5"])
        .assert_fails("200 to 200000 cells");
    home.run(&["world", "--seed", "1", "--svg", "no/such.svg"])
        .assert_fails("cannot write no/such.svg");
}

#[test]
fn a_world_needs_exactly_one_source() {
    let home = Home::new();
    for args in [
        &["world"][..],
        &["world", "--seed", "1", "--azgaar", "isles.json"],
        &["world", "--azgaar", "isles.json", "--cells", "500"],
    ] {
        assert_eq!(home.run(args).code, 2, "{args:?}");
    }
}
