//! Learners, drills and progress.

use serde_json::{Value, json};

use crate::harness::{Home, Server};

const PETS: &str =
    "cue,answer,level\nthe cat,el gato,1\nthe dog,el pero,2\n=HYPERLINK(1),la vaca,3\n";

fn import(server: &Server, list: &str) {
    server
        .send("POST", "/decks?name=Pets&lang=es", list.as_bytes())
        .json();
}

fn drill(server: &Server) -> Vec<Value> {
    server.get("/drill?profile=1&deck=pets-es").json()["phrases"]
        .as_array()
        .unwrap()
        .clone()
}

/// Has the first learner type an answer to the card with a cue.
fn answer(server: &Server, cue: &str, typed: &str, revealed: bool) -> Value {
    let phrases = drill(server);
    let card = &phrases.iter().find(|phrase| phrase["cue"] == cue).unwrap()["id"];
    server
        .post(
            &format!("/drill/{card}/typed?profile=1&revealed={revealed}"),
            json!({ "typed": typed }),
        )
        .json()
}

fn progress(server: &Server, profile: i64) -> Value {
    server
        .get(&format!("/profiles/{profile}/progress?deck=pets-es"))
        .json()
}

#[test]
fn answers_become_progress_for_one_learner_only() {
    let home = Home::new();
    let server = home.serve(&[]);
    import(&server, PETS);
    assert_eq!(
        answer(&server, "the cat", "el gato", false)["missed"],
        false
    );
    assert_eq!(answer(&server, "the dog", "no idea", false)["missed"], true);

    let mine = progress(&server, 1);
    assert_eq!(
        mine["standings"],
        json!({"new": 1, "weak": 1, "due": 0, "learning": 1, "mastered": 0})
    );
    assert_eq!(mine["weakest"][0]["cue"], "the dog");
    assert_eq!(mine["forecast"][0], 1);
    assert_eq!(
        mine["days"][0]["mean_score"],
        json!(null),
        "typed answers are not speech"
    );
    assert_eq!(drill(&server)[0]["cue"], "the dog");
    assert_eq!(answer(&server, "the cat", "el gato", true)["missed"], true);

    let other = server.post("/profiles", json!({"name": "Noi"})).json()["id"]
        .as_i64()
        .unwrap();
    assert_eq!(progress(&server, other)["standings"]["new"], 3);
}

#[test]
fn progress_outlasts_a_correction_a_removal_and_a_restart() {
    let home = Home::new();
    let server = home.serve(&[]);
    import(&server, PETS);
    answer(&server, "the cat", "el gato", false);
    answer(&server, "the dog", "no idea", false);
    let corrected = "cue,answer\nA cat,¡El gato!\nthe dog,el perro\nthe hen,la gallina\n";
    import(&server, corrected);
    server.send("DELETE", "/decks/pets-es", b"");
    drop(server);

    let server = home.serve(&[]);
    import(&server, corrected);
    let mine = progress(&server, 1);
    assert_eq!(
        mine["standings"],
        json!({"new": 1, "weak": 1, "due": 0, "learning": 1, "mastered": 0})
    );
    assert_eq!(
        (&mine["weakest"][0]["answer"], &mine["weakest"][0]["misses"]),
        (&json!("el perro"), &json!(1))
    );
}

#[test]
fn a_phrase_is_the_same_by_the_rules_of_its_decks_language() {
    let home = Home::new();
    let server = home.serve(&[]);
    let import = |list: &str| {
        server
            .send("POST", "/decks?name=Words&lang=tr", list.as_bytes())
            .json()
    };
    import("cue,answer\nlukewarm,ILIK\n");
    let drill = server.get("/drill?profile=1&deck=words-tr").json();
    let path = format!("/drill/{}/typed?profile=1", drill["phrases"][0]["id"]);
    server.post(&path, json!({"typed": "ılık"})).json();

    import("cue,answer\ntepid,ılık\nmarrow,ilik\n");
    let report = server.get("/progress.csv").text();
    assert!(
        report.contains("tepid") && !report.contains("marrow"),
        "{report}"
    );
}

#[test]
fn a_refused_answer_is_not_a_review() {
    let home = Home::new();
    let server = home.serve(&[]);
    import(&server, PETS);
    let card = &drill(&server)[0]["id"];
    assert_eq!(
        server
            .send(
                "POST",
                &format!("/drill/{card}/speech?profile=1"),
                b"not audio"
            )
            .status,
        400
    );
    server
        .post(
            &format!("/drill/{card}/typed?profile=9"),
            json!({"typed": "a"}),
        )
        .assert_fails(404, "no profile 9");
    server
        .post("/drill/99999/typed?profile=1", json!({"typed": "a"}))
        .assert_fails(404, "no card");
    assert_eq!(progress(&server, 1)["days"], json!([]));
    assert_eq!(server.get(&format!("/cards/{card}/audio")).status, 204);
}

#[test]
fn the_teachers_spreadsheet_runs_no_formula() {
    let home = Home::new();
    let server = home.serve(&[]);
    import(&server, PETS);
    server
        .send("PUT", "/profiles/1", br#"{"name": "@Ana'); --"}"#)
        .json();
    answer(&server, "=HYPERLINK(1)", "la vaca", false);
    let file = server.get("/progress.csv").text();
    let row = r#""'@Ana'); --","Pets","'=HYPERLINK(1)","la vaca",3,"learning",1,0,0,1,"","#;
    assert!(file.lines().nth(1).unwrap().starts_with(row), "{file}");
    assert_eq!(home.run(&["deck", "progress"]).stdout, file);
}

#[test]
fn learners_have_distinct_names_and_the_first_stays() {
    let home = Home::new();
    let server = home.serve(&[]);
    let add = |name: &str| server.post("/profiles", json!({ "name": name }));
    assert_eq!(add(" Émile ").json(), json!({"id": 2, "name": "Émile"}));
    add("émile").assert_fails(400, "already a learner");
    add("E\u{301}MILE").assert_fails(400, "already a learner");
    add(" ").assert_fails(400, "1 to 100 characters");
    server
        .send("DELETE", "/profiles/1", b"")
        .assert_fails(400, "not removed");
    assert_eq!(server.send("DELETE", "/profiles/2", b"").status, 204);
    assert_eq!(
        server.get("/profiles").json(),
        json!([{"id": 1, "name": "Learner"}])
    );
}
