//! The map as the page gets it, and as SVG.

use serde_json::json;
use wordlight_rules::Ruleset;

use crate::azgaar::cell;
use crate::export::{ISLES, draw};
use crate::import;

#[test]
fn a_chart_carries_each_cells_danger_and_the_crossings() {
    let chart = json!(import(&draw(&ISLES)).unwrap().chart(&Ruleset::default()));
    let danger = |id: usize| {
        (
            chart["cells"][id]["cr"].as_f64(),
            chart["cells"][id]["threat"].as_str(),
        )
    };
    // The map is 24 cells wide, so danger peaks 12 cells from the city.
    assert_eq!(danger(cell('C').index()), (Some(0.0), Some("safe")));
    assert_eq!(danger(cell('C').index() + 3), (Some(5.0), Some("low")));
    assert_eq!(danger(cell('Q').index()), (Some(20.0), Some("extreme")));
    assert_eq!(
        chart["crossings"][0],
        json!(Vec::from_iter(cell('P').0..=cell('Q').0))
    );
    assert_eq!(chart["cells"][cell('o').index()]["reachable"], false);
}

#[test]
fn an_svg_has_every_pane_and_a_mark_on_each_of_land() {
    let svg = import(&draw(&ISLES))
        .unwrap()
        .chart(&Ruleset::default())
        .to_svg();
    assert_eq!(svg.matches(r##"Z" fill="#"##).count(), 216);
    assert_eq!(svg.matches(")scale(").count(), 90);
}

#[test]
fn names_stay_text_in_an_svg() {
    let mut export = draw(&ISLES);
    let hostile = json!("</text><script>&amp;\u{ffff}");
    export["info"]["mapName"] = hostile.clone();
    export["pack"]["burgs"][1]["name"] = hostile.clone();
    export["pack"]["burgs"][2]["name"] = hostile;
    let svg = import(&export).unwrap().chart(&Ruleset::default()).to_svg();
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;amp;</text>"));
    assert!(!svg.contains("<script") && !svg.contains('\u{ffff}'));
}
