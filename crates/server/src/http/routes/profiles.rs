//! Learners, their progress, and the teacher's spreadsheet.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::decks::csv_download;
use super::{ApiResult, AppState, Json, Router, blocking};
use crate::store::profiles::{self, Profile};
use crate::store::progress::{self, Progress};
use crate::store::{self, class_report};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(list_profiles, create_profile))
        .routes(routes!(rename_profile, remove_profile))
        .routes(routes!(get_progress))
        .routes(routes!(export_progress))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProfileName {
    name: String,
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
struct ReportQuery {
    /// By default, every learner.
    profile: Option<i64>,
}

/// Lists the learners.
#[utoipa::path(
    get, path = "/profiles", tag = "learners",
    responses((status = OK, description = "The learners.", body = Vec<Profile>)),
)]
async fn list_profiles(State(app): AppState) -> ApiResult<Json<Vec<Profile>>> {
    blocking(move || Ok(Json(app.store.read(|db| profiles::list(db))?))).await
}

/// Adds a learner.
#[utoipa::path(
    post, path = "/profiles", tag = "learners",
    request_body = ProfileName,
    responses((status = OK, description = "The learner.", body = Profile)),
)]
async fn create_profile(
    State(app): AppState,
    Json(body): Json<ProfileName>,
) -> ApiResult<Json<Profile>> {
    blocking(move || {
        Ok(Json(
            app.store.write(|db| profiles::create(db, &body.name))?,
        ))
    })
    .await
}

/// Renames a learner.
#[utoipa::path(
    put, path = "/profiles/{id}", tag = "learners", params(("id" = i64, Path)),
    request_body = ProfileName,
    responses((status = OK, description = "The learner.", body = Profile)),
)]
async fn rename_profile(
    State(app): AppState,
    Path(id): Path<i64>,
    Json(body): Json<ProfileName>,
) -> ApiResult<Json<Profile>> {
    blocking(move || {
        Ok(Json(
            app.store.write(|db| profiles::rename(db, id, &body.name))?,
        ))
    })
    .await
}

/// Removes a learner, with all their progress.
#[utoipa::path(
    delete, path = "/profiles/{id}", tag = "learners", params(("id" = i64, Path)),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn remove_profile(State(app): AppState, Path(id): Path<i64>) -> ApiResult<StatusCode> {
    blocking(move || Ok(app.store.write(|db| profiles::remove(db, id))?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A learner's scores over time, what is due, and their weakest phrases, in one deck.
#[utoipa::path(
    get, path = "/profiles/{id}/progress", tag = "learners", params(("id" = i64, Path), ProgressQuery),
    responses((status = OK, description = "Their progress.", body = Progress)),
)]
async fn get_progress(
    State(app): AppState,
    Path(id): Path<i64>,
    Query(query): Query<ProgressQuery>,
) -> ApiResult<Json<Progress>> {
    let utc_offset = i64::from(query.utc_offset.unwrap_or_default()) * 60;
    blocking(move || {
        app.store.read(|db| {
            let deck = progress::chosen_deck(db, id, query.deck)?;
            Ok(Json(progress::of(db, id, deck, store::now(), utc_offset)?))
        })
    })
    .await
}

/// A spreadsheet with a row for each phrase that each learner has met.
#[utoipa::path(
    get, path = "/progress.csv", tag = "learners", params(ReportQuery),
    responses((status = OK, description = "The file.", content_type = "text/csv", body = String)),
)]
async fn export_progress(
    State(app): AppState,
    Query(query): Query<ReportQuery>,
) -> ApiResult<Response> {
    blocking(move || {
        let rows = app.store.read(|db| -> ApiResult<_> {
            let learners = match query.profile {
                Some(id) => vec![profiles::get(db, id)?],
                None => profiles::list(db)?,
            };
            Ok(class_report::rows(db, &learners, store::now())?)
        })?;
        csv_download(wordlight_decks::spreadsheet_csv(class_report::HEADER, rows))
    })
    .await
}
