//! Servers that are overloaded, broken, silent or set up wrongly.

use super::*;

fn overloaded(retry_after: &str) -> Reply {
    Reply::error(429, "slow down").header("Retry-After", retry_after)
}

#[test]
fn a_passing_fault_is_retried() {
    let faults = [
        overloaded("0.01"),
        overloaded("Thu, 01 Jan 1970 00:00:00 GMT"),
        overloaded("-1"),
        Reply::error(503, "loading the model"),
        Reply::new(502, "text/html", "<h1>Bad Gateway</h1>"),
        Reply::hang_up(),
        Reply::new(200, "application/json", "{\"cho").header("Content-Length", "99"),
    ];
    for fault in faults {
        assert_outcome([fault, Reply::completion(scores())], "0.9 0.5", 2);
    }
}

#[test]
fn retries_are_bounded() {
    assert_outcome([overloaded("0")], "rate-limited (HTTP 429)", 3);
    assert_outcome(
        [Reply::error(500, "out of memory")],
        "HTTP 500: out of memory",
        3,
    );
}

#[test]
fn a_long_wait_is_reported_and_not_sat_out() {
    assert_outcome([overloaded("119.5")], "try again in 120 s", 1);
    let later = overloaded("Fri, 01 Jan 2500 00:00:00 GMT");
    assert_outcome([later], "try again in 1", 1);
}

#[test]
fn a_lasting_fault_is_named_at_once() {
    let missing = json!({ "error": "model 'tiny' not found" });
    assert_outcome([Reply::json(404, &missing)], "model 'tiny' not found", 1);
    assert_outcome(
        [Reply::error(401, "bad key sk-0123...")],
        "key is missing or wrong",
        1,
    );
    assert_outcome(
        [Reply::completion("a".repeat(3 << 20))],
        "larger than 2 MiB",
        1,
    );
}

#[test]
fn no_credit_moderation_and_a_refusal_are_each_named_at_once() {
    let no_credit =
        json!({ "error": { "message": "Check your plan", "code": "insufficient_quota" } });
    let refusal = json!({ "content": null, "refusal": "I cannot\nhelp." });
    let streamed = json!({ "choices": [{ "delta": refusal }] });
    for (reply, words) in [
        (Reply::json(429, &no_credit), "out of credit"),
        (
            Reply::error(403, "flagged for violence"),
            "403): flagged for violence",
        ),
        (
            Reply::error(403, "key sk-01***ef is over its limit"),
            "key [key] is over",
        ),
        (
            choice(refusal, "stop"),
            "declined to answer: I cannot help.",
        ),
        (
            Reply::stream(&[]).event(&streamed).finished("stop"),
            "I cannot help.",
        ),
        (
            choice(json!({ "content": "" }), "content_filter"),
            "content filter",
        ),
    ] {
        assert_outcome([reply], words, 1);
    }
}

#[test]
fn a_server_that_repeats_the_key_does_not_get_it_shown() {
    let echo = format!("{} {KEY}\nrefused", "x".repeat(290));
    assert_outcome([Reply::error(402, &echo)], "x [key] ref…", 1);
    assert_outcome([Reply::new(402, "text/plain", KEY)], "HTTP 402: [key]", 1);
    assert_outcome([Reply::error(200, KEY)], "reported an error: [key]", 3);
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Mock::replying([Reply::completion(scores())]);
    let redirect = Reply::new(302, "text/html", "").header("Location", &elsewhere.url);
    assert_outcome([redirect], "HTTP 302", 1);
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn silence_before_or_within_a_reply_times_out() {
    for reply in [Reply::hang_up(), Reply::new(200, "application/json", "{")] {
        let judge = client(&Mock::replying([reply.stalling()]));
        let judge = judge.with_timeout(Duration::from_millis(200));
        let error = judge.judge(&case("I kick it")).unwrap_err();
        assert!(matches!(error, ChatError::TimedOut(_)), "{error}");
    }
}

#[test]
fn a_server_that_is_not_running_is_named() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    drop(listener);
    let error = ChatJudge::new(ureq::agent(), &url, "tiny", None)
        .unwrap()
        .check()
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains(&format!("cannot reach the chat server at {url}"))
    );
}

#[test]
fn a_local_server_is_not_reached_through_a_proxy() {
    let (mock, proxy) = (
        Mock::replying([Reply::completion("Hi")]),
        Mock::replying([Reply::hang_up()]),
    );
    let config = ureq::Agent::config_builder().proxy(ureq::Proxy::new(&proxy.url).ok());
    ChatJudge::new(config.build().into(), &mock.url, "tiny", None)
        .unwrap()
        .check()
        .unwrap();
    assert!(proxy.requests().is_empty());
}
