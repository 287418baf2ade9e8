//! Learners, their progress, and the teacher's spreadsheet.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Router;
use crate::blocking::blocking;
use crate::caller::Caller;
use crate::http::body::{CsvDownload, Json};
use crate::http::error::ApiResult;
use crate::http::extract::AppState;
use crate::wire::daily::DailyStatus;
use crate::wire::learners::{Profile, ProfileName, Progress, RemovedCards};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(list_profiles, create_profile))
        .routes(routes!(rename_profile, remove_profile))
        .routes(routes!(get_progress))
        .routes(routes!(get_daily))
        .routes(routes!(list_removed_cards))
        .routes(routes!(export_progress))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ProgressQuery {
    /// By default, the deck that they last studied.
    deck: Option<String>,
    /// The learner's time zone in minutes east of UTC, which decides where a day ends.
    utc_offset: Option<i16>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DailyQuery {
    /// By default, the English starter deck, as for a new game.
    deck: Option<String>,
    /// The learner's time zone in minutes east of UTC, which decides where a day ends.
    utc_offset: Option<i16>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ReportQuery {
    /// By default, every learner.
    profile: Option<i64>,
}

/// Lists the learners.
#[utoipa::path(
    get, path = "/profiles", tag = "learners",
    responses((status = OK, description = "The learners.", body = Vec<Profile>)),
)]
async fn list_profiles(State(app): AppState, caller: Caller) -> ApiResult<Json<Vec<Profile>>> {
    Ok(Json(blocking(move || app.learners.list(caller)).await?))
}

/// Adds a learner.
#[utoipa::path(
    post, path = "/profiles", tag = "learners",
    request_body = ProfileName,
    responses((status = OK, description = "The learner.", body = Profile)),
)]
async fn create_profile(
    State(app): AppState,
    caller: Caller,
    Json(body): Json<ProfileName>,
) -> ApiResult<Json<Profile>> {
    Ok(Json(
        blocking(move || app.learners.create(caller, &body.name)).await?,
    ))
}

/// Renames a learner.
#[utoipa::path(
    put, path = "/profiles/{id}", tag = "learners", params(("id" = i64, Path)),
    request_body = ProfileName,
    responses((status = OK, description = "The learner.", body = Profile)),
)]
async fn rename_profile(
    State(app): AppState,
    caller: Caller,
    Path(id): Path<i64>,
    Json(body): Json<ProfileName>,
) -> ApiResult<Json<Profile>> {
    Ok(Json(
        blocking(move || app.learners.rename(caller, id, &body.name)).await?,
    ))
}

/// Removes a learner, with all their progress and their games.
#[utoipa::path(
    delete, path = "/profiles/{id}", tag = "learners", params(("id" = i64, Path)),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn remove_profile(
    State(app): AppState,
    caller: Caller,
    Path(id): Path<i64>,
) -> ApiResult<StatusCode> {
    blocking(move || app.learners.remove(caller, id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A learner's scores over time, what is due, and their weakest phrases, in one deck.
#[utoipa::path(
    get, path = "/profiles/{id}/progress", tag = "learners", params(("id" = i64, Path), ProgressQuery),
    responses((status = OK, description = "Their progress.", body = Progress)),
)]
async fn get_progress(
    State(app): AppState,
    caller: Caller,
    Path(id): Path<i64>,
    Query(query): Query<ProgressQuery>,
) -> ApiResult<Json<Progress>> {
    let utc_offset = i64::from(query.utc_offset.unwrap_or_default()) * 60;
    Ok(Json(
        blocking(move || app.practice.progress(caller, id, query.deck, utc_offset)).await?,
    ))
}

/// A learner's streak, and what today's daily run has for them in one deck.
#[utoipa::path(
    get, path = "/profiles/{id}/daily", tag = "learners", params(("id" = i64, Path), DailyQuery),
    responses((status = OK, description = "How they stand.", body = DailyStatus)),
)]
async fn get_daily(
    State(app): AppState,
    caller: Caller,
    Path(id): Path<i64>,
    Query(DailyQuery { deck, utc_offset }): Query<DailyQuery>,
) -> ApiResult<Json<DailyStatus>> {
    Ok(Json(
        blocking(move || app.campaigns.daily_status(caller, id, deck, utc_offset)).await?,
    ))
}

/// A learner's records of the cards that have been removed, alone or with their decks.
#[utoipa::path(
    get, path = "/profiles/{id}/removed-cards", tag = "learners", params(("id" = i64, Path)),
    responses((status = OK, description = "The records, by deck.", body = Vec<RemovedCards>)),
)]
async fn list_removed_cards(
    State(app): AppState,
    caller: Caller,
    Path(id): Path<i64>,
) -> ApiResult<Json<Vec<RemovedCards>>> {
    Ok(Json(
        blocking(move || app.learners.removed_cards(caller, id)).await?,
    ))
}

/// A spreadsheet with a row for each card that each learner has answered.
#[utoipa::path(
    get, path = "/progress.csv", tag = "learners", params(ReportQuery),
    responses((status = OK, description = "The file.", content_type = "text/csv", body = String)),
)]
async fn export_progress(
    State(app): AppState,
    caller: Caller,
    Query(query): Query<ReportQuery>,
) -> ApiResult<CsvDownload> {
    Ok(CsvDownload(
        blocking(move || app.learners.spreadsheet(caller, query.profile)).await?,
    ))
}
