//! Narration, piece by piece.

use super::*;

/// The pieces that the player saw, joined by `|`, and the text to keep or the error.
fn narrate(judge: &ChatJudge) -> (String, String) {
    let mut pieces = Vec::new();
    let kept = judge.narrate(&case("I kick it"), "It hits.", |piece| {
        pieces.push(piece.to_owned())
    });
    (
        pieces.join("|"),
        kept.unwrap_or_else(|error| error.to_string()),
    )
}

fn narration(reply: Reply) -> (String, String) {
    narrate(&client(&Mock::replying([reply])))
}

#[test]
fn pieces_are_passed_on_without_the_models_thought() {
    let pieces = [
        "<th",
        "ink>Be vivid.</thi",
        "nk>\n\nThorns ",
        "snap <",
        "loudly>.",
    ];
    let (shown, kept) = narration(Reply::stream(&pieces).finished("stop"));
    assert_eq!(shown, "Thorns| snap| <loudly>.");
    assert_eq!(kept, "Thorns snap <loudly>.");
}

#[test]
fn thought_with_only_a_closing_tag_is_never_kept_and_is_hidden_once_expected() {
    let stream = Reply::stream(&["Be vivid.", "</think>", "Thorns", " snap."]).finished("stop");
    assert_eq!(narration(stream.clone()).1, "Thorns snap.");
    let thinking = Reply::completion(format!("Hmm.</think>{}", scores()));
    let judge = client(&Mock::replying([thinking, stream]));
    judge.judge(&case("I kick it")).unwrap();
    assert_eq!(narrate(&judge).0, "Thorns| snap.");
}

#[test]
fn reasoning_is_shown_only_when_there_is_nothing_else() {
    let delta = |delta: Value| json!({ "choices": [{ "delta": delta }] });
    let reasoning =
        Reply::stream(&[]).event(&delta(json!({ "reasoning_content": "Thorns snap." })));
    assert_eq!(
        narration(reasoning.clone().finished("stop")).0,
        "Thorns snap."
    );
    let both = reasoning.event(&delta(json!({ "content": "It reels." })));
    assert_eq!(narration(both.finished("stop")).0, "It reels.");
}

#[test]
fn a_server_that_will_not_stream_or_is_busy_at_first_still_narrates() {
    let busy = Reply::error(429, "busy").header("Retry-After", "0");
    let mock = Mock::replying([busy, Reply::completion("Thorns snap.")]);
    assert_eq!(narrate(&client(&mock)).0, "Thorns snap.");
    assert_eq!(mock.requests()[1].json()["stream"], true);
}

#[test]
fn a_stream_that_ends_badly_is_an_error_and_is_not_started_again() {
    let begun = Reply::stream(&["Thorns"]);
    let endings = [
        (begun.clone(), "broke off"),
        (begun.clone().finished("length"), "cut off"),
        (
            begun.event(&json!({ "error": { "message": "out of memory" } })),
            "out of memory",
        ),
    ];
    for (reply, words) in endings {
        let (shown, error) = narration(reply);
        assert!(
            shown == "Thorns" && error.contains(words),
            "{shown} {error}"
        );
    }
}

#[test]
fn a_model_that_runs_on_is_stopped_at_the_piece_that_passes_the_limit() {
    let (shown, kept) = narration(Reply::stream(&["and on "; 86]).stalling());
    assert_eq!(shown.replace('|', ""), kept);
    assert!(kept.chars().count() == 601 && kept.ends_with('…'), "{kept}");
}
