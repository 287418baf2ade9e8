//! Why Azure gave no score.

use std::time::Duration;

use wordlight_retry::Retry;

/// Why Azure gave no score. No message holds the key.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AzureError {
    /// The endpoint cannot be used. It is not repeated, since it may hold a secret.
    #[error(
        "the Azure endpoint must look like https://westeurope.stt.speech.microsoft.com, with no password or query"
    )]
    Endpoint,
    /// The key cannot go in a header.
    #[error("the Azure key is empty, or holds a character that no key has")]
    KeyFormat,
    /// There is nothing to score the recording against.
    #[error("`text` has no words to say")]
    EmptyPhrase,
    /// The recording could not be made into WAV.
    #[error("cannot prepare the recording for Azure: {0}")]
    Encoding(String),
    /// No connection could be made, or it broke.
    #[error("cannot reach Azure at {url}: {cause}")]
    Connection {
        /// Where it was looked for.
        url: String,
        /// What went wrong.
        cause: String,
    },
    /// The time for the call ran out.
    #[error("Azure timed out: it did not answer in {} s", .0.as_secs_f32())]
    TimedOut(Duration),
    /// The key is wrong, belongs to another region, or has used up its quota.
    #[error(
        "Azure refused the key (HTTP {0}): check the key, its quota, and the endpoint's region"
    )]
    Unauthorised(u16),
    /// Azure does not take the request, which most often means the language.
    #[error("Azure rejected the request (HTTP 400): it may not assess the language {locale:?}")]
    Rejected {
        /// The language as Azure was told it.
        locale: String,
    },
    /// There is no speech service at the endpoint.
    #[error(
        "Azure has no speech service at this endpoint (HTTP 404): use https://REGION.stt.speech.microsoft.com"
    )]
    NotFound,
    /// The key is over its rate limit.
    #[error("Azure is getting too many requests with this key (HTTP 429): try again later")]
    Throttled {
        /// How long it asked to be left alone.
        wait: Option<Duration>,
    },
    /// Any other status but success.
    #[error("Azure failed to answer (HTTP {0})")]
    Status(u16),
    /// Azure took the recording, and its recogniser failed.
    #[error("Azure reported an error of its own while it listened to the recording")]
    Recognition,
    /// The reply is not an assessment.
    #[error("Azure's reply cannot be used: {0}")]
    BadReply(&'static str),
}

impl AzureError {
    pub(super) fn retry(&self) -> Retry {
        match *self {
            Self::Connection { .. } | Self::Recognition => Retry::WithBackoff,
            Self::Throttled { wait } => Retry::for_status(429, wait),
            Self::Status(status) => Retry::for_status(status, None),
            _ => Retry::Never,
        }
    }
}
