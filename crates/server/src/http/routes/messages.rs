//! The page's own words.

use utoipa_axum::routes;
use wordlight_locale::PageMessages;

use super::Router;
use crate::http::body::Json;

pub fn router() -> Router {
    Router::new().routes(routes!(get_messages))
}

/// The page's messages, in the language that suits the browser best.
#[utoipa::path(get, path = "/messages", tag = "settings", responses((status = OK, description = "The messages.", body = PageMessages)))]
async fn get_messages() -> Json<PageMessages> {
    Json(wordlight_locale::Pack::english().page_messages())
}
