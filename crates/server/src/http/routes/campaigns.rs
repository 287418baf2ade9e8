//! Campaigns and quick games: reading them here, and making, moving and playing them below.

mod create;
mod narration;
mod transfer;
mod turns;

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;
use wordlight_game::{Route, Scene, Situation, View};
use wordlight_judge::{Case, Enemy, Hero};
use wordlight_speech::Phrase;
use wordlight_world::Chart;

use super::{ApiError, ApiResult, AppState, Json, Router, blocking};
use crate::app::App;
use crate::campaigns::{Save, Summary};
use crate::store::campaigns::{self as table, Heading};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(list_campaigns))
        .routes(routes!(get_campaign, delete_campaign))
        .routes(routes!(get_campaign_map))
        .routes(routes!(get_route))
        .merge(create::router())
        .merge(narration::router())
        .merge(transfer::router())
        .merge(turns::router())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct CampaignId {
    /// The campaign's id.
    id: i64,
}

/// A campaign, with all that its screen shows.
#[derive(Serialize, ToSchema)]
struct Campaign {
    #[serde(flatten)]
    heading: Heading,
    /// The language that its skirmishes are written in.
    lang: String,
    view: View,
}

impl Campaign {
    /// Shows a save, and has the models prepare for what its player will do next.
    fn show(app: &App, save: Save) -> Self {
        let view = save.game.view();
        match &view.scene {
            Scene::Skirmish(skirmish) => {
                let target = skirmish
                    .foes
                    .iter()
                    .position(|foe| foe.standing)
                    .unwrap_or_default();
                if let Ok(situation) = save.game.situation(target) {
                    app.engines.judge_ahead(case(situation, String::new()));
                }
            }
            Scene::Duel(duel) => {
                let cards = duel
                    .hand
                    .iter()
                    .filter_map(|card| save.game.card(card.id).ok());
                app.engines
                    .prepare_phrases(cards.map(|card| phrase(&save, &card.answer)).collect());
            }
            Scene::Map(_) | Scene::Finale { .. } => {}
        }
        Self {
            lang: save.game.setup().lang.clone(),
            heading: save.heading,
            view,
        }
    }
}

fn case(situation: Situation, action: String) -> Case {
    let Situation {
        lang,
        class,
        items,
        enemy,
        description,
        weak_to,
        immune_to,
        history,
    } = situation;
    Case {
        lang,
        hero: Hero { class, items },
        enemy: Enemy {
            name: enemy,
            description,
            weak_to,
            immune_to,
        },
        history,
        action,
    }
}

fn phrase(save: &Save, answer: &str) -> Phrase {
    Phrase {
        text: answer.to_owned(),
        lang: save.heading.deck_lang.clone(),
    }
}

/// Answers from a campaign as it stands, changing nothing.
async fn read<T: Send + 'static>(
    app: Arc<App>,
    id: i64,
    answer: impl FnOnce(&App, Save) -> ApiResult<T> + Send + 'static,
) -> ApiResult<Json<T>> {
    blocking(move || answer(&app, app.store.read(|db| app.campaigns.load(db, id))?).map(Json)).await
}

/// A campaign in a list.
#[derive(Serialize, ToSchema)]
struct CampaignEntry {
    #[serde(flatten)]
    heading: Heading,
    #[serde(flatten)]
    summary: Summary,
}

/// Every campaign and quick game, the last played first.
#[utoipa::path(get, path = "/campaigns", tag = "campaigns", responses((status = OK, description = "The list.", body = Vec<CampaignEntry>)))]
async fn list_campaigns(State(app): AppState) -> ApiResult<Json<Vec<CampaignEntry>>> {
    let rows = blocking(move || Ok(app.store.read(|db| table::list(db))?)).await?;
    Ok(Json(
        rows.into_iter()
            .map(|(heading, summary)| CampaignEntry { heading, summary })
            .collect(),
    ))
}

/// A campaign as it stands.
#[utoipa::path(
    get, path = "/campaigns/{id}", tag = "campaigns", params(CampaignId),
    responses((status = OK, description = "The campaign.", body = Campaign)),
)]
async fn get_campaign(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<Json<Campaign>> {
    read(app, id, |app, save| Ok(Campaign::show(app, save))).await
}

/// Deletes a campaign. Its learner keeps their progress.
#[utoipa::path(
    delete, path = "/campaigns/{id}", tag = "campaigns", params(CampaignId),
    responses((status = NO_CONTENT, description = "It is gone.")),
)]
async fn delete_campaign(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<StatusCode> {
    blocking(move || Ok(app.store.write(|db| app.campaigns.delete(db, id))?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A campaign's map, which never changes.
#[utoipa::path(
    get, path = "/campaigns/{id}/map", tag = "campaigns", params(CampaignId),
    responses((status = OK, description = "The map.", body = Chart)),
)]
async fn get_campaign_map(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
) -> ApiResult<Json<Chart>> {
    read(app, id, |_, Save { origin, .. }| {
        let world = origin
            .world
            .ok_or_else(|| ApiError::not_found("A quick game has no map."))?;
        Ok(world.chart(origin.rulebook.rules()))
    })
    .await
}

/// The way from the party to a cell, and the danger there.
#[utoipa::path(
    get, path = "/campaigns/{id}/route/{cell}", tag = "campaigns",
    params(("id" = i64, Path, description = "The campaign's id."), ("cell" = u32, Path, description = "The cell to reach.")),
    responses((status = OK, description = "The way.", body = Route)),
)]
async fn get_route(
    State(app): AppState,
    Path((id, cell)): Path<(i64, u32)>,
) -> ApiResult<Json<Route>> {
    read(app, id, move |_, save| Ok(save.game.route(cell)?)).await
}
