//! Routes, and worlds kept in a save.

use serde_json::json;
use wordlight_world::{CellId, MIN_CELLS, World};

use crate::export::draw;
use crate::{generate, import};

/// A ring of land, seven cells by three, with the city in its north-west corner.
fn ring() -> World {
    import(&draw(&["C......", ".~~~~~.", "......."])).unwrap()
}

fn ids<const N: usize>(ids: [u32; N]) -> Option<Vec<CellId>> {
    Some(ids.map(CellId).into())
}

#[test]
fn a_route_is_the_shortest_way_round_water() {
    assert_eq!(ring().route(CellId(1), CellId(16)), ids([0, 7, 14, 15, 16]));
    assert_eq!(ring().route(CellId(1), CellId(1)), ids([]));
}

#[test]
fn a_route_keeps_to_allowed_cells() {
    let avoiding =
        |shut: &[u32]| ring().route_through(CellId(4), CellId(15), |id| !shut.contains(&id.0));
    assert_eq!(avoiding(&[7]), ids([5, 6, 13, 20, 19, 18, 17, 16, 15]));
    assert_eq!(avoiding(&[7, 13]), None);
}

#[test]
fn no_route_leads_to_water_or_off_the_map() {
    for id in [8, 21, u32::MAX].map(CellId) {
        assert_eq!(ring().route(CellId(0), id), None);
        assert_eq!(ring().route(id, CellId(0)), None);
    }
}

#[test]
fn a_save_keeps_the_world_whole_and_a_damaged_one_is_refused() {
    let world = generate(5, MIN_CELLS);
    assert_eq!(
        serde_json::from_value::<World>(json!(world)).unwrap(),
        world
    );
    for (pointer, value, fault) in [
        ("/towns", json!([]), "no City of Light"),
        (
            "/cells/0/neighbours/0",
            json!(MIN_CELLS),
            "neighbour is missing",
        ),
        ("/cells/0/outline/0", json!(9_999), "no outline"),
        ("/crossings", json!([[0]]), "does not join two shores"),
    ] {
        let mut saved = json!(world);
        *saved.pointer_mut(pointer).unwrap() = value;
        let message = serde_json::from_value::<World>(saved)
            .unwrap_err()
            .to_string();
        assert!(message.contains(fault), "{message}");
    }
}
