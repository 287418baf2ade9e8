//! The client against a scripted server.

mod aims;
mod answers;
mod faults;
mod marks;
mod requests;
mod rulings;
mod streams;
mod thinking;

use serde_json::{Value, json};
use wordlight_mock::{Mock, Reply};
use wordlight_rules::Harm;

use super::*;
use crate::{Enemy, Hero};

const KEY: &str = "sk-0123456789abcdef";

fn case(action: &str) -> Case {
    Case {
        lang: "en".into(),
        hero: Hero {
            class: "Warden".into(),
            items: vec!["torch".into(), "iron sword".into()],
        },
        enemy: Enemy {
            name: "Thornling".into(),
            description: "A tangle of dry brambles.".into(),
            weak_to: vec![Harm::Fire],
            immune_to: vec![Harm::Words],
        },
        history: vec!["I stamp on its roots".into()],
        action: action.into(),
    }
}

fn client(mock: &Mock) -> ChatJudge {
    let agent = ureq::Agent::new_with_defaults();
    ChatJudge::new(agent, &mock.url, "tiny", Some(KEY.into())).unwrap()
}

/// The least that a model may answer.
fn scores() -> Value {
    json!({ "feasibility": 0.9, "potential_damage": 0.5 })
}

fn choice(message: Value, finish_reason: &str) -> Reply {
    Reply::json(
        200,
        &json!({ "choices": [{ "message": message, "finish_reason": finish_reason }] }),
    )
}

fn numbers(judgement: &Judgement) -> String {
    let [feasibility, damage] = [judgement.feasibility, judgement.potential_damage];
    format!("{} {}", feasibility.normalize(), damage.normalize())
}

/// The numbers or the error that a script of replies leads to, and how many requests it took.
fn outcome(replies: impl IntoIterator<Item = Reply>) -> (String, usize) {
    let mock = Mock::replying(replies);
    let text = match client(&mock).judge(&case("I kick it")) {
        Ok(verdict) => numbers(&verdict.judgement),
        Err(error) => {
            assert!(!format!("{error} {error:?}").contains(KEY), "{error:?}");
            error.to_string()
        }
    };
    (text, mock.requests().len())
}

#[track_caller]
fn assert_outcome(replies: impl IntoIterator<Item = Reply>, words: &str, requests: usize) {
    let found = outcome(replies);
    assert!(found.0.contains(words) && found.1 == requests, "{found:?}");
}
