//! `judge`, `pronounce`, `doctor`, `completions`, and the settings that they share with `play`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use wordlight_mock::Mock;

use crate::harness::Home;
use crate::mock::{self, as_judge, as_scorer};

fn case(id: &str) -> Value {
    json!({"id": id, "kind": "solid", "feasibility": 0.1, "lang": "en", "hero": {"class": "Poet", "items": []},
        "enemy": {"name": "Moth", "description": "A big moth."}, "history": [], "action": "I swat it with my hand"})
}

fn judge_by(chat: &Mock) -> Vec<&str> {
    [&["judge"], &as_judge(chat)[..]].concat()
}

#[test]
fn each_line_is_answered_in_order_and_bad_ones_name_their_field() {
    let (home, chat) = (Home::new(), mock::chat());
    let with = |field: &str, value| {
        let mut case = case(field);
        case[field] = value;
        case.to_string()
    };
    let lines = [
        case("first").to_string(),
        with("action", json!("")),
        with("hero", json!({"class": 3})),
        "{".into(),
        "x".repeat(3 << 20),
        case("last").to_string(),
    ];
    let output = home.pipe(&judge_by(&chat), lines.join("\n"));
    output.assert_fails("4 of the lines");
    let answers = output.json_lines();
    for (answer, words) in answers[1..5].iter().zip([
        "action",
        "hero.class",
        "not valid JSON",
        "longer than 1 MiB",
    ]) {
        assert!(
            answer["error"].as_str().unwrap().contains(words),
            "{answer}"
        );
    }
    let last = &answers[5];
    assert_eq!(
        (&answers[0]["id"], &answers[1]["id"], &last["id"]),
        (&json!("first"), &json!("action"), &json!("last"))
    );
    assert_eq!(
        (&last["feasibility"], &last["potential_damage"]),
        (&json!(0.9), &json!(0.8))
    );
    assert_eq!(last["correction"], mock::CORRECTION);
    assert!(last["ms"].is_number());
}

#[test]
fn lines_as_windows_saves_them_read_like_clean_ones() {
    let (home, chat) = (Home::new(), mock::chat());
    let text = format!("\u{feff}{}\r\n\r\n{}\r\n", case("é"), case("ü"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let output = home.pipe(&judge_by(&chat), bytes);
        let ids: Vec<_> = output
            .json_lines()
            .iter()
            .map(|answer| answer["id"].clone())
            .collect();
        assert_eq!((output.code, ids), (0, vec![json!("é"), json!("ü")]));
    }
}

#[test]
fn an_answer_comes_before_the_next_line_and_a_closed_pipe_is_quiet() {
    let (home, chat) = (Home::new(), mock::chat());
    let mut command = home.command(&judge_by(&chat));
    let mut judge = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = judge.stdin.take().unwrap();
    writeln!(input, "{}", case("first")).unwrap();
    let answer = BufReader::new(judge.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(answer.contains("first"));
    writeln!(input, "{}", case("unread")).unwrap();
    drop(input);
    let end = judge.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()));
}

#[test]
fn pronounce_finds_audio_beside_its_file() {
    let (home, azure) = (
        Home::new().with("WORDLIGHT_AZURE_KEY", "secret"),
        mock::azure(80.0),
    );
    home.write("takes/hello.wav", mock::recording());
    let request = |audio| json!({"id": 7, "audio": audio, "text": "hello", "lang": "en", "speaker": "ignored"});
    home.write(
        "takes/list.jsonl",
        format!("{}\n{}\n", request("hello.wav"), request("list.jsonl")),
    );
    let output = home.run(&[&["pronounce", "takes/list.jsonl"], &as_scorer(&azure)[..]].concat());
    output.assert_fails("1 of the lines");
    let [scored, refused] = &output.json_lines()[..] else {
        panic!("{output:?}")
    };
    assert_eq!(
        (&scored["id"], &scored["score"], &scored["rating"]),
        (&json!(7), &json!(80.0), &json!("good"))
    );
    assert_eq!(scored["words"][0]["word"], "hello");
    assert!(refused["error"].as_str().unwrap().starts_with("audio: "));
}

