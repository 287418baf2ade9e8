//! What a judge says beyond its two scores, as the command, the route and play pass it on.

use serde_json::{Value, json};
use wordlight_game::{Command, Record};
use wordlight_mock::{Mock, Reply};

use crate::harness::Home;
use crate::mock::{self, as_judge};
use crate::player::{self, quick_skirmish, strike};

fn chat_saying(answer: Value) -> Mock {
    Mock::replying([Reply::completion(answer)])
}

/// What a chat server was told of each action.
fn questions(chat: &Mock) -> Vec<Value> {
    let data = |request: wordlight_mock::Request| {
        serde_json::from_str(request.json()["messages"][1]["content"].as_str().unwrap()).unwrap()
    };
    chat.requests().into_iter().map(data).collect()
}

fn two_heroes() -> Value {
    let mut game = quick_skirmish();
    game["mode"]["level"] = json!(10);
    game["heroes"] =
        json!([{"name": "Adaa", "class": "warden"}, {"name": "Bo", "class": "warden"}]);
    game
}

#[test]
fn the_command_and_the_route_take_a_scene_and_give_the_aim_and_the_mistakes() {
    let chat = chat_saying(
        json!({"aim": "protect", "feasibility": 0.9, "potential_damage": 0, "strength": 0.7,
        "uses_scene": true, "correction": "Me escondo detrás del carro."}),
    );
    let mut request = json!({"lang": "es", "hero": {"class": "Poet"}, "scene": "A cart lies by a well.",
        "enemy": {"name": "Moth", "description": "A big moth."}, "action": "Me escondo detras del carro"});
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    let command = [&["judge"], &as_judge(&chat)[..]].concat();
    let answers = |request: &Value| {
        [
            home.pipe(&command, request.to_string()).json(),
            server.post("/judge", request.clone()).json(),
        ]
    };
    let expected = json!({"aim": "protect", "feasibility": 0.9, "potential_damage": 0.0, "strength": 0.7,
        "uses_scene": true, "mistakes": [{"start": 11, "end": 17, "suggestion": "detrás"}]});
    for answer in answers(&request) {
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&answer[field], value, "{field}");
        }
    }
    assert_eq!(questions(&chat)[0]["scene"], request["scene"]);

    request["lang"] = json!("nl");
    for answer in answers(&request) {
        assert_eq!(answer["mistakes"], expected["mistakes"]);
    }
    for scene in [json!(7), json!("a".repeat(1001))] {
        request["scene"] = scene;
        let refusal = server.post("/judge", request.clone());
        refusal.assert_fails(400, "scene");
    }
}

#[test]
fn a_chat_server_is_told_the_scene_and_asked_once_for_a_reading_and_its_turn() {
    let chat = chat_saying(
        json!({"aim": "protect", "feasibility": 0.9, "potential_damage": 0, "strength": 0.5}),
    );
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, two_heroes());
    let scene = &fight["view"]["scene"];
    let friend = 1 - scene["acting"].as_u64().unwrap();
    let route = |step: &str| format!("/campaigns/{}/{step}", fight["id"]);
    let mut action = json!({"target": 0, "text": "I raise my shield", "friend": friend});

    let reading = server.post(&route("reading"), action.clone()).json();
    assert_eq!(
        json!([reading["aim"], reading["friend"], reading["works"]]),
        json!(["protect", friend, true])
    );
    action["turn"] = fight["turn"].clone();
    let turn = server.post(&route("strike"), action).json();
    let struck = &turn["events"][0];
    assert_eq!(
        (&struck["aid"]["text"], &struck["damage"]),
        (&reading["text"], &json!(0))
    );

    let [question] = &questions(&chat)[..] else {
        panic!("{:?}", questions(&chat))
    };
    let props = scene["props"].as_array().unwrap();
    assert!((2..=3).contains(&props.len()));
    for prop in props {
        assert!(
            question["scene"]
                .as_str()
                .unwrap()
                .contains(prop["name"].as_str().unwrap())
        );
    }
    let nobody = server.post(
        &route("reading"),
        json!({"target": 0, "text": "I duck", "friend": 2}),
    );
    nobody.assert_fails(400, "hero");
}

