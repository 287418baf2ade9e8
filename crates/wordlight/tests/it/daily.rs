//! The daily run and its streak. The arithmetic of days is tested beside its code, with explicit times.

use std::time::SystemTime;

use serde_json::{Value, json};

use crate::harness::{Home, Server};
use crate::mock::{self, as_judge};
use crate::player::{self, path};

const DAY: u64 = 86_400;

/// A time zone in which it is about noon, so that no test runs over midnight.
fn at_noon() -> i64 {
    720 - (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() % DAY / 60) as i64
}

fn daily() -> Value {
    let mut request = player::quick_duel();
    request["mode"] = json!({"type": "daily"});
    request["utc_offset"] = json!(at_noon());
    request
}

fn status(server: &Server, profile: i64) -> Value {
    let path = format!("/profiles/{profile}/daily?utc_offset={}", at_noon());
    server.get(&path).json()
}

fn choose(server: &Server, campaign: &Value, choice: Value) -> Value {
    let turn = json!({"turn": campaign["turn"], "choice": choice});
    server.post(&path(campaign, "/choose"), turn).json()["campaign"].take()
}

/// Never strikes, until the skirmish is lost.
fn lose_skirmish(server: &Server, mut run: Value) -> Value {
    while run["view"]["scene"]["type"] == "skirmish" {
        run = choose(server, &run, json!({"type": "defend"}));
    }
    run
}

fn flee_skirmish(server: &Server, mut run: Value) -> Value {
    while run["view"]["scene"]["type"] == "skirmish" {
        run = choose(server, &run, json!({"type": "flee"}));
    }
    run
}

fn finish(server: &Server, run: Value) -> Value {
    let run = player::play(server, flee_skirmish(server, run), 100);
    assert!(player::is_over(&run));
    run
}

fn each(list: &Value, field: &str) -> Vec<Value> {
    let list = list.as_array().unwrap().iter();
    list.map(|entry| entry[field].clone()).collect()
}

fn alter(home: &Home, sql: &str) {
    let database = rusqlite::Connection::open(home.path("data/wordlight.db")).unwrap();
    database.execute_batch(sql).unwrap();
}

#[test]
fn a_run_is_a_skirmish_and_a_short_duel_and_counts_once_a_day() {
    let (home, chat) = (Home::new(), mock::chat());
    let server = home.serve(&as_judge(&chat));
    let mut run = player::start(&server, daily());
    assert_eq!(run["view"]["mode"], json!({"type": "daily"}));
    assert_eq!(
        run["view"]["scene"]["due_words"].as_array().unwrap().len(),
        5
    );
    while run["view"]["scene"]["type"] == "skirmish" {
        run = player::play(&server, run, 1);
    }
    let duel = &run["view"]["scene"];
    assert_eq!(
        [&duel["boss_max_hp"], &duel["player_max_hp"]],
        [280.0, 60.0]
    );
    assert_eq!(status(&server, 1)["streak"]["days"], 0);

    let run = finish(&server, run);
    let reviewed = run["view"]["reviewed"].as_array().unwrap().len();
    assert_eq!(run["view"]["figures"]["typed_cards"], reviewed);
    let again = finish(&server, player::start(&server, daily()));
    assert_ne!(again["id"], run["id"]);
    let list = server.get("/campaigns").json();
    assert_eq!(
        [&list[0]["mode"]["type"], &list[0]["chapter"]],
        ["daily", "Daily run"]
    );

    for run in [run, again] {
        assert_eq!(server.send("DELETE", &path(&run, ""), b"").status, 204);
    }
    let streak = &status(&server, 1)["streak"];
    assert_eq!(
        (&streak["days"], &streak["done_today"]),
        (&json!(1), &json!(true))
    );
}

#[test]
fn a_lost_skirmish_still_leads_to_the_cards_but_giving_up_earns_nothing() {
    let home = Home::new();
    let server = home.serve(&[]);
    let run = lose_skirmish(&server, player::start(&server, daily()));
    assert_eq!(run["view"]["figures"]["defeats"], 1);
    assert_eq!(run["view"]["scene"]["boss"], "The Word Thief");
    assert!(player::is_over(&choose(
        &server,
        &run,
        json!({"type": "flee"})
    )));
    assert_eq!(status(&server, 1)["streak"]["days"], 0);
}

