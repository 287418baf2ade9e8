//! Crashes, full disks and damaged files: each gives a clear message and destroys nothing.

use std::time::Duration;
use std::{fs, thread};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::harness::{Home, Server};
use crate::mock::{self, as_judge};
use crate::player::{self, path, quick_duel, small_campaign};

const PLAY: [&str; 4] = ["play", "--port", "0", "--no-open"];

/// Plays until the server is gone, and gives the last campaign that it acknowledged.
fn play_until_killed(server: &Server, mut acknowledged: Value) -> Value {
    while !player::is_over(&acknowledged) {
        let (path, body) = player::next_turn(&acknowledged);
        match server.request(
            "POST",
            &format!("/api/v1{path}"),
            &[],
            body.to_string().as_bytes(),
        ) {
            Ok(reply) => acknowledged = reply.json()["campaign"].take(),
            Err(_) => break,
        }
    }
    acknowledged
}

#[test]
fn two_hundred_kills_lose_no_acknowledged_turn() {
    let (home, chat) = (Home::new(), mock::chat());
    let mut moments = ChaCha8Rng::seed_from_u64(9);
    let mut server = home.serve(&as_judge(&chat));
    let mut campaign = player::start(&server, small_campaign());
    for _ in 0..200 {
        // One sure turn keeps the game moving, however slow the machine.
        campaign = player::play(&server, campaign, 1);
        let moment = Duration::from_micros(moments.random_range(0..25_000));
        let acknowledged = thread::scope(|scope| {
            let playing = scope.spawn(|| play_until_killed(&server, campaign));
            thread::sleep(moment);
            server.kill();
            playing.join().unwrap()
        });

        server = home.serve(&as_judge(&chat));
        campaign = player::reload(&server, &acknowledged);
        if campaign != acknowledged {
            // The turn in flight was saved whole, and sending it again only fetches its answer.
            let (path, body) = player::next_turn(&acknowledged);
            assert_eq!(
                campaign["turn"].as_u64(),
                acknowledged["turn"].as_u64().map(|turn| turn + 1)
            );
            assert_eq!(server.post(&path, body).json()["campaign"], campaign);
        }
        if player::is_over(&campaign) {
            assert_replays(&server, &campaign);
            campaign = player::start(&server, small_campaign());
        }
    }
    assert_replays(&server, &campaign);
}

/// The stored commands lead to the stored state.
fn assert_replays(server: &Server, campaign: &Value) {
    let file = server.get(&path(campaign, "/export")).bytes;
    assert_eq!(
        server.send("POST", "/campaigns/import", &file).json()["view"],
        campaign["view"]
    );
}

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_the_turn_and_keeps_the_earlier_ones() {
    let home = Home::new();
    let mut duel = player::start(&home.serve(&[]), quick_duel());
    // A cap on the size of files, just above the log's, makes writes fail as a full disk does.
    let blocks = fs::metadata(home.path("data/wordlight.db-wal"))
        .unwrap()
        .len()
        / 512
        + 300;
    let capped = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let server = Server::start(
        home.program("sh")
            .args(["-c", &capped, "sh", env!("CARGO_BIN_EXE_wordlight")])
            .args(PLAY),
    );
    let refusal = loop {
        let (path, body) = player::next_turn(&duel);
        match server.post(&path, body) {
            reply if reply.status == 200 => duel = reply.json()["campaign"].take(),
            refusal => break refusal,
        }
    };
    refusal.assert_fails(507, "The disk is full");
    assert_eq!(player::reload(&server, &duel), duel);
    drop(server);

    let server = home.serve(&[]);
    assert_eq!(player::reload(&server, &duel), duel);
    assert_ne!(player::play(&server, duel.clone(), 1), duel);
}

/// A closed database with a campaign in it, changed by `spoil`. Every command must refuse it.
fn assert_refused_untouched(spoil: impl FnOnce(&mut Vec<u8>), words: &str) {
    let home = Home::new();
    player::start(&home.serve(&[]), quick_duel());
    // The last command to close the database folds its log into it.
    assert_eq!(home.run(&["deck", "list"]).code, 0);
    let mut bytes = fs::read(home.path("data/wordlight.db")).unwrap();
    spoil(&mut bytes);
    let path = home.write("data/wordlight.db", &bytes);

    home.run(&PLAY).assert_fails(words);
    home.run(&["deck", "list"]).assert_fails(words);
    assert!(home.run(&["doctor", "--port", "0"]).stdout.contains(words));
    assert!(fs::read(path).unwrap() == bytes, "the file was changed");
}

#[test]
fn a_damaged_database_is_named_and_left_as_it_is() {
    assert_refused_untouched(|bytes| bytes[..100].fill(0xAB), "wordlight.db is damaged");
    assert_refused_untouched(
        |bytes| bytes[4096..8192].fill(0xAB),
        "wordlight.db is damaged",
    );
    assert_refused_untouched(
        |bytes| bytes.truncate(bytes.len() / 2),
        "wordlight.db is damaged",
    );
}

#[test]
fn a_database_cut_to_nothing_is_not_taken_for_a_new_one() {
    for length in [0, 1] {
        assert_refused_untouched(|bytes| bytes.truncate(length), "it is cut short");
    }
}

#[test]
fn a_database_from_a_newer_version_is_named_and_left_as_it_is() {
    const USER_VERSION_AT: usize = 60;
    let set_version =
        |bytes: &mut Vec<u8>| bytes[USER_VERSION_AT..][..4].copy_from_slice(&99_u32.to_be_bytes());
    assert_refused_untouched(set_version, "a newer Wordlight (format 99");
}

#[test]
fn a_damaged_model_is_named_and_left_as_it_is() {
    let home = Home::new()
        .with("WORDLIGHT_MODELS_DIR", "models")
        .with("WORDLIGHT_JUDGE", "lite");
    let tokenizer = home.write(
        "models/paraphrase-multilingual-MiniLM-L12-v2/tokenizer.json",
        "{",
    );
    home.write(
        "models/paraphrase-multilingual-MiniLM-L12-v2/model.safetensors",
        "cut short",
    );
    home.write("models/wordlight-dictionaries-1/complete", "");
    home.run(&["judge"])
        .assert_fails("tokenizer.json is damaged");

    let server = home.serve(&[]);
    let fight = player::start(&server, player::quick_skirmish());
    player::strike(&server, &fight, "I kick it").assert_fails(503, "wordlight models fetch lite");
    assert_eq!(server.get("/status").json()["judge"]["state"], "failed");
    assert_eq!(player::reload(&server, &fight), fight);
    assert_eq!(fs::read(tokenizer).unwrap(), b"{");
}
