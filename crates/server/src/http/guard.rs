//! Keeps other sites out of the server, and the page away from other sites.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::error::{ApiError, ApiResult};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; font-src 'self'; media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Refuses a `Host` that is not this machine, and an `Origin` that is not this server.
pub async fn refuse_foreign(request: Request, next: Next) -> ApiResult<Response> {
    match foreign_header(request.headers()) {
        None => Ok(next.run(request).await),
        Some(name) => Err(ApiError::new(
            StatusCode::FORBIDDEN,
            "forbidden",
            format_args!(
                "This {name} is refused: Wordlight answers only its own page and programs on this machine."
            ),
        )),
    }
}

fn foreign_header(headers: &HeaderMap) -> Option<&'static str> {
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok());
    let Some(host) = host.filter(|host| is_loopback(host)) else {
        return Some("Host");
    };
    let own_origin = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    origins
        .any(|origin| *origin != own_origin)
        .then_some("Origin")
}

fn is_loopback(host: &str) -> bool {
    !host.contains('@')
        && host.parse::<Authority>().is_ok_and(|authority| {
            ["127.0.0.1", "localhost", "[::1]"]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(authority.host()))
        })
}

/// Adds the headers under which a browser runs only our own scripts.
pub async fn confine_page(mut response: Response) -> Response {
    let rules = [
        ("content-security-policy", CONTENT_SECURITY_POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-cache"),
    ];
    for (name, value) in rules {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}
