//! Every format that was ever released must still open. `tests/saves` holds a database of each.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::harness::Home;
use crate::mock::{self, as_judge};
use crate::player::{self, path};

const TURNS: usize = 5;

fn saves() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves")
}

#[test]
fn a_database_of_each_format_opens_plays_on_and_exports() {
    let chat = mock::chat();
    for save in fs::read_dir(saves()).unwrap() {
        let home = Home::new();
        home.write("data/wordlight.db", fs::read(save.unwrap().path()).unwrap());
        let server = home.serve(&as_judge(&chat));
        let list = server.get("/campaigns").json();
        assert_eq!(list.as_array().unwrap().len(), 2);
        for entry in list.as_array().unwrap() {
            let campaign = player::reload(&server, entry);
            assert_eq!(
                (&campaign["turn"], &campaign["view"]["party"][0]["name"]),
                (&json!(TURNS), &json!("Ada"))
            );
            let campaign = player::play(&server, campaign, 1);
            let file = server.get(&path(&campaign, "/export")).bytes;
            assert_eq!(
                server.send("POST", "/campaigns/import", &file).json()["view"],
                campaign["view"]
            );
        }
    }
}

#[test]
fn the_current_format_has_its_database() {
    let (home, chat) = (Home::new(), mock::chat());
    let server = home.serve(&as_judge(&chat));
    for request in [player::small_campaign(), player::quick_duel()] {
        player::play(&server, player::start(&server, request), TURNS);
    }
    let database = rusqlite::Connection::open(home.path("data/wordlight.db")).unwrap();
    let format: u32 = database
        .query_row("PRAGMA user_version", [], |row| row.get(0))
        .unwrap();
    let save = saves().join(format!("format-{format}.db"));
    if !save.exists() {
        fs::create_dir_all(saves()).unwrap();
        database.execute("VACUUM INTO ?", [save.to_str()]).unwrap();
        panic!(
            "format {format} is new: commit {}, which has just been written",
            save.display()
        );
    }
}
