//! Files that are not a usable Full export.

use serde_json::{Value, json};
use wordlight_rules::Ruleset;
use wordlight_world::{MAX_AZGAAR_BYTES, MAX_CELLS, World};

use crate::export::{ISLES, draw};

#[track_caller]
fn check(file: impl AsRef<[u8]>, cause: &str) {
    let message = World::from_azgaar(file.as_ref(), &Ruleset::default())
        .unwrap_err()
        .to_string();
    assert!(message.contains(cause), "expected {cause:?} in {message:?}");
    assert!(
        message.to_lowercase().contains("export"),
        "no advice in {message:?}"
    );
}

fn with(pointer: &str, value: Value) -> String {
    let mut export = draw(&ISLES);
    *export.pointer_mut(pointer).unwrap() = value;
    export.to_string()
}

#[test]
fn other_exports_are_named_with_the_one_to_choose() {
    let full = draw(&ISLES);
    let grid = json!({"cells": [{"i": 0, "v": [0, 1, 2], "c": [], "h": 5}], "spacing": 10});
    for (export, kind) in [
        (
            json!({"pack": {"burgs": full["pack"]["burgs"]}, "biomesData": full["biomesData"]}),
            "Minimal",
        ),
        (
            json!({"info": full["info"], "cells": full["pack"]}),
            "PackCells",
        ),
        (json!({"info": full["info"], "cells": grid}), "GridCells"),
        (
            json!({"info": full["info"], "gridCells": grid}),
            "GridCells",
        ),
    ] {
        check(export.to_string(), &format!("a {kind} export"));
        check(export.to_string(), "pick Full");
    }
}

#[test]
fn other_files_are_told_apart() {
    check(
        "1.97.05|File can be loaded in the generator|2024-4-20",
        "a .map save",
    );
    check([0x1f, 0x8b, 8, 0], "a .map save");
    check("<svg></svg>", "not a JSON file");
    check(b"\xff\xfe{\0}\0", "in UTF-8");
    check(
        r#"{"type": "FeatureCollection", "features": []}"#,
        "not an Azgaar map",
    );
    check("[1, 2, 3]", "not an Azgaar map");
    check("", "empty or cut short");
    check(&draw(&ISLES).to_string()[..5_000], "empty or cut short");
}

#[test]
fn a_broken_map_is_refused_with_the_place_of_the_fault() {
    for (pointer, value, place) in [
        ("/pack/cells/3/h", json!("tall"), "pack.cells[3].h"),
        ("/pack/cells/3/p", json!([1]), "pack.cells[3].p"),
        ("/pack/cells/3", json!({}), "pack.cells[3]"),
        ("/pack/burgs/1/cell", json!(-1), "pack.burgs[1].cell"),
    ] {
        let cause = format!("read: the value at {place} is incomplete or of the wrong kind. Open");
        check(with(pointer, value), &cause);
    }
    check(
        with("/pack/cells/3/v/0", json!(9_999)),
        "cell 3 has vertex 9999",
    );
    check(
        with("/pack/cells/3/c/0", json!(216)),
        "cell 3 has neighbour 216",
    );
    check(
        with("/pack/cells/3/v", json!([])),
        "cell 3 does not have 3 to",
    );
    check(
        with("/pack/cells/3/p", Value::Null),
        "cell 3 has no position",
    );
    check(
        with("/pack/burgs/1/cell", json!(216)),
        "\"Capital\" is in cell 216",
    );
    check(with("/pack/vertices", Value::Null), "no vertices");
    check(with("/pack/cells", json!([])), "no cells");
    check(with("/biomesData", Value::Null), "no biomes");
}

#[test]
fn a_map_that_cannot_be_played_is_refused() {
    check(with("/pack/burgs", json!([0])), "no burg");
    check(
        draw(&["~~~~~", "~.C.~", "~~~~~"]).to_string(),
        "only 3 land cells",
    );
}

#[test]
fn a_map_past_a_limit_is_refused() {
    check(vec![0; MAX_AZGAAR_BYTES + 1], "limit of 256 MiB");
    check(
        with("/pack/burgs", vec![0; MAX_CELLS + 1].into()),
        "pack.burgs is over the limit of 200000 entries. Open",
    );
}
