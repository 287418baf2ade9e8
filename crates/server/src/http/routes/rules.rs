//! The rules, for games in other engines.

use axum::extract::State;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa_axum::routes;

use super::Router;
use crate::blocking::blocking;
use crate::caller::Caller;
use crate::eval::{Answer, EvalRequest};
use crate::http::body::Json;
use crate::http::error::ApiResult;
use crate::http::extract::AppState;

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
    caller: Caller,
    Json(request): Json<Box<RawValue>>,
) -> ApiResult<Json<Value>> {
    Ok(Json(
        blocking(move || app.workshop.evaluate(caller, &request)).await?,
    ))
}

/// The default rules and content as commented TOML, as `wordlight rules export` writes them.
#[utoipa::path(get, path = "/rules/defaults", tag = "rules",
    responses((status = 200, description = "The TOML.", body = String, content_type = "text/plain")))]
async fn export_rules(State(app): AppState, caller: Caller) -> String {
    app.workshop.default_rules(caller)
}
