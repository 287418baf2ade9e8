//! A turn's way from request to store, with mock servers as judge and scorer.

use std::thread;

use serde_json::{Value, json};
use wordlight_mock::{Mock, Reply};

use crate::harness::{Home, Server};
use crate::mock::{self, as_judge, as_scorer};
use crate::player::{self, path, quick_duel, quick_skirmish, strike};

fn event<'a>(turn: &'a Value, kind: &str) -> &'a Value {
    turn["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(|event| event["type"] == kind)
        .unwrap()
}

/// A duel whose first card has been studied, the path that speaks that card, and its answer.
fn studied_card(server: &Server) -> (Value, String, String) {
    let (study, body) = player::next_turn(&player::start(server, quick_duel()));
    let turn = server.post(&study, body).json();
    let taught = event(&turn, "card_taught");
    let speak = path(
        &turn["campaign"],
        &format!("/speak?turn=1&card={}", taught["card"]),
    );
    (
        turn["campaign"].clone(),
        speak,
        taught["answer"].as_str().unwrap().into(),
    )
}

#[test]
fn a_strike_is_judged_by_the_server_and_sent_twice_is_one_turn() {
    let (home, chat) = (Home::new(), mock::chat());
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, quick_skirmish());
    let turn = strike(&server, &fight, "I throws a rock at it").json();
    assert_eq!(event(&turn, "struck")["judgement"]["feasibility"], 0.9);
    assert_eq!(turn["correction"], mock::CORRECTION);

    assert_eq!(
        strike(&server, &fight, "I throws a rock at it").json(),
        turn
    );
    strike(&server, &fight, "I kick it from another tab").assert_fails(409, "at turn 1");
    assert_eq!(player::reload(&server, &fight), turn["campaign"]);
    assert_eq!(chat.requests().len(), 1);
}

#[test]
fn of_two_tabs_judged_at_once_exactly_one_plays() {
    let chat = mock::chat_in_batches(2);
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, quick_skirmish());
    let mut replies = thread::scope(|scope| {
        let (server, fight) = (&server, &fight);
        let tab = |text| scope.spawn(move || strike(server, fight, text));
        [tab("I kick its knee"), tab("I punch its nose")].map(|tab| tab.join().unwrap())
    });
    replies.sort_by_key(|reply| reply.status);
    replies[1].assert_fails(409, "at turn 1");
    assert_eq!(
        player::reload(&server, &fight),
        replies[0].json()["campaign"]
    );
}

#[test]
fn bad_input_reaches_no_judge_and_costs_no_turn() {
    let (home, chat) = (Home::new(), mock::chat());
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, quick_skirmish());
    strike(&server, &fight, " \n").assert_fails(400, "Write what you do");
    strike(&server, &fight, &"hit ".repeat(200)).assert_fails(400, "Focus");
    let judgement =
        json!({"feasibility": 1, "potential_damage": 1, "harms": [], "finding": {"kind": "sound"}});
    let forged = [
        (
            "/strike",
            json!({"turn": 0, "target": 99, "text": "I kick it"}),
            "enemy",
        ),
        (
            "/strike",
            json!({"turn": 0, "target": 0, "text": "I kick it", "judgement": judgement}),
            "judgement",
        ),
        (
            "/choose",
            json!({"turn": 0, "choice": {"type": "speak", "card": 1, "score": 100}}),
            "speak",
        ),
        (
            "/type",
            json!({"turn": 0, "card": 1, "text": "hello", "score": 100}),
            "score",
        ),
    ];
    for (route, body, words) in forged {
        server
            .post(&path(&fight, route), body)
            .assert_fails(400, words);
    }
    assert_eq!(player::reload(&server, &fight), fight);
    assert_eq!(chat.requests().len(), 0);
}

#[test]
fn a_draft_is_marked_without_a_judgement() {
    let (home, chat) = (Home::new(), mock::chat());
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, quick_skirmish());
    let draft = server.post(
        &path(&fight, "/draft"),
        json!({"target": 0, "text": "hurl granite"}),
    );
    assert_eq!(
        (&draft.json()["length"], &draft.json()["words"]["new"]),
        (&json!(12), &json!(2))
    );
    assert!(!draft.text().contains("feasibility"));
    assert_eq!(player::reload(&server, &fight), fight);
}

