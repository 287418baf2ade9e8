//! What routes read from the head of a request.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::language::UiLang;
use crate::app::App;
use crate::caller::Caller;

/// The use cases.
pub type AppState = State<Arc<App>>;

/// The server listens on loopback and refuses other sites, so whoever reaches it owns the machine.
impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, Infallible> {
        let reads = parts.extensions.get().map(|&UiLang(pack)| pack);
        Ok(Self::OWNER.reading(reads))
    }
}

/// The `Idempotency-Key` header.
pub struct RequestKey(pub Option<String>);

impl<S: Sync> FromRequestParts<S> for RequestKey {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let key = parts.headers.get("idempotency-key");
        Ok(Self(
            key.and_then(|key| key.to_str().ok()).map(String::from),
        ))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct CampaignId {
    /// The campaign's id.
    pub id: i64,
}
