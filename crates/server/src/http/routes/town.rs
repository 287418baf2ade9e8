//! Errands in a town.

use axum::extract::{Path, Query, State};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Router;
use crate::caller::Caller;
use crate::http::body::{File, Json, Recording, Upload};
use crate::http::error::ApiResult;
use crate::http::extract::{AppState, CampaignId};
use crate::wire::town::ErrandTurn;
use crate::wire::turns::PlayedTurn;

pub fn router() -> Router {
    Router::new()
        .routes(routes!(run_errand))
        .routes(routes!(speak_reply))
}

/// Takes a step in the chapter's conversation, or pays the smith or the pedlar.
#[utoipa::path(
    post, path = "/campaigns/{id}/errand", tag = "turns", params(CampaignId), request_body = ErrandTurn,
    responses((status = OK, description = "The turn.", body = PlayedTurn)),
)]
async fn run_errand(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(turn): Json<ErrandTurn>,
) -> ApiResult<Json<PlayedTurn>> {
    Ok(Json(app.campaigns.run_errand(caller, id, turn).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct SpokenReply {
    /// The campaign's `turn` as last seen.
    turn: u32,
}

/// Has a recording of a conversation's chosen reply scored, and plays it. The recording is not kept.
#[utoipa::path(
    post, path = "/campaigns/{id}/say", tag = "turns", params(CampaignId, SpokenReply),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The turn.", body = PlayedTurn)),
)]
async fn speak_reply(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
    Query(SpokenReply { turn }): Query<SpokenReply>,
    Upload(audio): Recording,
) -> ApiResult<Json<PlayedTurn>> {
    Ok(Json(
        app.campaigns.speak_reply(caller, id, turn, audio).await?,
    ))
}
