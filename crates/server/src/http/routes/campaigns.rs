//! Starting, reading, moving and deleting campaigns and quick games.

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;
use wordlight_locale::view::Route;
use wordlight_world::{Chart, MAX_AZGAAR_BYTES};

use super::Router;
use crate::blocking::blocking;
use crate::caller::Caller;
use crate::http::body::{File, Json, Upload};
use crate::http::error::ApiResult;
use crate::http::extract::{AppState, CampaignId, RequestKey};
use crate::limits;
use crate::wire::campaigns::{
    Campaign, CampaignEntry, DeckChange, NewCampaign, SetupOptions, UploadedMap,
};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(get_setup))
        .routes(routes!(upload_map))
        .routes(routes!(list_campaigns, create_campaign))
        .routes(routes!(get_campaign, delete_campaign))
        .routes(routes!(change_campaign_deck))
        .routes(routes!(get_campaign_map))
        .routes(routes!(get_route))
        .routes(routes!(export_campaign))
        .routes(routes!(import_campaign))
}

/// The choices for a new game.
#[utoipa::path(get, path = "/setup", tag = "campaigns", responses((status = OK, description = "The choices.", body = SetupOptions)))]
async fn get_setup(State(app): AppState, caller: Caller) -> Json<SetupOptions> {
    Json(app.campaigns.setup_options(caller))
}

/// Reads a JSON "Full" export of Azgaar's Fantasy Map Generator. The last few are kept until the server stops.
#[utoipa::path(
    post, path = "/maps", tag = "campaigns",
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The map.", body = UploadedMap)),
)]
async fn upload_map(
    State(app): AppState,
    caller: Caller,
    Upload(file): Upload<MAX_AZGAAR_BYTES>,
) -> ApiResult<Json<UploadedMap>> {
    Ok(Json(
        blocking(move || app.campaigns.upload_map(caller, &file)).await?,
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Owner {
    /// The learner whose games to list; by default, every learner.
    profile: Option<i64>,
}

/// Every campaign and quick game, the last played first.
#[utoipa::path(get, path = "/campaigns", tag = "campaigns", params(Owner), responses((status = OK, description = "The list.", body = Vec<CampaignEntry>)))]
async fn list_campaigns(
    State(app): AppState,
    caller: Caller,
    Query(Owner { profile }): Query<Owner>,
) -> ApiResult<Json<Vec<CampaignEntry>>> {
    Ok(Json(
        blocking(move || app.campaigns.list(caller, profile)).await?,
    ))
}

/// Starts a campaign, a quick game or a daily run. Today's unfinished run with the same deck is taken up again.
#[utoipa::path(
    post, path = "/campaigns", tag = "campaigns", request_body = NewCampaign,
    params(("Idempotency-Key" = Option<String>, Header, description = "Requests with one key make one campaign.")),
    responses((status = CREATED, description = "The campaign.", body = Campaign)),
)]
async fn create_campaign(
    State(app): AppState,
    caller: Caller,
    RequestKey(key): RequestKey,
    Json(request): Json<NewCampaign>,
) -> ApiResult<(StatusCode, Json<Campaign>)> {
    let campaign = blocking(move || app.campaigns.create(caller, request, key.as_deref())).await?;
    Ok((StatusCode::CREATED, Json(campaign)))
}

/// A campaign as it stands.
#[utoipa::path(
    get, path = "/campaigns/{id}", tag = "campaigns", params(CampaignId),
    responses((status = OK, description = "The campaign.", body = Campaign)),
)]
async fn get_campaign(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<Json<Campaign>> {
    Ok(Json(blocking(move || app.campaigns.get(caller, id)).await?))
}

/// Deletes a campaign. Its learner keeps their progress.
#[utoipa::path(
    delete, path = "/campaigns/{id}", tag = "campaigns", params(CampaignId),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn delete_campaign(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<StatusCode> {
    blocking(move || app.campaigns.delete(caller, id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Changes a campaign's deck, from its next hand on. It costs no turn.
#[utoipa::path(
    put, path = "/campaigns/{id}/deck", tag = "campaigns", params(CampaignId), request_body = DeckChange,
    responses((status = OK, description = "The campaign.", body = Campaign)),
)]
async fn change_campaign_deck(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(DeckChange { deck }): Json<DeckChange>,
) -> ApiResult<Json<Campaign>> {
    Ok(Json(
        blocking(move || app.campaigns.change_deck(caller, id, &deck)).await?,
    ))
}

/// A campaign's map, which never changes.
#[utoipa::path(
    get, path = "/campaigns/{id}/map", tag = "campaigns", params(CampaignId),
    responses((status = OK, description = "The map.", body = Chart)),
)]
async fn get_campaign_map(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<Json<Chart>> {
    Ok(Json(blocking(move || app.campaigns.map(caller, id)).await?))
}

/// The way from the party to a cell, and the danger there.
#[utoipa::path(
    get, path = "/campaigns/{id}/route/{cell}", tag = "campaigns",
    params(("id" = i64, Path, description = "The campaign's id."), ("cell" = u32, Path, description = "The cell to reach.")),
    responses((status = OK, description = "The way.", body = Route)),
)]
async fn get_route(
    State(app): AppState,
    caller: Caller,
    Path((id, cell)): Path<(i64, u32)>,
) -> ApiResult<Json<Route>> {
    Ok(Json(
        blocking(move || app.campaigns.route(caller, id, cell)).await?,
    ))
}

/// A campaign as a file, with its rules, its world and every command.
#[utoipa::path(
    get, path = "/campaigns/{id}/export", tag = "campaigns", params(CampaignId),
    responses((status = OK, description = "A file for the import route and `wordlight replay`.", body = Object)),
)]
async fn export_campaign(
    State(app): AppState,
    caller: Caller,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<impl IntoResponse> {
    // A large world is slow to write out, too.
    let file =
        blocking(move || Ok(Json(app.campaigns.export(caller, id)?).into_response())).await?;
    let attachment = format!("attachment; filename=\"wordlight-campaign-{id}.json\"");
    Ok(([(header::CONTENT_DISPOSITION, attachment)], file))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Importer {
    /// The learner who takes it over; the first by default.
    profile: Option<i64>,
}

/// Adds an exported campaign beside those that are here.
#[utoipa::path(
    post, path = "/campaigns/import", tag = "campaigns",
    params(Importer, ("Idempotency-Key" = Option<String>, Header, description = "Requests with one key make one campaign.")),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = CREATED, description = "The campaign.", body = Campaign)),
)]
async fn import_campaign(
    State(app): AppState,
    caller: Caller,
    Query(Importer { profile }): Query<Importer>,
    RequestKey(key): RequestKey,
    Upload(file): Upload<{ limits::SAVE_BYTES }>,
) -> ApiResult<(StatusCode, Json<Campaign>)> {
    let campaign =
        blocking(move || app.campaigns.import(caller, &file, profile, key.as_deref())).await?;
    Ok((StatusCode::CREATED, Json(campaign)))
}
