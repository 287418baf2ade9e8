//! Reads the release's files, and serves its databases.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::harness::{Home, Reply, Server};
use crate::mock::{self, as_judge};

pub const DATABASES: [&str; 3] = ["phases", "played", "fights"];

/// A file's contents, unpacked if its name ends in `.zst`.
pub fn read(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-0.1.0");
    let bytes = fs::read(folder.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
    if name.ends_with(".zst") {
        zstd::decode_all(bytes.as_slice()).unwrap()
    } else {
        bytes
    }
}

pub fn read_json(name: &str) -> Value {
    serde_json::from_slice(&read(name)).unwrap()
}

/// This build, serving a copy of a released database.
pub struct Upgraded {
    pub server: Server,
    pub home: Home,
    /// What the release answered for the database.
    pub released: Value,
}

impl Upgraded {
    pub fn open(database: &str) -> Self {
        let home = Home::new();
        home.write(
            "data/wordlight.db",
            read(&format!("databases/{database}.db.zst")),
        );
        Self {
            server: home.serve(&as_judge(&mock::chat())),
            home,
            released: read_json(&format!("databases/{database}.answers.json.zst")),
        }
    }

    /// What the release answered to `GET path`.
    #[track_caller]
    pub fn released_at(&self, path: &str) -> &Value {
        let answer = self.released["get"].get(path);
        answer.unwrap_or_else(|| panic!("the release was not asked for {path}"))
    }

    /// Gets a path that may hold any letters, as a deck's id does.
    pub fn get(&self, path: &str) -> Reply {
        self.server.get(&escaped(path))
    }

    /// Imports one of the files in `decks/`.
    pub fn import_deck(&self, file: &str, name: &str, lang: &str) -> Value {
        let path = escaped(&format!("/decks?name={name}&lang={lang}"));
        let file = read(&format!("decks/{file}"));
        self.server.send("POST", &path, &file).json()
    }
}

fn escaped(path: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_graphic() {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    path.bytes().map(escape).collect()
}