#[test]
fn a_reading_starts_no_download() {
    let home = Home::new();
    let server = home.serve(&[]);
    let fight = player::start(&server, quick_skirmish());
    let route = format!("/campaigns/{}/reading", fight["id"]);
    assert_eq!(
        server
            .post(&route, json!({"target": 0, "text": "I duck"}))
            .status,
        503
    );
    assert_eq!(server.get("/status").json()["judge"]["state"], "missing");
}

#[test]
fn an_export_with_aims_reads_and_replays_as_the_released_record() {
    let chat = chat_saying(
        json!({"aim": "hinder", "feasibility": 0.9, "potential_damage": 0, "strength": 0.8}),
    );
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, two_heroes());
    strike(&server, &fight, "I fling sand in its eyes").json();
    let export = server
        .get(&format!("/campaigns/{}/export", fight["id"]))
        .json();
    let record: Record = serde_json::from_value(export).unwrap();
    assert!(
        matches!(record.commands.last(), Some(Command::Strike { text, .. }) if text.contains("sand"))
    );
    let copy: Record = serde_json::from_value(json!(record)).unwrap();
    let log = copy.replay().unwrap().view().log;
    assert!(
        log.iter().any(|line| line.to_lowercase().contains("sand")),
        "{log:?}"
    );
}

#[test]
fn harm_that_is_done_besides_hits_no_weakness_and_staggers_nobody() {
    let staggers = |aim: &str| {
        let chat = chat_saying(
            json!({"aim": aim, "harms": ["trap"], "feasibility": 1, "potential_damage": 0.1}),
        );
        let home = Home::new();
        let server = home.serve(&as_judge(&chat));
        let fight = player::start(&server, two_heroes());
        let turn = strike(&server, &fight, "I fling my net over its eyes").json();
        assert!(turn["events"][0]["damage"].as_u64() > Some(0));
        turn["events"][1]["change"] == "staggered"
    };
    assert!(staggers("attack") && !staggers("hinder"));
}

#[test]
fn a_turn_brings_its_mistakes_and_no_name_is_one() {
    let chat = chat_saying(
        json!({"feasibility": 1, "potential_damage": 0.2, "correction": "Ada kicks it."}),
    );
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    let fight = player::start(&server, two_heroes());
    for _first_and_again in 0..2 {
        assert_eq!(
            strike(&server, &fight, "Adaa kick it").json()["mistakes"],
            json!([{"start": 5, "end": 9, "suggestion": "kicks"}])
        );
    }
}

#[test]
fn only_the_same_hero_repeats_an_action() {
    let chat = chat_saying(json!({"feasibility": 1, "potential_damage": 0.2}));
    let home = Home::new();
    let server = home.serve(&as_judge(&chat));
    let mut fight = player::start(&server, two_heroes());
    let findings = [(); 3].map(|()| {
        let mut turn = strike(&server, &fight, "I kick it").json();
        fight = turn["campaign"].take();
        turn["events"][0]["judgement"]["finding"]["kind"].take()
    });
    assert_eq!(findings, ["sound", "sound", "repeat"]);
    assert_eq!(
        questions(&chat).last().unwrap()["earlier_actions"],
        json!(["I kick it"])
    );
}

#[test]
fn each_judge_says_what_it_checks_in_a_language() {
    let (home, chat) = (Home::new(), mock::chat());
    let grammar = "spelling_and_grammar";
    for (flags, judge, spanish, is_weak_in_dutch) in [
        (&[][..], "standard", grammar, true),
        (&["--judge", "lite"], "lite", "spelling", true),
        (&as_judge(&chat), "chat", grammar, false),
    ] {
        let server = home.serve(flags);
        let support = |tag: &str| {
            let found = server.get(&format!("/languages/{tag}")).json();
            json!([found["judge"], found["checks"], found["judge_weak"]])
        };
        assert_eq!(support("es-MX"), json!([judge, spanish, false]));
        let elsewhere = if judge == "chat" { grammar } else { "nothing" };
        assert_eq!(support("th"), json!([judge, elsewhere, false]));
        assert_eq!(support("nl"), json!([judge, elsewhere, is_weak_in_dutch]));
    }
}
