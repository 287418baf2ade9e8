//! The Workshop's routes.

use serde_json::{Value, json};

use crate::harness::Home;

#[test]
fn a_draft_is_checked_and_used_without_changing_the_servers_rules() {
    let home = Home::new();
    let server = home.serve(&[]);
    let verdict = server
        .post(
            "/workshop/check",
            json!({"rules": "\n[enemies.Imp]\ncr = -1"}),
        )
        .json();
    assert_eq!(
        [&verdict["usable"], &verdict["problems"][0]["line"]],
        [&json!(false), &json!(3)]
    );

    let rules = "enemies.Imp.cr = 2";
    assert_eq!(
        server
            .post("/workshop/check", json!({"rules": rules}))
            .json()["enemies"]["Imp"]["cr"],
        2.0
    );
    let request = json!({"rule": "group", "enemies": ["Imp"]});
    assert_eq!(
        server
            .post(
                "/workshop/eval",
                json!({"rules": rules, "request": request})
            )
            .json()["xp"],
        450
    );
    server
        .post(
            "/workshop/eval",
            json!({"rules": "[x]", "request": request}),
        )
        .assert_fails(400, "rules: line 1");
    assert_eq!(server.post("/eval", request).json()["xp"], 200);
    assert_eq!(
        server.get("/rules/defaults").text(),
        home.run(&["rules", "export"]).stdout
    );
}

#[test]
fn a_changed_rule_moves_the_duels_win_rate() {
    let home = Home::new();
    let server = home.serve(&[]);
    let sweep = |rules: &str, runs: u32| {
        let plan = json!({"rules": rules, "spread": 0, "special_attack": false, "special_defense": false, "reveal": 0, "runs": runs, "seed": 1});
        server.post("/workshop/duels", plan)
    };
    let steady_okay = |rules| {
        let points = sweep(rules, 10).json();
        let point = points
            .as_array()
            .unwrap()
            .iter()
            .find(|point| point["score"] == 65 && point["complexity"] == 5);
        point.unwrap()["win_rate"].clone()
    };
    assert_eq!(
        [steady_okay(""), steady_okay("duel.boss_hp = 400")],
        [0.0, 1.0]
    );
    sweep("", 2001).assert_fails(400, "runs must be from 1 to 2000");
}

#[test]
fn danger_is_swept_by_distance_for_each_level() {
    let home = Home::new();
    let server = home.serve(&[]);
    let sweep = |levels: Value| {
        server.post("/workshop/danger", json!({"rules": "", "levels": levels, "party_size": 1, "player": "average", "runs": 6, "seed": 1}))
    };
    let points = sweep(json!([3])).json();
    let damage = |index: usize| points[index]["damage_taken"].as_f64().unwrap();
    assert_eq!(points[9]["distance"], 1.0);
    assert!(damage(9) > damage(0), "{points}");
    sweep(json!([1, 2, 3, 4, 5, 6, 7])).assert_fails(400, "levels must be from 1 to 6");
    sweep(json!([0])).assert_fails(400, "level");
}
