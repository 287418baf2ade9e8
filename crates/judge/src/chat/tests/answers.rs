//! The shapes in which an answer comes, and answers that are not valid.

use super::*;

#[test]
fn the_answer_is_found_wherever_a_server_puts_it() {
    let (answer, draft) = (
        scores().to_string(),
        r#"{"feasibility":0.1,"potential_damage":0.1}"#,
    );
    let messages = [
        json!({ "content": format!("<think>{draft} or {{ more</think>\n{answer}") }),
        json!({ "content": format!("Perhaps {draft}.</think>{answer}") }),
        json!({ "content": format!("Sure {{:\n```json\n{answer}\n```\nEnjoy!") }),
        json!({ "content": answer, "reasoning_content": draft }),
        json!({ "content": "", "reasoning_content": format!("{draft}? No: {answer}") }),
        json!({ "content": null, "reasoning": answer }),
        json!({ "content": r#"{"feasibility":"0.9","potential_damage":0.50004}"# }),
        json!({ "content": r#"{"feasibility":0.9,"potential_damage":0.5,"correction":"</think>"}"# }),
        json!({ "content": r#"{"feasibility":0.9,"potential_damage":0.5,"harms":7,"finding":"odd"}"# }),
    ];
    for message in messages {
        let found = outcome([choice(message.clone(), "stop")]);
        assert_eq!(found, ("0.9 0.5".to_owned(), 1), "{message}");
    }
}

#[test]
fn a_score_that_is_not_from_0_to_1_is_refused() {
    for score in [
        json!(7),
        json!(-0.1),
        json!(1e300),
        json!("NaN"),
        json!("high"),
        json!(true),
    ] {
        let answer = json!({ "feasibility": 1, "potential_damage": score });
        assert_outcome(
            [Reply::completion(answer)],
            "`potential_damage` is not a number",
            3,
        );
    }
    assert_outcome([Reply::completion("{}")], "no `feasibility`", 3);
}

#[test]
fn a_bad_generation_is_retried_and_then_named() {
    let bad = [
        (choice(json!({ "content": null }), "stop"), "empty"),
        (Reply::completion(format!("<think>{}", scores())), "empty"),
        (Reply::completion("A fine blow!"), "no valid JSON"),
        (Reply::completion("{\"a\":".repeat(50_000)), "no valid JSON"),
        (
            Reply::json(200, &json!({ "choices": [] })),
            "not a chat completion",
        ),
        (
            Reply::new(200, "text/html", "<h1>Welcome</h1>"),
            "not a chat completion",
        ),
    ];
    for (reply, words) in bad {
        assert_outcome([reply.clone()], words, 3);
        assert_outcome([reply, Reply::completion(scores())], "0.9 0.5", 2);
    }
}

#[test]
fn a_correction_is_one_line_and_only_comes_when_something_was_mended() {
    let corrections = [
        ("me kicks it", "I kick\n  it.", Some("I kick it.")),
        (
            "ich trete den busch",
            "Ich trete den Busch.",
            Some("Ich trete den Busch."),
        ),
        ("kick it", "Kick it.", None),
        ("I kick it", "", None),
    ];
    for (action, correction, expected) in corrections {
        let mut answer = scores();
        answer["correction"] = correction.into();
        let verdict = client(&Mock::replying([Reply::completion(answer)])).judge(&case(action));
        assert_eq!(verdict.unwrap().correction.as_deref(), expected);
    }
}

#[test]
fn an_invented_move_needs_its_text_and_valid_scores() {
    let answers = [
        json!({ "text": " ", "feasibility": 0.8, "potential_damage": 0.6 }),
        json!({ "text": "It lashes out.", "feasibility": 8, "potential_damage": 6 }),
        json!({ "text": "It coils\nto spring.", "feasibility": 0.8, "potential_damage": 0.6 }),
    ];
    let mock = Mock::replying(answers.map(Reply::completion));
    let expected = InventedMove {
        text: "It coils to spring.".into(),
        feasibility: Decimal::new(8, 1),
        potential_damage: Decimal::new(6, 1),
    };
    assert_eq!(client(&mock).invent_move(&case("")).unwrap(), expected);
}
