//! The settings page's routes.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{ApiError, ApiResult, AppState, Json, Router, blocking};
use crate::app::App;
use crate::config::Settings;
use crate::engines::open::{AZURE_KEY, CHAT_KEY, key};

pub fn router() -> Router {
    Router::new().routes(routes!(get_settings, change_settings))
}

/// The settings in force. One that is null has its default.
#[derive(Serialize, ToSchema)]
struct SettingsInForce {
    #[serde(flatten)]
    settings: Settings,
    /// The file that keeps them.
    file: String,
    /// Whether `WORDLIGHT_CHAT_KEY` is set.
    chat_key_set: bool,
    /// Whether `WORDLIGHT_AZURE_KEY` is set.
    azure_key_set: bool,
}

fn in_force(app: &App) -> Json<SettingsInForce> {
    Json(SettingsInForce {
        settings: app.config.settings(),
        file: app.config.file().display().to_string(),
        chat_key_set: key(CHAT_KEY).is_some(),
        azure_key_set: key(AZURE_KEY).is_some(),
    })
}

/// The settings in force.
#[utoipa::path(get, path = "/settings", tag = "settings", responses((status = OK, description = "The settings.", body = SettingsInForce)))]
async fn get_settings(State(app): AppState) -> Json<SettingsInForce> {
    in_force(&app)
}

/// Saves the given settings and leaves the rest. `port` and `models_dir` apply from the next start.
#[utoipa::path(
    patch, path = "/settings", tag = "settings", request_body = Settings,
    responses((status = OK, description = "The settings.", body = SettingsInForce)),
)]
async fn change_settings(
    State(app): AppState,
    Json(changes): Json<Settings>,
) -> ApiResult<Json<SettingsInForce>> {
    blocking(move || {
        changes.check().map_err(ApiError::bad_input)?;
        app.config.change(changes).map_err(ApiError::internal)?;
        app.engines
            .follow(&app.config.settings())
            .map_err(ApiError::internal)?;
        Ok(in_force(&app))
    })
    .await
}
