//! However an export or a save is damaged, it is refused or gives a world that works.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use wordlight_rules::Ruleset;
use wordlight_world::World;

use crate::azgaar::{in_newest_layout, in_oldest_layout};
use crate::export::draw;
use crate::{import, seeded};

/// Small, so that each kind of value is likely to be hit.
fn small_export() -> Value {
    draw(&["C.r^~~v.", "..uP~Q..", ".f,.~~.T"])
}

fn odd_value() -> impl Strategy<Value = Value> {
    let odd = json!([
        null,
        true,
        -1,
        0,
        1,
        19,
        24,
        255,
        32_767,
        -32_768,
        u32::MAX,
        u64::MAX,
        0.5,
        1e308,
        -1e308,
        1e-308,
        "",
        "NaN",
        "1e999",
        "</text>\u{0}\u{ffff}",
        [],
        [0],
        [0, 0],
        [0, 0, 0],
        [[]],
        {}
    ]);
    select(odd.as_array().unwrap().clone())
}

/// Values to overwrite, each found by a walk of up to five steps from the root.
fn damage() -> impl Strategy<Value = Vec<(Vec<Index>, Value)>> {
    prop::collection::vec(
        (prop::collection::vec(any::<Index>(), 2..=5), odd_value()),
        1..3,
    )
}

fn overwrite(value: &mut Value, walk: &[Index], with: Value) {
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    match walk.split_first() {
        Some((step, rest)) if !children.is_empty() => {
            overwrite(children.swap_remove(step.index(children.len())), rest, with)
        }
        _ => *value = with,
    }
}

fn assert_usable(world: &World) {
    for id in world.reachable() {
        assert!(world.route(world.city().cell, id).is_some());
    }
    assert!(
        world
            .chart(&Ruleset::default())
            .to_svg()
            .ends_with("</svg>\n")
    );
    let saved = serde_json::to_string(world).unwrap();
    assert_eq!(&serde_json::from_str::<World>(&saved).unwrap(), world);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_export_with_odd_values(
        layout in select([in_oldest_layout, in_newest_layout, |export| export].to_vec()),
        damage in damage(),
    ) {
        let mut export = layout(small_export());
        for (walk, value) in damage {
            overwrite(&mut export, &walk, value);
        }
        import(&export).iter().for_each(assert_usable);
    }

    #[test]
    fn an_export_with_odd_bytes(place: Index, byte in select(&b"0123456789-e.,:\"[]{}\\\xff"[..])) {
        let mut file = small_export().to_string().into_bytes();
        *place.get_mut(&mut file) = byte;
        World::from_azgaar(&file, &Ruleset::default()).iter().for_each(assert_usable);
    }

    #[test]
    fn a_save_with_odd_values(damage in damage()) {
        let mut saved = json!(import(&small_export()).unwrap());
        for (walk, value) in damage {
            overwrite(&mut saved, &walk, value);
        }
        serde_json::from_value(saved).iter().for_each(assert_usable);
    }
}
