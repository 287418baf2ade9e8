//! The Workshop: a designer's rules, sent with each request and never stored.

mod plots;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use utoipa_axum::routes;
use wordlight_game::Rulebook;
use wordlight_rules::{InvalidRules, Problem, StatBlock};

use super::{ApiError, ApiResult, Json, Router, blocking};
use crate::eval::{Answer, EvalRequest};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(check_rules))
        .routes(routes!(evaluate_draft))
        .merge(plots::router())
}

/// Rules to check.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RulesDraft {
    /// Partial TOML, laid over the defaults.
    rules: String,
}

/// What a check found.
#[derive(Serialize, ToSchema)]
struct RulesVerdict {
    /// Whether the rules have no mistake.
    usable: bool,
    /// The mistakes, or if there is none, the warnings.
    problems: Vec<Problem>,
    /// Each enemy's stats by name, if the rules are usable.
    enemies: BTreeMap<String, StatBlock>,
}

/// One rule to work out under a designer's rules.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DraftEvalRequest {
    /// Partial TOML, laid over the defaults.
    rules: String,
    #[schema(value_type = EvalRequest)]
    request: Box<RawValue>,
}

/// Reports each mistake in a designer's rules, or else their gaps, as `wordlight rules check` does.
#[utoipa::path(post, path = "/workshop/check", tag = "workshop", request_body = RulesDraft,
    responses((status = 200, description = "What the check found.", body = RulesVerdict)))]
async fn check_rules(Json(draft): Json<RulesDraft>) -> ApiResult<Json<RulesVerdict>> {
    blocking(move || {
        let (rulebook, problems) = Rulebook::from_toml(&draft.rules);
        let enemies = rulebook.iter().flat_map(|book| {
            let names = book.rules().enemies.keys();
            names.filter_map(|name| Some((name.clone(), book.stat_block(name)?)))
        });
        Ok(Json(RulesVerdict {
            usable: rulebook.is_some(),
            problems,
            enemies: enemies.collect(),
        }))
    })
    .await
}

/// Works out one rule under a designer's rules.
#[utoipa::path(post, path = "/workshop/eval", tag = "workshop", request_body = DraftEvalRequest,
    responses((status = 200, description = "The result and its arithmetic.", body = Answer)))]
async fn evaluate_draft(Json(draft): Json<DraftEvalRequest>) -> ApiResult<Json<Value>> {
    blocking(move || super::rules::answer(rulebook(&draft.rules)?.rules(), &draft.request)).await
}

fn rulebook(toml: &str) -> ApiResult<Rulebook> {
    let (rulebook, problems) = Rulebook::from_toml(toml);
    rulebook.ok_or_else(|| {
        ApiError::bad_input(format_args!("rules: {}", InvalidRules::among(problems)))
    })
}
