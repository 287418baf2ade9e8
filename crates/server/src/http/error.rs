//! The one shape of every failure.

use std::fmt::Display;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rusqlite::ErrorCode;
use serde::Serialize;
use utoipa::ToSchema;
use wordlight_game::Refusal;

use crate::campaigns::CampaignError;
use crate::engines::EngineError;

pub type ApiResult<T> = Result<T, ApiError>;

/// A failure, as a message for people and a code for programs.
#[derive(Debug, thiserror::Error)]
#[error("{}", body.error)]
pub struct ApiError {
    status: StatusCode,
    body: ErrorBody,
}

/// What went wrong.
#[derive(Debug, Serialize, ToSchema)]
pub struct ErrorBody {
    /// The cause, in words for people.
    error: String,
    /// The kind of failure, such as `bad_input`, `stale` or `busy`.
    code: &'static str,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        let error = format!("{message:#}");
        Self {
            status,
            body: ErrorBody { error, code },
        }
    }

    pub fn bad_input(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_input", message)
    }

    pub fn not_found(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub fn internal(message: impl Display) -> Self {
        tracing::error!("{message:#}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }
}

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::new(
                StatusCode::INSUFFICIENT_STORAGE,
                "disk_full",
                format_args!(
                    "The disk is full or cannot be written ({error}). Earlier turns are safe: free some space and try again."
                ),
            ),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::internal(
                format_args!("The database is damaged ({error}). Run `wordlight doctor`."),
            ),
            _ if matches!(error, rusqlite::Error::FromSqlConversionFailure(..)) => Self::internal(
                format_args!("This save is damaged ({error}). It is left as it is."),
            ),
            _ => Self::internal(error),
        }
    }
}

impl From<EngineError> for ApiError {
    fn from(error: EngineError) -> Self {
        let (status, code) = match error {
            EngineError::BadInput(_) => return Self::bad_input(error),
            EngineError::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            EngineError::NotReady(_) => (StatusCode::SERVICE_UNAVAILABLE, "model_not_ready"),
            EngineError::Failed(_) => (StatusCode::SERVICE_UNAVAILABLE, "model_failed"),
            EngineError::Chat(_) => (StatusCode::BAD_GATEWAY, "chat_failed"),
            EngineError::Azure(_) => (StatusCode::BAD_GATEWAY, "azure_failed"),
        };
        Self::new(status, code, error)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::BAD_REQUEST, refusal.code(), refusal)
    }
}

impl From<CampaignError> for ApiError {
    fn from(error: CampaignError) -> Self {
        match error {
            CampaignError::NotFound(_) => Self::not_found(error),
            CampaignError::Stale(_) => Self::new(StatusCode::CONFLICT, "stale", error),
            CampaignError::Refused(refusal) => refusal.into(),
            CampaignError::Study(error) => error.into(),
            CampaignError::Store(error) => error.into(),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, axum::Json(self.body)).into_response();
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, HeaderValue::from(1));
        }
        response
    }
}

/// Gives the framework's own plain-text refusals the shape of ours.
pub async fn as_json(response: Response) -> Response {
    let status = response.status();
    let is_json = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind == "application/json");
    if is_json || !status.is_client_error() {
        return response;
    }
    let text = axum::body::to_bytes(response.into_body(), crate::limits::JSON_BODY_BYTES).await;
    let message = match &text {
        Ok(text) if !text.is_empty() => String::from_utf8_lossy(text),
        _ => status.canonical_reason().unwrap_or_default().into(),
    };
    ApiError::new(status, "bad_input", message).into_response()
}