#[test]
fn flags_beat_variables_which_beat_the_file_and_only_changes_are_saved() {
    let home = Home::new()
        .with("WORDLIGHT_CHAT_MODEL", "variable")
        .with("WORDLIGHT_JUDGE", "standard");
    let file = home.write(
        "data/config.toml",
        "\u{feff}judge = 'chat'\r\nchat_model = 'file'\r\nscorer = 'azure'\r\n",
    );
    let server = home.serve(&["--judge", "lite"]);
    let settings = server.get("/settings").json();
    assert_eq!(
        [
            &settings["judge"],
            &settings["chat_model"],
            &settings["scorer"]
        ],
        ["lite", "variable", "azure"]
    );

    server
        .send("PATCH", "/settings", br#"{"chat_url": "localhost"}"#)
        .assert_fails(400, "chat_url");
    server
        .send("PATCH", "/settings", br#"{"scorer": "embedded"}"#)
        .json();
    assert_eq!(server.get("/status").json()["scorer"]["name"], "scorer");
    assert_eq!(
        std::fs::read_to_string(file).unwrap(),
        "judge = \"chat\"\nscorer = \"embedded\"\nchat_model = \"file\"\n"
    );
}

#[test]
fn doctor_passes_a_sound_machine() {
    let (chat, azure) = (mock::chat(), mock::azure(80.0));
    let home = Home::new().with("WORDLIGHT_AZURE_KEY", "secret");
    let args = [
        &["doctor", "--json", "--port", "0"],
        &as_judge(&chat)[..],
        &as_scorer(&azure),
    ]
    .concat();
    let findings = home.run(&args).json();
    assert_eq!(
        findings.as_array().unwrap().last().unwrap()["check"],
        "azure"
    );
    assert!(!home.path("data").exists());
}

#[test]
fn doctor_says_what_to_do_about_each_fault() {
    let (home, chat) = (Home::new(), mock::refusing(401));
    home.write("data/config.toml", "jugde = 'lite'");
    let busy_port = chat.url.rsplit(':').next().unwrap();
    let output = home.run(&[&["doctor", "--port", busy_port], &as_judge(&chat)[..]].concat());
    output.assert_fails("4 of the checks");
    for advice in [
        "unknown field `jugde`",
        "another --port",
        "wordlight models fetch scorer",
        "key",
    ] {
        assert!(
            output.stdout.contains(advice),
            "{advice:?} is not in {}",
            output.stdout
        );
    }
}

#[test]
fn completions_know_the_commands_and_wrong_usage_exits_with_2() {
    let home = Home::new();
    assert!(
        home.run(&["completions", "fish"])
            .stdout
            .contains("pronounce")
    );
    assert_eq!(home.run(&["models", "remove"]).code, 2);
    assert_eq!(home.run(&["judge", "--judge", "huge"]).code, 2);
}

#[test]
fn the_data_folder_may_be_named_anywhere_and_to_any_command() {
    let home = Home::new();
    for (line, folder) in [
        ("--data-dir first deck list", "first"),
        ("deck --data-dir middle list", "middle"),
        ("deck list --data-dir last", "last"),
    ] {
        assert_eq!(home.run(&Vec::from_iter(line.split(' '))).code, 0);
        assert!(home.path(folder).join("wordlight.db").exists(), "{line}");
    }
    let check = ["deck", "check", "-", "--lang", "es", "--data-dir", "unused"];
    assert_eq!(home.pipe(&check, "the cat,el gato").code, 0);
    assert!(!home.path("unused").exists() && !home.path("data").exists());

    let misplaced = home.run(&["--judge", "lite", "models"]);
    assert_eq!(misplaced.code, 2);
    assert!(
        misplaced.stderr.contains("cannot come before"),
        "{misplaced:?}"
    );
}
