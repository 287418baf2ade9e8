//! The rules, for games in other engines.

use axum::extract::State;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa_axum::routes;
use wordlight_rules::Ruleset;

use super::{ApiError, ApiResult, AppState, Json, Router, blocking};
use crate::eval::{self, Answer, EvalRequest};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(evaluate_rule))
        .routes(routes!(export_rules))
}

/// Works out one rule, as `wordlight eval` does, under the rules that the server was started with.
#[utoipa::path(post, path = "/eval", tag = "rules", request_body = EvalRequest,
    responses((status = 200, description = "The result and its arithmetic.", body = Answer)))]
async fn evaluate_rule(
    State(app): AppState,
    Json(request): Json<Box<RawValue>>,
) -> ApiResult<Json<Value>> {
    blocking(move || answer(app.rulebook.rules(), &request)).await
}

/// The default rules and content as commented TOML, as `wordlight rules export` writes them.
#[utoipa::path(get, path = "/rules/defaults", tag = "rules",
    responses((status = 200, description = "The TOML.", body = String, content_type = "text/plain")))]
async fn export_rules() -> String {
    eval::default_toml()
}

pub(super) fn answer(rules: &Ruleset, request: &RawValue) -> ApiResult<Json<Value>> {
    let answer = eval::answer(rules, request).map_err(ApiError::bad_input)?;
    answer.to_json().map(Json).map_err(ApiError::internal)
}
