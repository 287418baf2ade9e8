//! What holds for every route.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::harness::Home;

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let home = Home::new();
    let server = home.serve(&[]);
    let get = |name, value| {
        server
            .request("GET", "/api/v1/openapi.json", &[(name, value)], b"")
            .unwrap()
    };
    for host in [
        "example.test",
        "localhost.example.test",
        "127.0.0.1.example.test:80",
        "a@localhost",
    ] {
        get("host", host).assert_fails(403, "Host");
    }
    for origin in ["http://example.test", "null", "http://127.0.0.1:1"] {
        get("origin", origin).assert_fails(403, "Origin");
    }
    assert_eq!(get("host", "localhost:7117").status, 200);
    assert_eq!(get("origin", &server.address).status, 200);
}

#[test]
fn unknown_routes_and_methods_fail_in_json() {
    let home = Home::new();
    let server = home.serve(&[]);
    server.get("/nowhere").assert_fails(404, "/api/v1/nowhere");
    server
        .send("POST", "/openapi.json", b"")
        .assert_fails(405, "Method Not Allowed");
}

#[test]
fn the_page_is_served_without_its_type_declarations() {
    let home = Home::new();
    let server = home.serve(&[]);
    let status = |path| server.request("GET", path, &[], b"").unwrap().status;
    let paths = [
        "/js/api/client.js",
        "/js/api/types.ts",
        "/js/api/schema.d.ts",
    ];
    assert_eq!(paths.map(status), [200, 404, 404]);
}

#[test]
fn a_port_in_use_is_named() {
    let home = Home::new();
    let server = home.serve(&[]);
    let port = server.address.rsplit(':').next().unwrap();
    home.run(&["--no-open", "--port", port])
        .assert_fails(&format!("port {port} is in use"));
}

#[test]
fn the_page_comes_under_a_strict_policy_and_only_from_its_own_folder() {
    let home = Home::new();
    let server = home.serve(&[]);
    let page = server.request("GET", "/", &[], b"").unwrap();
    assert!(page.text().contains("Wordlight"));
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(
        policy.starts_with("default-src 'none'") && !policy.contains("unsafe"),
        "{policy}"
    );
    let tag = page.headers["etag"].to_str().unwrap();
    assert_eq!(
        server
            .request("GET", "/", &[("if-none-match", tag)], b"")
            .unwrap()
            .status,
        304
    );
    assert_eq!(
        server
            .request("GET", "/../Cargo.toml", &[], b"")
            .unwrap()
            .status,
        404
    );
}

#[test]
fn a_body_past_its_limit_is_refused_by_name() {
    let home = Home::new();
    let server = home.serve(&[]);
    server
        .send("POST", "/judge", &vec![b' '; (1 << 20) + 1])
        .assert_fails(413, "larger than 1 MiB");
    server
        .send(
            "POST",
            "/pronounce?text=a&lang=en",
            &vec![0; (48 << 20) + 1],
        )
        .assert_fails(413, "48 MiB");
    server
        .send("POST", "/pronounce?text=a", b"")
        .assert_fails(400, "lang");
}

#[test]
fn any_route_takes_a_ui_lang_and_one_with_no_pack_is_answered_in_english() {
    let home = Home::new();
    let server = home.serve(&[]);
    let game = crate::player::start(&server, crate::player::quick_duel());
    assert_eq!(server.get("/campaigns/1?ui_lang=tlh").json(), game);
    assert_eq!(server.get("/messages?ui_lang=tlh").json()["lang"], "en");
    // This route refuses a query that it does not know.
    server
        .send("POST", "/campaigns/1/speak?turn=0&ui_lang=tlh&card=-1", b"")
        .assert_fails(400, "That card is not in your hand.");
}

#[test]
fn a_connection_that_stalls_at_any_stage_is_closed() {
    let home = Home::new();
    let server = home.serve(&[]);
    let host = server.address.trim_start_matches("http://");
    let head = |line| format!("{line} HTTP/1.1\r\nHost: {host}\r\n");
    let stalls = [
        (String::new(), ""),
        (head("GET /"), ""),
        (head("GET /api/v1/decks") + "\r\n", "HTTP/1.1 200"),
        (
            head("POST /api/v1/eval") + "Content-Length: 9\r\n\r\n{",
            "HTTP/1.1 408",
        ),
    ];
    let connections = stalls.map(|(sent, answer)| {
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        (stream, answer)
    });
    for (mut stream, answer) in connections {
        // Only so that a failure ends.
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        let mut received = String::new();
        stream.read_to_string(&mut received).unwrap();
        assert!(received.starts_with(answer), "{received}");
    }
}