#[test]
fn narration_streams_and_invented_moves_take_no_turn() {
    let (home, chat) = (Home::new(), mock::chat());
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, quick_skirmish());
    assert_eq!(
        strike(&server, &fight, "I kick its knee").json()["narrated"],
        true
    );
    let stream = server
        .post(&path(&fight, "/narration"), json!({"turn": 1}))
        .text();
    let lines: Vec<Value> = stream
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let told: String = lines
        .iter()
        .filter(|line| line["type"] == "text")
        .filter_map(|line| line["text"].as_str())
        .collect();
    assert_eq!(told, mock::NARRATION.concat());
    assert!(
        chat.requests()[1]
            .json()
            .to_string()
            .contains("Ada's action hurts the enemy")
    );

    let now = player::reload(&server, &fight);
    assert_eq!(
        (&now["turn"], &lines.last().unwrap()["campaign"]),
        (&json!(1), &now)
    );
    let file = server.get(&path(&fight, "/export")).bytes;
    assert_eq!(
        server.send("POST", "/campaigns/import", &file).json()["view"],
        now["view"]
    );
    let defend = json!({"turn": 1, "choice": {"type": "defend"}});
    assert!(
        server
            .post(&path(&fight, "/choose"), defend)
            .text()
            .contains(mock::INVENTED_MOVE)
    );
}

#[test]
fn a_recording_is_scored_once_and_becomes_a_review() {
    let (home, azure) = (
        Home::new().with("WORDLIGHT_AZURE_KEY", "secret"),
        mock::azure(91.5),
    );
    let server = home.serve(&as_scorer(&azure));
    let (_, speak, answer) = studied_card(&server);
    server
        .send("POST", &speak, b"no audio")
        .assert_fails(400, "WAV");
    let turn = server.send("POST", &speak, &mock::recording()).json();
    assert_eq!(
        (
            &event(&turn, "spoke")["score"],
            &event(&turn, "spoke")["typed"]
        ),
        (&json!(91.5), &json!(false))
    );
    assert_eq!(server.send("POST", &speak, &mock::recording()).json(), turn);
    assert_eq!(azure.requests().len(), 1);

    let database = rusqlite::Connection::open(home.path("data/wordlight.db")).unwrap();
    let reviews = database.query_row("SELECT count(*), phrase FROM reviews", [], |row| {
        Ok((row.get(0)?, row.get(1)?))
    });
    let phrase = wordlight_language::phrase_key(&answer, &"en".parse().unwrap());
    assert_eq!(reviews, Ok((1, phrase)));
}

#[test]
fn silence_is_not_a_turn() {
    let azure = Mock::replying([Reply::json(
        200,
        &json!({"RecognitionStatus": "InitialSilenceTimeout"}),
    )]);
    let home = Home::new().with("WORDLIGHT_AZURE_KEY", "secret");
    let server = home.serve(&as_scorer(&azure));
    let (duel, speak, _) = studied_card(&server);
    server
        .send("POST", &speak, &mock::recording())
        .assert_fails(422, "No speech");
    assert_eq!(player::reload(&server, &duel), duel);
}

#[test]
fn a_server_that_fails_costs_no_turn_and_no_key_comes_back() {
    const KEY: &str = "sk-very-secret";
    let remote = Mock::replying([Reply::error(401, &format!("{KEY} is wrong"))]);
    let home = Home::new()
        .with("WORDLIGHT_CHAT_KEY", KEY)
        .with("WORDLIGHT_AZURE_KEY", KEY);
    let server = home.serve(&[&as_judge(&remote)[..], &as_scorer(&remote)].concat());
    let fight = player::start(&server, quick_skirmish());
    let (duel, speak, _) = studied_card(&server);
    let failures = [
        strike(&server, &fight, "I kick it"),
        server.send("POST", &speak, &mock::recording()),
    ];
    for failure in &failures {
        failure.assert_fails(502, "key");
    }
    assert_eq!(
        (
            player::reload(&server, &fight),
            player::reload(&server, &duel)
        ),
        (fight, duel)
    );

    assert!(
        remote
            .requests()
            .iter()
            .all(|request| request.headers.values().any(|value| value.contains(KEY)))
    );
    let shown = failures
        .into_iter()
        .chain([server.get("/settings"), server.get("/status")]);
    assert!(
        !shown
            .map(|reply| reply.text())
            .chain([home.log()])
            .any(|text| text.contains(KEY))
    );
}

#[test]
fn a_duel_can_be_typed_to_its_end_with_no_model() {
    let home = Home::new();
    let server = home.serve(&[]);
    let end = player::play(&server, player::start(&server, quick_duel()), 300);
    assert!(player::is_over(&end));
    assert_eq!(end["view"]["figures"]["spoken_cards"], 0);
    assert!(end["view"]["figures"]["typed_cards"].as_u64() > Some(0));
}

#[test]
fn eight_players_at_once_all_get_their_answers() {
    let chat = mock::chat_in_batches(8);
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    thread::scope(|scope| {
        for number in 0..8 {
            let server = &server;
            scope.spawn(move || {
                let text = format!("I throw {number} rocks");
                let turn = strike(server, &player::start(server, quick_skirmish()), &text).json();
                assert_eq!(event(&turn, "struck")["action"], text);
            });
        }
    });
}
