//! A campaign as one file. An import replays the file's commands, and trusts no state in it.

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;
use utoipa_axum::routes;
use wordlight_game::Record;

use super::create::{checked_name, default_name, store_new};
use super::{Campaign, CampaignId};
use crate::api::body::File;
use crate::api::{ApiError, ApiResult, AppState, Json, Router, Upload, blocking};
use crate::app::App;
use crate::campaigns::{Beginning, CampaignError, Learner, Origin, read_record};
use crate::store::campaigns as table;
use crate::{json, limits};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(export_campaign))
        .routes(routes!(import_campaign))
}

/// What a file holds beside the game's own record.
#[derive(Serialize, Deserialize)]
struct Label {
    name: Option<String>,
    deck: Option<String>,
    deck_lang: Option<String>,
}

#[derive(Serialize)]
struct Export {
    #[serde(flatten)]
    label: Label,
    #[serde(flatten)]
    record: Record,
}

/// A campaign as a file, with its rules, its world and every command.
#[utoipa::path(
    get, path = "/campaigns/{id}/export", tag = "campaigns", params(CampaignId),
    responses((status = OK, description = "A file for the import route and `wordlight replay`.", body = Object)),
)]
async fn export_campaign(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<impl IntoResponse> {
    blocking(move || {
        let (save, commands) = app.store.read(|db| {
            Ok::<_, CampaignError>((app.campaigns.load(db, id)?, table::commands(db, id)?))
        })?;
        let label = Label {
            name: Some(save.heading.name),
            deck: Some(save.heading.deck),
            deck_lang: Some(save.heading.deck_lang),
        };
        let attachment = format!("attachment; filename=\"wordlight-campaign-{id}.json\"");
        Ok((
            [(header::CONTENT_DISPOSITION, attachment)],
            Json(Export {
                label,
                record: save.game.record(commands),
            }),
        )
            .into_response())
    })
    .await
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
    Query(Importer { profile }): Query<Importer>,
    headers: HeaderMap,
    Upload(bytes): Upload<{ limits::SAVE_BYTES }>,
) -> ApiResult<(StatusCode, Json<Campaign>)> {
    blocking(move || store_new(&app, replay(&app, &bytes, profile)?, &headers)).await
}

fn replay(app: &App, file: &[u8], profile: Option<i64>) -> ApiResult<Beginning> {
    let record = read_record(file).map_err(ApiError::bad_input)?;
    let label: Label = json::parse(file).map_err(ApiError::bad_input)?;
    let game = record.replay().map_err(ApiError::bad_input)?;
    let name = match label.name {
        Some(name) => checked_name(&name)?,
        None => default_name(&game.setup().mode, record.world.as_deref()),
    };
    let mut learner = app.store.read(|db| Learner::choose(db, profile, None))?;
    // The deck may not be on this machine. That is settled when the next hand is dealt.
    if let (Some(deck), Some(deck_lang)) = (label.deck, label.deck_lang) {
        learner = Learner {
            deck,
            deck_lang,
            ..learner
        };
    }
    let origin = Origin {
        rulebook: record.rulebook,
        world: record.world,
    };
    Ok(Beginning {
        name,
        learner,
        origin,
        game,
        commands: record.commands,
    })
}
