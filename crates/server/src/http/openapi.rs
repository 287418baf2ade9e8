//! The API's description, made from the routes themselves.

use std::sync::Arc;

use axum::routing::get;
use utoipa::openapi::path::{HttpMethod, Operation, OperationBuilder, PathItem};
use utoipa::openapi::schema::{AnyOf, Schema};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, Response, ResponseBuilder};

use super::body::Json;
use super::error::ErrorBody;
use super::routes::Router;
use crate::app::App;

const PATH: &str = "/api/v1/openapi.json";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Wordlight",
        description = "The game, its rules, its action judge and its pronunciation scorer, on this machine."
    ),
    components(schemas(ErrorBody))
)]
struct Frame;

/// The given routes, and one more that describes them all.
pub fn describe(routes: Router) -> axum::Router<Arc<App>> {
    let (router, mut description) = Router::with_openapi(<Frame as utoipa::OpenApi>::openapi())
        .merge(routes)
        .split_for_parts();
    add_own_route(&mut description);
    // An encounter has every field of a group.
    let_variants_overlap(&mut description, "EvalOutcome");
    for operation in description.paths.paths.values_mut().flat_map(operations) {
        operation
            .responses
            .responses
            .insert("default".into(), failure().into());
    }
    let description = Arc::new(description);
    router.route(PATH, get(async move || Json(description)))
}

fn add_own_route(description: &mut OpenApi) {
    let operation = OperationBuilder::new()
        .operation_id(Some("describe_api"))
        .summary(Some("This description."))
        .response("200", Response::new("An OpenAPI document."));
    description
        .paths
        .add_path_operation(PATH, vec![HttpMethod::Get], operation);
}

/// utoipa describes an untagged enum with `oneOf`, which refuses a value that fits two variants.
fn let_variants_overlap(description: &mut OpenApi, name: &str) {
    let schema = (description.components.as_mut()).and_then(|all| all.schemas.get_mut(name));
    if let Some(RefOr::T(schema)) = schema
        && let Schema::OneOf(variants) = schema
    {
        let mut any = AnyOf::new();
        any.items = std::mem::take(&mut variants.items);
        any.description = variants.description.take();
        *schema = Schema::AnyOf(any);
    }
}

fn operations(item: &mut PathItem) -> impl Iterator<Item = &mut Operation> {
    [
        &mut item.get,
        &mut item.post,
        &mut item.put,
        &mut item.patch,
        &mut item.delete,
    ]
    .into_iter()
    .flatten()
}

fn failure() -> Response {
    ResponseBuilder::new()
        .description("A failure, which changed nothing.")
        .content(
            "application/json",
            Content::new(Some(Ref::from_schema_name("ErrorBody"))),
        )
        .build()
}
