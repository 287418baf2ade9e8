//! Coming by a judge: from the models of release 0.1.0, and by way of `lite`.

use std::path::PathBuf;
use std::sync::{Arc, Barrier};
use std::time::Duration;

use serde_json::{Value, json};
use wordlight_mock::{Mock, Reply};

use crate::harness::{Home, Server};
use crate::mock;
use crate::network::settled_judge;
use crate::player::{self, quick_skirmish, strike};

const WHY: &str = "cannot use the SmolLM2 models";
const OLD_REPO: &str = "hf/hub/models--HuggingFaceTB--SmolLM2-1.7B-Instruct";
const OLD_COMMIT: &str = "31b70e2e869a7173562077fd711b654946d38674";

fn online(hub: &Mock) -> Home {
    Home::new()
        .with("HF_HUB_OFFLINE", "0")
        .with("HF_ENDPOINT", &hub.url)
}

/// Leaves what release 0.1.0 did after fetching `standard`, and gives those files.
fn fetch_old_judge(home: &Home) -> [PathBuf; 4] {
    let stamp = r#"{"sha256": "", "ours": true, "seen": null}"#;
    let own = |name| format!("{OLD_REPO}/wordlight/{OLD_COMMIT}/{name}");
    [
        home.write(
            &format!("{OLD_REPO}/snapshots/{OLD_COMMIT}/tokenizer.json"),
            [0; 1_000],
        ),
        home.write(&own("shared-tokenizer.json.stamp"), format!("{stamp:1000}")),
        home.write(&own("tensors-2348941312.safetensors"), [0; 5_000]),
        home.write(&own("derived/weights"), [0; 2_000]),
    ]
}

#[test]
fn someone_with_the_old_judge_is_told_why_and_asked_before_play_downloads() {
    let hub = mock::refusing(403);
    let home = online(&hub);
    fetch_old_judge(&home);
    home.write("data/config.toml", "judge = 'standard'");
    let server = home.serve(&[]);
    assert_eq!(
        server.get("/status").json()["retired_models"],
        json!([{"repo": "HuggingFaceTB/SmolLM2-1.7B-Instruct", "removable_bytes": 9_000}])
    );
    let fight = player::start(&server, quick_skirmish());
    strike(&server, &fight, "I kick it").assert_fails(503, WHY);
    for command in [&["models"][..], &["doctor", "--port", "0"]] {
        let said = home.run(command).stdout;
        for words in [WHY, "models fetch standard", "remove old` frees 9.00 kB"] {
            assert!(said.contains(words), "{words:?} is not in {said}");
        }
    }
    assert!(home.run(&["models", "--json"]).json().is_array());
    assert_eq!(hub.requests().len(), 0);

    server.send("POST", "/engines/start?only=judge", b"").json();
    assert_eq!(settled_judge(&server)["state"], "failed");
    assert_eq!(hub.requests().len(), 1);
}

#[test]
fn the_judge_command_fetches_the_new_judge_without_asking() {
    let home = online(&mock::refusing(403));
    fetch_old_judge(&home);
    home.run(&["judge"]).assert_fails("SmolLM3-3B");
}

#[test]
fn removing_the_old_judge_takes_only_what_wordlight_put_there() {
    let by_command = |home: &Home| assert_eq!(home.run(&["models", "remove", "old"]).code, 0);
    let by_route = |home: &Home| {
        drop(
            home.serve(&[])
                .send("DELETE", "/models/retired", b"")
                .json(),
        )
    };
    for remove in [by_command, by_route] {
        let home = Home::new();
        let ours = fetch_old_judge(&home);
        let theirs = format!("{OLD_REPO}/snapshots/{OLD_COMMIT}/model.safetensors");
        let theirs = home.write(&theirs, "another tool's");
        remove(&home);
        assert!(theirs.exists() && !ours.iter().any(|file| file.exists()));
        assert!(!home.run(&["models"]).stdout.contains("remove old"));
    }
    let fetch = Home::new().run(&["models", "fetch", "old"]);
    fetch.assert_fails("only removed");
}

/// The name and state of the judge in use, and of the next one.
fn judges(server: &Server) -> Value {
    let status = server.get("/status").json();
    let (now, next) = (&status["judge"], &status["next_judge"]);
    json!([now["name"], now["state"], next["name"], next["state"]])
}

fn wait_for_request(hub: &Mock, repo: &str) {
    while !hub.requests().iter().any(|it| it.target.contains(repo)) {
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A hub that refuses each request only once the test has met it at the gate.
fn slow_hub() -> (Mock, Arc<Barrier>) {
    let gate = Arc::new(Barrier::new(2));
    let hub = Mock::replying([Reply::error(403, "no").held_by(gate.clone())]);
    (hub, gate)
}

#[test]
fn lite_is_fetched_first_and_is_the_judge_meanwhile() {
    let (hub, gate) = slow_hub();
    let home = online(&hub);
    let server = home.serve(&[]);
    let start = "/engines/start?only=judge&lite_first=true";
    server.send("POST", start, b"").json();
    wait_for_request(&hub, "MiniLM");
    assert_eq!(
        judges(&server),
        json!(["lite", "downloading", "standard", "downloading"])
    );
    assert_eq!(server.get("/languages/es").json()["checks"], "spelling");
    assert_eq!(hub.requests().len(), 1);

    gate.wait();
    wait_for_request(&hub, "SmolLM3");
    assert_eq!(
        judges(&server),
        json!(["standard", "downloading", null, null])
    );
}

#[test]
fn choosing_standard_keeps_lite_and_choosing_lite_again_drops_standard() {
    let (hub, _gate) = slow_hub();
    let home = online(&hub);
    let server = home.serve(&["--judge", "lite"]);
    let choose = |judge: &str| {
        let settings = json!({ "judge": judge }).to_string();
        server
            .send("PATCH", "/settings", settings.as_bytes())
            .json();
        judges(&server)
    };
    server.send("POST", "/engines/start?only=judge", b"").json();
    assert_eq!(
        choose("standard"),
        json!(["lite", "downloading", "standard", "missing"])
    );
    assert_eq!(choose("lite"), json!(["lite", "downloading", null, null]));

    choose("standard");
    server.send("POST", "/engines/start?only=judge", b"").json();
    server.send("POST", "/engines/cancel", b"").json();
    assert_eq!(
        judges(&server),
        json!(["lite", "missing", "standard", "missing"])
    );
    assert!(hub.requests().iter().all(|it| it.target.contains("MiniLM")));
}
