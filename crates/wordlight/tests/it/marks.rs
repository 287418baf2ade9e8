//! The rules decide where a score passes and where it is good, wherever a score is shown.

use serde_json::{Value, json};

use crate::harness::Home;
use crate::mock::{self, as_scorer};
use crate::player::{self, path, quick_duel};

/// What is made of a score under some rules: the word's mark from each route and command,
/// and whether the phrase is then among the learner's weakest.
fn scored(score: f64, rules: &str) -> (Vec<Value>, bool) {
    let azure = mock::azure(score);
    let home = Home::new().with("WORDLIGHT_AZURE_KEY", "secret");
    home.write("rules.toml", rules);
    home.write("take.wav", mock::recording());
    let flags = [&["--rules", "rules.toml"], &as_scorer(&azure)[..]].concat();
    let server = home.serve(&flags);
    let say = |path: &str| server.send("POST", path, &mock::recording()).json();

    let duel = player::play(&server, player::start(&server, quick_duel()), 1);
    let card = &duel["view"]["scene"]["hand"][0]["id"];
    let line = json!({"audio": "take.wav", "text": "hello", "lang": "en"});
    let assessments = [
        say(&path(&duel, &format!("/speak?turn=1&card={card}")))["assessment"].take(),
        say(&format!("/drill/{card}/speech?profile=1")),
        say("/pronounce?text=hello&lang=en"),
        home.pipe(&[&["pronounce"], &flags[..]].concat(), line.to_string())
            .json(),
    ];
    let marks = assessments
        .iter()
        .map(|assessment| assessment["words"][0]["mark"].clone());
    let progress = server.get("/profiles/1/progress").json();
    (marks.collect(), progress["weakest"][0]["id"] == *card)
}

#[test]
fn word_marks_and_weak_phrases_follow_the_rules_ratings() {
    for (score, rules, mark, is_weak) in [
        (77.0, "", "fair", false),
        (80.0, "", "good", false),
        (80.0, "duel.ratings.good = 85", "fair", true),
        (
            80.0,
            "duel.ratings = { okay = 82, good = 85 }",
            "poor",
            true,
        ),
    ] {
        assert_eq!(
            scored(score, rules),
            (vec![json!(mark); 4], is_weak),
            "{rules}"
        );
    }
}
