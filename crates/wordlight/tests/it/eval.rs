//! `wordlight eval` and `POST /eval`.

use serde_json::{Value, json};

use crate::harness::Home;

fn eval(requests: &[&str]) -> (i32, Vec<Value>) {
    let output = Home::new().pipe(&["eval"], requests.join("\n"));
    let answers = output.json_lines();
    assert_eq!(answers.len(), requests.len(), "{output:?}");
    (output.code, answers)
}

#[test]
fn every_worked_case_comes_out_exactly() {
    let lines = include_str!("data/rule_cases.jsonl").lines();
    let cases: Vec<Value> = lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let requests: Vec<_> = cases
        .iter()
        .map(|case| case["request"].to_string())
        .collect();
    let (code, answers) = eval(&requests.iter().map(String::as_str).collect::<Vec<_>>());
    for (case, answer) in cases.iter().zip(&answers) {
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(answer.get(field), Some(expected), "{field} of {case}");
        }
        assert!(answer["steps"][0]["formula"].is_string(), "{answer}");
    }
    assert_eq!((code, cases.len()), (0, 55));
}

#[test]
fn a_seed_draws_the_same_encounter_and_minions_everywhere() {
    let (_, answers) = eval(&[
        r#"{"rule":"encounter","cr":2.5,"biome":"forest","party_level":3,"party_size":2,"budget":"land","seed":7}"#,
        r#"{"rule":"boss","name":"Corrupted Arch-Demon","party_level":12,"party_size":4,"seed":7}"#,
    ]);
    let pick = |answer: &Value, fields: &[&str]| {
        Value::from_iter(fields.iter().map(|field| answer[field].clone()))
    };
    let fields = [
        "tier",
        "target",
        "enemies",
        "effective_cr",
        "xp",
        "over_budget",
    ];
    assert_eq!(
        pick(&answers[0], &fields),
        json!(["hard", 3, ["Dire Bear"], 3, 700, false])
    );
    assert_eq!(
        pick(&answers[1], &["cr", "minions"]),
        json!([14, ["Hell Knight", "Demon Beast"]])
    );
}

#[test]
fn numbers_are_read_from_their_digits() {
    let (code, answers) = eval(&[
        r#"{"rule":"duel_attack","score":59.99999999999999999999,"complexity":5.0,"item":"regular","revealed":false}"#,
        r#"{"rule":"budget","tier":"deadly","party_level":1.2e1,"party_size":1}"#,
        r#"{"rule":"strike","attack":10000,"defense":0,"random_factor":1.0499,"feasibility":1e-300,"potential_damage":1,"new_words":0,"overused_words":0}"#,
        r#"{"rule":"boss","name":"Imp","party_level":100,"party_size":20,"seed":18446744073709551615}"#,
    ]);
    assert_eq!(code, 0, "{answers:?}");
    assert_eq!(answers[0]["rating"], "needs_improvement");
    assert_eq!(answers[1]["cr"], 5.1666666667);
    assert_eq!(
        (&answers[2]["base_damage"], &answers[2]["total"]),
        (&json!(5250.812375), &json!(0))
    );
    assert_eq!(answers[3]["cr"], 102);
}

#[test]
fn words_are_read_under_any_tag_with_hyphens_or_underscores() {
    let requests = ["pt-BR", "pt_BR", "x-elvish", "Klingon1"].map(|lang| {
        json!({"rule": "words", "lang": lang, "earlier": [], "action": "o fogo"}).to_string()
    });
    let (code, answers) = eval(&requests.each_ref().map(String::as_str));
    assert_eq!((code, &answers[1]), (0, &answers[0]));
}

#[test]
fn a_bad_line_names_its_field_and_the_rest_still_run() {
    let bad = [
        (r#"{"rule":"smite"}"#, "rule"),
        (r#"{"tier":"easy"}"#, "rule"),
        ("[1]", "object"),
        ("{", "JSON"),
        (r#"{"rule":"cell","distance":1,"max_distance":10}"#, "roll"),
        (
            r#"{"rule":"cell","distance":1,"max_distance":10,"roll":21}"#,
            "roll",
        ),
        (
            r#"{"rule":"cell","distance":1,"max_distance":10,"roll":300}"#,
            "roll",
        ),
        (
            r#"{"rule":"cell","distance":1,"max_distance":10,"roll":1.5}"#,
            "roll",
        ),
        (
            r#"{"rule":"cell","distance":1,"max_distance":10,"roll":1,"luck":2}"#,
            "luck",
        ),
        (
            r#"{"rule":"cell","distance":"1","max_distance":10,"roll":1}"#,
            "distance",
        ),
        (
            r#"{"rule":"cell","distance":1e400,"max_distance":10,"roll":1}"#,
            "distance",
        ),
        (
            r#"{"rule":"cell","distance":1,"max_distance":1e-400,"roll":1}"#,
            "max_distance",
        ),
        (
            r#"{"rule":"cell","distance":1,"max_distance":0,"roll":1}"#,
            "max_distance",
        ),
        (
            r#"{"rule":"budget","tier":"easy","party_level":0,"party_size":1}"#,
            "party_level",
        ),
        (
            r#"{"rule":"budget","tier":"easy","party_level":1,"party_size":-1}"#,
            "party_size",
        ),
        (r#"{"rule":"group","enemies":[]}"#, "enemies"),
        (
            r#"{"rule":"group","enemies":["dire bear"]}"#,
            "enemies: no enemy is called `dire bear`: did you mean `Dire Bear`?",
        ),
        (
            r#"{"rule":"words","lang":"","earlier":[],"action":"a"}"#,
            "lang",
        ),
        (
            r#"{"rule":"encounter","cr":0,"biome":"forest","party_level":1,"party_size":1,"seed":1}"#,
            "cr",
        ),
        (
            r#"{"rule":"encounter","cr":1,"biome":"moon","party_level":1,"party_size":1,"seed":1}"#,
            "biome",
        ),
        (
            r#"{"rule":"boss_scale","party_level":1,"template":{"cr":1,"hp":null}}"#,
            "template.hp",
        ),
    ];
    let mut requests: Vec<_> = bad.iter().map(|(request, _)| *request).collect();
    requests.push(r#"{"rule":"group","enemies":["Imp"]}"#);
    let (code, answers) = eval(&requests);
    for ((request, field), answer) in bad.iter().zip(&answers) {
        assert!(
            answer["error"]
                .as_str()
                .is_some_and(|error| error.contains(field)),
            "{request}: {answer}"
        );
    }
    assert_eq!((code, &answers[bad.len()]["xp"]), (1, &json!(200)));
}

#[test]
fn the_api_answers_as_the_command_does_under_the_servers_rules() {
    let home = Home::new();
    home.write("mine.toml", "duel.attack.regular_base = 10");
    let request = json!({"rule": "duel_attack", "score": 95, "complexity": 5, "item": "regular", "revealed": false});
    let server = home.serve(&["--rules", "mine.toml"]);
    let answer = server.post("/eval", request.clone()).json();
    assert_eq!(answer["damage"], 22);
    assert_eq!(
        answer,
        home.pipe(&["eval", "--rules", "mine.toml"], request.to_string())
            .json()
    );
    server
        .post("/eval", json!({"rule": "group", "enemies": 3}))
        .assert_fails(400, "enemies");
}
