//! `simulate` and `replay`.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, Output};

fn run(home: &Home, line: &str) -> Output {
    home.run(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_steady_okay_loses_with_regular_items_and_wins_under_other_rules() {
    let home = Home::new();
    home.write("easy.toml", "[duel]\nboss_hp = 68");
    let duel = |flags: &str| {
        let summary = run(
            &home,
            &format!("simulate duel --score 65 --spread 0 --complexity 5 --runs 9 --json{flags}"),
        )
        .json();
        (summary["win_rate"].clone(), summary["mean_turns"].clone())
    };
    assert_eq!(duel(""), (json!(0.0), json!(10.0)));
    assert_eq!(duel(" --special-attack"), (json!(1.0), json!(9.0)));
    assert_eq!(duel(" --rules easy.toml"), (json!(1.0), json!(1.0)));
}

#[test]
fn a_sweep_of_a_rule_goes_into_csv_and_svg_on_top_of_the_rules_file() {
    let home = Home::new();
    home.write("frail.toml", "[duel]\nplayer_hp = 20");
    let sweep =
        "--sweep duel.boss_hp=68..204:68 --rules frail.toml --csv out.csv --svg out.svg --json";
    let points = run(
        &home,
        &format!("simulate duel --score 65 --spread 0 --complexity 5 --runs 10 {sweep}"),
    )
    .json();
    assert_eq!(points["points"][2]["win_rate"], 0.0);
    assert_eq!(
        fs::read_to_string(home.path("out.csv")).unwrap(),
        "duel.boss_hp,win_rate,win_rate_low,win_rate_high,mean_turns,mean_cards\n\
         68,1.0000,0.7225,1.0000,1.0000,1.0000\n\
         136,1.0000,0.7225,1.0000,2.0000,3.0000\n\
         204,0.0000,0.0000,0.2775,2.0000,4.0000\n"
    );
    let svg = fs::read_to_string(home.path("out.svg")).unwrap();
    assert!(
        svg.contains(r#"<polyline points="64.0,48.0 336.0,48.0 608.0,264.0 ""#),
        "{svg}"
    );
}

#[test]
fn a_sweep_of_a_flag_is_a_table_for_people() {
    let output = run(
        &Home::new(),
        "simulate skirmish --runs 5 --sweep distance=0.1,0",
    );
    let starts: Vec<_> = output
        .stdout
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(starts, ["distance", "0", "0.1"], "{output:?}");
}

#[test]
fn a_bad_plan_names_its_fault() {
    let home = Home::new();
    for (flags, words) in [
        ("duel --score 101", "score must be from 0 to 100, not 101"),
        ("duel --score NaN", "score must be"),
        ("duel --spread -1", "spread must be"),
        ("duel --runs 0", "runs must be from 1"),
        ("campaign --runs 100001", "runs must be from 1 to 100000"),
        ("campaign --runs 1 --class bard", "no class \"bard\""),
        ("duel --sweep luck=1,2", "sweep one of score"),
        ("duel --sweep complexity=1.5", "complexity cannot be 1.5"),
        ("duel --sweep duel.bos_hp=1", "did you mean `boss_hp`?"),
    ] {
        run(&home, &format!("simulate {flags}")).assert_fails(words);
    }
    for flags in [
        "--sweep score=0..100:0.001",
        "--sweep score=9..1",
        "--csv out.csv",
    ] {
        assert_eq!(
            run(&home, &format!("simulate duel {flags}")).code,
            2,
            "{flags}"
        );
    }
}

#[test]
fn the_average_player_meets_the_targets_with_hands_dealt_as_in_play() {
    let summary = run(
        &Home::new(),
        "simulate campaign --player average --runs 24 --seed 1 --json",
    )
    .json();
    let number = |field: &str| summary[field].as_f64().unwrap();
    assert!(
        number("win_rate") >= 0.9 && (1.0..=5.0).contains(&number("defeats_per_run")),
        "{summary}"
    );
    assert!(
        (80.0..=160.0).contains(&number("written_actions")),
        "{summary}"
    );
    assert_eq!(summary["enemies_seen"].as_array().unwrap().len(), 17);
}

#[test]
fn replay_confirms_an_export_and_refuses_one_that_was_changed() {
    let home = Home::new();
    let played = run(
        &home,
        "simulate campaign --player expert --runs 1 --export run.json --json",
    )
    .json();
    let replayed = run(&home, "replay run.json --json").json();
    assert_eq!(replayed["won"], true);
    assert_eq!(
        replayed["figures"]["written_actions"].as_f64(),
        played["written_actions"].as_f64()
    );
    assert!(
        run(&home, "replay run.json --story")
            .stdout
            .starts_with("The City of Light")
    );

    let mut record: Value =
        serde_json::from_slice(&fs::read(home.path("run.json")).unwrap()).unwrap();
    record["outcome"]["coin"] = json!(1);
    home.write("changed.json", record.to_string());
    run(&home, "replay changed.json").assert_fails("do not lead to the outcome");
    home.write("notes.txt", "hello");
    run(&home, "replay notes.txt").assert_fails("not an exported Wordlight campaign");
}
