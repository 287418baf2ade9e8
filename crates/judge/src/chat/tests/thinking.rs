//! Models that think before they answer, and the tokens that they are allowed.

use super::*;

fn sent(mock: &Mock, field: &str) -> Value {
    let requests = mock.requests();
    requests
        .iter()
        .map(|request| request.json()[field].clone())
        .collect()
}

fn judge_twice(mock: &Mock) {
    let judge = client(mock);
    for action in ["I kick it", "I punch it"] {
        judge.judge(&case(action)).unwrap();
    }
}

fn lost_in_thought() -> Reply {
    choice(json!({ "content": "", "reasoning": "Hmm" }), "length")
}

#[test]
fn the_least_thought_that_the_server_takes_is_asked_for_and_costs_no_schema() {
    for (takes, objection, efforts) in [
        (json!("none"), "", json!(["none", "none"])),
        (
            json!("low"),
            "`reasoning_effort` must be low or high",
            json!(["none", "low", "low"]),
        ),
        (
            Value::Null,
            "Unrecognized argument: reasoning_effort",
            json!(["none", "low", null, null]),
        ),
        (
            Value::Null,
            "Extra inputs are not permitted",
            json!(["none", null, null]),
        ),
    ] {
        let mock =
            Mock::answering(
                move |request| match request.json()["reasoning_effort"] == takes {
                    true => Reply::completion(scores()),
                    false => Reply::error(400, objection),
                },
            );
        judge_twice(&mock);
        assert_eq!(sent(&mock, "reasoning_effort"), efforts);
        let last = mock.requests().pop().unwrap().json();
        assert_eq!(last["response_format"]["type"], "json_schema");
    }
}

#[test]
fn only_a_model_that_runs_out_of_tokens_is_allowed_more() {
    let groq = json!({ "error": {
        "code": "json_validate_failed",
        "failed_generation": "max completion tokens reached before generating a valid document",
    } });
    for (first, tokens) in [
        (Reply::completion(scores()), json!([400, 400])),
        (lost_in_thought(), json!([400, 2048, 2048])),
        (Reply::json(400, &groq), json!([400, 2048, 2048])),
    ] {
        let mock = Mock::replying([first, Reply::completion(scores())]);
        judge_twice(&mock);
        assert_eq!(sent(&mock, "max_tokens"), tokens);
    }
}

#[test]
fn endless_thought_is_named_and_only_an_answer_that_runs_on_is_retried() {
    let tagged = choice(json!({ "content": "<think>Hmm" }), "length");
    for reply in [lost_in_thought(), tagged] {
        assert_outcome([reply], "turn thinking off", 2);
    }
    let running_on = choice(json!({ "content": scores().to_string() }), "length");
    assert_outcome([running_on], "cut off", 4);
}

#[test]
fn narration_that_is_cut_off_in_thought_starts_again_with_room() {
    let mock = Mock::replying([
        Reply::stream(&["<think>Hmm"]).finished("length"),
        Reply::stream(&["Thorns snap."]).finished("stop"),
    ]);
    let told = client(&mock).narrate(&case("I kick it"), "It hits.", |_| {});
    assert_eq!(told.unwrap(), "Thorns snap.");
    assert_eq!(sent(&mock, "max_tokens"), json!([400, 2048]));
}
