//! The page's own words.

use axum::Extension;
use axum::http::HeaderMap;
use utoipa_axum::routes;
use wordlight_locale::{Pack, PageMessages};

use super::Router;
use crate::http::body::Json;
use crate::http::language::{UiLang, accepted_languages};

pub fn router() -> Router {
    Router::new().routes(routes!(get_messages))
}

/// The page's messages, in the language of `ui_lang`, or else in the one that suits the browser best.
#[utoipa::path(get, path = "/messages", tag = "settings", responses((status = OK, description = "The messages.", body = PageMessages)))]
async fn get_messages(asked: Option<Extension<UiLang>>, headers: HeaderMap) -> Json<PageMessages> {
    let pack = match asked {
        Some(Extension(UiLang(pack))) => pack,
        None => Pack::for_languages(accepted_languages(&headers)),
    };
    Json(pack.page_messages())
}
