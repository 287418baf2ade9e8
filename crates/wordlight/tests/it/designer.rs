//! The designer's commands: `rules`, `strike`, `duel` and `encounter`.

use serde_json::json;

use crate::harness::Home;

const TROLL: &str =
    "[enemies.\"Frost Tröll\"]\ncr = 4\ncategory = \"nature\"\nbiomes = [\"tundra\"]\n";

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn the_export_is_a_usable_file_and_its_gaps_have_lines() {
    let home = Home::new();
    let export = home.run(&["rules", "export"]).stdout;
    assert!(export.contains("[strike]") && export.contains("[bestiary."));
    home.write("all.toml", &export);
    let verdict = home.run(&words("rules check all.toml --json")).json();
    let is_about_volcanoes =
        |problem: &&serde_json::Value| problem["message"].as_str().unwrap().contains("`volcanic`");
    let gap = verdict["problems"]
        .as_array()
        .unwrap()
        .iter()
        .find(is_about_volcanoes)
        .unwrap();
    let line = gap["line"].as_u64().unwrap() as usize;
    assert_eq!(
        export.lines().skip(line - 2).take(2).collect::<Vec<_>>(),
        ["[enemies.\"Imp\"]", "cr = 1"]
    );
}

#[test]
fn mistakes_in_rules_and_content_are_listed_and_stop_every_command() {
    let home = Home::new();
    home.write(
        "bad.toml",
        "[duel]\nbos_hp = 5\n\n[bestiary.Imp]\nhp = \"lots\"\n",
    );
    let check = home.run(&words("rules check bad.toml"));
    check.assert_fails("Mistakes: 2");
    assert!(check.stdout.starts_with("bad.toml:2: error: duel.bos_hp: `bos_hp` is unknown\n  help: did you mean `boss_hp`?\nbad.toml:5: error: bestiary.Imp.hp:"), "{check:?}");
    for command in ["eval", "duel --score 1", "play --no-open --port 0"] {
        home.run(&words(&format!("{command} --rules bad.toml")))
            .assert_fails("bad.toml:2");
    }
    home.run(&words("rules check none.toml"))
        .assert_fails("cannot read none.toml");
    home.write("long.toml", "#".repeat(600_000));
    home.run(&words("rules check long.toml"))
        .assert_fails("over 512 KiB");
}

#[test]
fn a_new_enemy_appears_however_its_file_was_saved() {
    let home = Home::new();
    let windows = format!("\u{feff}{}", TROLL.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [TROLL.as_bytes(), windows.as_bytes(), &utf16] {
        home.write("troll.toml", bytes);
        let drawn = home
            .run(&words(
                "encounter --cr 4 --biome tundra --rules troll.toml --json",
            ))
            .json();
        assert_eq!(drawn["encounter"]["enemies"], json!(["Frost Tröll"]));
    }
}

#[test]
fn strike_counts_an_actions_words_and_prints_the_arithmetic() {
    let mut args = words("strike --attack 15 --defense 5 --potential-damage 0.8 --bonus -0.25");
    args.extend([
        "--earlier",
        "fire, fire!",
        "--action",
        "I hurl a jar of fire at its dry roots",
    ]);
    assert_eq!(
        Home::new().run(&args).stdout,
        "\
New words          hurl, jar, dry, roots = 4
Overused words     fire = 1

Base damage        max(1, (1.25 + 0.5 × (15 − 5)) × 1) = 6.25
Judged damage      6.25 × 2 × 1 × 0.8, rounded up = 10
Creativity         (4 new − 2) × 0.1 − 1 overused × 0.1 = 0.1
Creativity damage  10 × 0.1, rounded up = 1
Item bonus         10 × −0.25, rounded down = −3
Total              10 + 1 − 3 = 8
"
    );
}

#[test]
fn duel_shows_both_sides_of_a_card() {
    let home = Home::new();
    let card = home
        .run(&words("duel --score 95 --complexity 5 --revealed --json"))
        .json();
    assert_eq!(
        [
            &card["duel_attack"]["damage"],
            &card["duel_defense"]["damage"]
        ],
        [&json!(80), &json!(7.5)]
    );
    home.run(&words("duel --score 101"))
        .assert_fails("score: must be from 0 to 100");
    assert_eq!(home.run(&words("duel --score 90 --item golden")).code, 2);
}

#[test]
fn encounter_explores_a_cell_prices_a_group_or_scales_a_boss() {
    let home = Home::new();
    let run = |flags| {
        home.run(&words(&format!("encounter {flags} --json")))
            .json()
    };
    assert_eq!(run("--distance 250 --roll 16")["encounter"]["target"], 5.75);
    assert_eq!(run("--distance 250 --roll 5").get("encounter"), None);
    assert_eq!(
        run("--enemy Bandit --enemy Imp")["group"]["effective_cr"],
        2.25
    );
    let boss = run("--boss Imp --party-level 2")["boss_scale"].take();
    assert_eq!(
        boss["hp"].as_u64().unwrap(),
        4 * boss["template"]["hp"].as_u64().unwrap()
    );
    assert_eq!(home.run(&["encounter"]).code, 2);
}

#[test]
fn the_manuals_example_file_is_usable() {
    let manual = include_str!("../../../../docs/designers.md");
    let example = manual
        .split("```")
        .find_map(|block| block.strip_prefix("toml"));
    let home = Home::new();
    home.write("mine.toml", example.unwrap());
    let boss = home
        .run(&[
            "encounter",
            "--boss",
            "Frost Troll",
            "--rules",
            "mine.toml",
            "--json",
        ])
        .json();
    assert_eq!(boss["boss_scale"]["hp"], 45);
}
