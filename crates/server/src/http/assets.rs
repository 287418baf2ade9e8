//! The page's files: embedded in a release, read from disk in a debug build.

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::error::{ApiError, ApiResult};

#[derive(rust_embed::Embed)]
#[folder = "../../web"]
#[exclude = "*.ts"]
struct Assets;

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> ApiResult<Response> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let file = Assets::get(name)
        .filter(|_| matches!(method, Method::GET | Method::HEAD))
        .ok_or_else(|| {
            ApiError::not_found(format_args!("There is no route {method} {}.", uri.path()))
        })?;
    let tag = format!("\"{}\"", hex::encode(file.metadata.sha256_hash()));
    if headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| *known == tag)
    {
        return Ok(StatusCode::NOT_MODIFIED.into_response());
    }
    let kind = file.metadata.mimetype().to_owned();
    Ok((
        [(header::CONTENT_TYPE, kind), (header::ETAG, tag)],
        file.data,
    )
        .into_response())
}
