//! The HTTP server: the page, and the JSON API under `/api/v1`. Each topic is a module with a `router`.

mod assets;
mod body;
mod campaigns;
mod decks;
mod drill;
mod engines;
mod error;
mod guard;
mod hearing;
mod messages;
mod openapi;
mod profiles;
mod rules;
mod settings;
mod workshop;

use std::sync::Arc;

use axum::middleware;
use utoipa_axum::router::OpenApiRouter;

pub use self::body::{Json, Upload};
pub use self::error::{ApiError, ApiResult};
pub use self::hearing::Pronunciation;
use crate::app::App;

/// Routes that describe themselves.
type Router = OpenApiRouter<Arc<App>>;
/// The extractor of what requests share.
type AppState = axum::extract::State<Arc<App>>;

fn topics() -> Vec<Router> {
    vec![
        campaigns::router(),
        engines::router(),
        hearing::router(),
        messages::router(),
        settings::router(),
        decks::router(),
        drill::router(),
        profiles::router(),
        rules::router(),
        workshop::router(),
    ]
}

fn merged_topics() -> Router {
    topics().into_iter().fold(Router::new(), Router::merge)
}

/// Everything that the server answers.
pub fn router(app: Arc<App>) -> axum::Router {
    openapi::describe(Router::new().nest("/api/v1", merged_topics()))
        .fallback(assets::serve)
        .layer(middleware::from_fn(guard::refuse_foreign))
        .layer(middleware::map_response(error::as_json))
        .layer(middleware::map_response(guard::confine_page))
        .with_state(app)
}

/// Runs slow or blocking work, the store's included, off the async threads.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> ApiResult<T> + Send + 'static,
) -> ApiResult<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(ApiError::internal)?
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    #[test]
    fn no_route_is_left_out_of_the_description() {
        let (router, description) = super::merged_topics().split_for_parts();
        // A router lists its paths nowhere else.
        let listing = format!("{router:?}");
        let paths = listing.split('"').filter(|text| text.starts_with('/'));
        let routed: BTreeSet<_> = paths
            .filter(|path| *path != "/" && !path.contains("fallback"))
            .collect();
        assert_eq!(
            routed,
            description.paths.paths.keys().map(String::as_str).collect()
        );
    }

    #[test]
    fn no_two_topics_give_one_name_to_different_types() {
        let mut schemas = BTreeMap::new();
        let components = super::topics()
            .into_iter()
            .filter_map(|topic| topic.into_openapi().components);
        for (name, schema) in components.flat_map(|components| components.schemas) {
            assert!(
                *schemas.entry(name.clone()).or_insert(schema.clone()) == schema,
                "{name}"
            );
        }
    }
}