#[test]
fn the_duel_deals_due_cards_or_else_new_ones_or_else_the_weakest() {
    let home = Home::new();
    let server = home.serve(&[]);
    let list = "cue,answer\ndog,el perro\ncat,el gato\nbird,el pájaro";
    server
        .send("POST", "/decks?name=Pets&lang=es", list.as_bytes())
        .json();
    // The dog is overdue, and the cat is far from due.
    alter(
        &home,
        "INSERT INTO memories SELECT 1, 'es', phrase, iif(cue = 'dog', 1, 100), 5, unixepoch() - 30 * 86400, 0, 0
         FROM cards WHERE deck = 'pets-es' AND cue != 'bird'",
    );
    assert_eq!(
        server.get("/profiles/1/daily?deck=pets-es").json()["due"],
        1
    );
    let mut request = daily();
    request["deck"] = json!("pets-es");
    let mut run = flee_skirmish(&server, player::start(&server, request));
    let mut hands = Vec::new();
    while run["view"]["scene"]["turn"] != 4 {
        hands.push(each(&run["view"]["scene"]["hand"], "cue"));
        run = player::play(&server, run, 1);
    }
    hands.dedup();
    assert_eq!(hands, [["dog"], ["bird"], ["cat"]]);
    assert_eq!(
        each(&finish(&server, run)["view"]["reviewed"], "new"),
        [false, true, false]
    );
}

#[test]
fn todays_run_is_resumed_and_yesterdays_is_cleared_away() {
    let home = Home::new();
    let server = home.serve(&[]);
    let kept = player::start(&server, player::quick_duel());
    let run = flee_skirmish(&server, player::start(&server, daily()));
    assert_eq!(player::start(&server, daily()), run);
    assert_eq!(status(&server, 1)["unfinished"], run["id"]);
    let mut spanish = daily();
    spanish["story_lang"] = json!("es");
    assert_ne!(player::start(&server, spanish)["id"], run["id"]);

    alter(
        &home,
        &format!("UPDATE campaigns SET played_at = played_at - {DAY}"),
    );
    assert_eq!(
        each(&server.get("/campaigns").json(), "id"),
        [kept["id"].clone()]
    );
    assert_eq!(status(&server, 1)["unfinished"], Value::Null);
    assert_eq!(player::start(&server, daily())["turn"], 0);
    assert_eq!(server.get(&path(&run, "")).status, 404);
    assert_eq!(player::reload(&server, &kept)["view"], kept["view"]);
}

#[test]
fn a_streak_is_one_learners_and_an_imported_run_earns_none() {
    let home = Home::new();
    let server = home.serve(&[]);
    server.post("/profiles", json!({"name": "Bo"})).json();
    let mut request = daily();
    request["profile"] = json!(2);
    let run = flee_skirmish(&server, player::start(&server, request));
    let file = server.get(&path(&run, "/export")).bytes;
    let replay = home.run(&[
        "replay",
        home.write("run.json", &file).to_str().unwrap(),
        "--json",
    ]);
    assert!(replay.json().is_object());
    let imported = server.send("POST", "/campaigns/import", &file).json();
    assert_eq!(imported["view"], run["view"]);

    finish(&server, imported);
    finish(&server, run);
    assert_eq!(
        [1, 2].map(|it| status(&server, it)["streak"]["days"].take()),
        [0, 1]
    );
    assert_eq!(server.send("DELETE", "/profiles/2", b"").status, 204);
    let database = rusqlite::Connection::open(home.path("data/wordlight.db")).unwrap();
    let sql = "SELECT (SELECT count(*) FROM streak_days) + (SELECT count(*) FROM daily_runs)";
    assert_eq!(database.query_row(sql, [], |row| row.get(0)), Ok(0));
    assert_eq!(server.get("/profiles/2/daily").status, 404);
}

#[test]
fn a_time_zone_that_does_not_exist_is_refused() {
    let home = Home::new();
    let server = home.serve(&[]);
    let mut request = daily();
    request["utc_offset"] = json!(1500);
    server
        .post("/campaigns", request)
        .assert_fails(400, "utc_offset");
    assert_eq!(server.get("/campaigns").json(), json!([]));
}
