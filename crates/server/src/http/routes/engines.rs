//! The judge and the scorer: their state, their limits, and the judge on its own.

use axum::extract::{Path, State};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;
use wordlight_judge::Case;

use super::{ApiError, ApiResult, AppState, Json, Router, blocking};
use crate::app::App;
use crate::engines::{EngineStatus, Verdict};
use crate::models::{Listing, Model};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(get_status))
        .routes(routes!(start_engines))
        .routes(routes!(get_language_support))
        .routes(routes!(judge_action))
}

/// Whether turns can be judged and scored.
#[derive(Serialize, ToSchema)]
struct Status {
    judge: EngineStatus,
    scorer: EngineStatus,
    /// False until a flag, a variable or the settings name a judge.
    judge_chosen: bool,
    models: Vec<Listing>,
}

fn status(app: &App) -> ApiResult<Json<Status>> {
    let settings = app.config.settings();
    let (judge, scorer) = app.engines.status();
    let models = Model::ALL.map(|model| {
        settings
            .shelf(model)
            .map(|shelf| Listing::new(model, &shelf))
    });
    let models = models
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(ApiError::internal)?;
    Ok(Json(Status {
        judge,
        scorer,
        judge_chosen: settings.judge.is_some(),
        models,
    }))
}

/// The state of the judge and the scorer, with any download's progress.
#[utoipa::path(get, path = "/status", tag = "models", responses((status = OK, description = "The state.", body = Status)))]
async fn get_status(State(app): AppState) -> ApiResult<Json<Status>> {
    blocking(move || status(&app)).await
}

/// Starts downloading and loading the chosen models, or tries again after a failure.
#[utoipa::path(post, path = "/engines/start", tag = "models", responses((status = OK, description = "The state.", body = Status)))]
async fn start_engines(State(app): AppState) -> ApiResult<Json<Status>> {
    blocking(move || {
        app.engines.start();
        status(&app)
    })
    .await
}

/// What the chosen judge and scorer lack in a language.
#[derive(Serialize, ToSchema)]
struct LanguageSupport {
    /// The judge is clearly worse in it than in English, or unmeasured.
    judge_weak: bool,
    /// It has tones, and the scorer does not hear them.
    tonal: bool,
    /// The scorer was calibrated against human raters in it.
    calibrated: bool,
}

/// What to warn a player of before they play in a language.
#[utoipa::path(
    get, path = "/languages/{tag}", tag = "models",
    params(("tag" = String, Path, description = "A BCP 47 tag.")),
    responses((status = OK, description = "The warnings.", body = LanguageSupport)),
)]
async fn get_language_support(
    State(app): AppState,
    Path(tag): Path<String>,
) -> Json<LanguageSupport> {
    let settings = app.config.settings();
    Json(LanguageSupport {
        judge_weak: settings
            .judge_size()
            .is_some_and(|size| size.is_weak_in(&tag)),
        tonal: !settings.uses_azure() && wordlight_speech::is_tonal(&tag),
        calibrated: settings.uses_azure() || wordlight_speech::is_calibrated(&tag),
    })
}

/// Judges a written action.
#[utoipa::path(
    post, path = "/judge", tag = "models", request_body = Case,
    responses((status = OK, description = "The judgement.", body = Verdict)),
)]
async fn judge_action(State(app): AppState, Json(case): Json<Case>) -> ApiResult<Json<Verdict>> {
    Ok(Json(app.engines.judge(case).await?))
}
