//! A released `config.toml` is still in force.

use std::fs;

use serde_json::json;

use super::compare::assert_keeps;
use super::fixtures::read;
use crate::harness::Home;
use crate::{mock, player};

/// The mock that the file names. Anything may listen there now, so a new one takes its place.
const RELEASED_ADDRESS: &str = "http://127.0.0.1:32779";

#[test]
fn every_setting_is_read_used_and_kept() {
    let (home, chat) = (Home::new().with("WORDLIGHT_AZURE_KEY", "key"), mock::chat());
    let config = String::from_utf8(read("config.toml")).unwrap();
    let file = home.write(
        "data/config.toml",
        config.replace(RELEASED_ADDRESS, &chat.url),
    );
    let server = home.serve(&[]);
    let expected = json!({
        "judge": "chat", "chat_url": format!("{}/v1", chat.url), "chat_model": "tutor:7b", "chat_timeout": 45,
        "scorer": "azure", "azure_endpoint": chat.url, "models_dir": "my models",
    });
    assert_keeps(&server.get("/settings").json(), &expected, "settings");

    let skirmish = player::start(&server, player::quick_skirmish());
    player::strike(&server, &skirmish, "I throw a rock at it").json();
    assert_eq!(chat.requests()[0].json()["model"], "tutor:7b");

    // The harness's `--port` hides the file's, which must still survive a save.
    server
        .send("PATCH", "/settings", br#"{"chat_timeout": 30}"#)
        .json();
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.contains("port = 7200"), "{saved}");
}
