//! The settings page's routes.

use axum::extract::State;
use utoipa_axum::routes;

use super::Router;
use crate::blocking::blocking;
use crate::caller::Caller;
use crate::http::body::Json;
use crate::http::error::ApiResult;
use crate::http::extract::AppState;
use crate::settings::Settings;
use crate::wire::settings::{ServiceFaults, SettingsInForce};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(get_settings, change_settings))
        .routes(routes!(check_settings))
}

/// The settings in force.
#[utoipa::path(get, path = "/settings", tag = "settings", responses((status = OK, description = "The settings.", body = SettingsInForce)))]
async fn get_settings(State(app): AppState, caller: Caller) -> ApiResult<Json<SettingsInForce>> {
    Ok(Json(
        blocking(move || app.configuration.settings(caller)).await?,
    ))
}

/// Saves the given settings and leaves the rest. `port` and `models_dir` apply from the next start.
#[utoipa::path(
    patch, path = "/settings", tag = "settings", request_body = Settings,
    responses((status = OK, description = "The settings.", body = SettingsInForce)),
)]
async fn change_settings(
    State(app): AppState,
    caller: Caller,
    Json(changes): Json<Settings>,
) -> ApiResult<Json<SettingsInForce>> {
    Ok(Json(
        blocking(move || app.configuration.change_settings(caller, changes)).await?,
    ))
}

/// Makes one small request of the chat server and of Azure, if the given changes would use them. Nothing is saved.
#[utoipa::path(
    post, path = "/settings/check", tag = "settings", request_body = Settings,
    responses((status = OK, description = "What failed.", body = ServiceFaults)),
)]
async fn check_settings(
    State(app): AppState,
    caller: Caller,
    Json(changes): Json<Settings>,
) -> ApiResult<Json<ServiceFaults>> {
    Ok(Json(
        blocking(move || app.configuration.check_settings(caller, changes)).await?,
    ))
}
