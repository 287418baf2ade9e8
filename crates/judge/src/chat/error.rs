//! Why a chat server gave no answer.

use std::time::Duration;

use wordlight_retry::{Deadline, Retry};

use crate::JudgeError;

/// A stream spends some hundreds of bytes on each token.
pub(super) const MAX_REPLY_BYTES: u64 = 2 << 20;

/// Why a chat server gave no answer. No message holds the key.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChatError {
    /// The case is at fault, and was not sent.
    #[error(transparent)]
    Case(#[from] JudgeError),
    /// The address cannot be used. It is not repeated, since it may hold a password.
    #[error(
        "the chat server's address must look like http://localhost:11434/v1, with no password or query"
    )]
    Address,
    /// The key cannot go in a header.
    #[error("the chat server's key holds a space or a character that no key has")]
    KeyFormat,
    /// No connection could be made.
    #[error("cannot reach the chat server at {url}: {cause}")]
    Unreachable {
        /// Where it was looked for.
        url: String,
        /// What went wrong.
        cause: String,
    },
    /// The time for the call ran out.
    #[error("the chat server timed out: it did not finish its answer in {} s", .0.as_secs_f32())]
    TimedOut(Duration),
    /// The connection or the stream ended early.
    #[error("the chat server broke off its answer")]
    Interrupted,
    /// The key is missing or wrong.
    #[error("the chat server refused the request (HTTP {0}): its key is missing or wrong")]
    Unauthorised(u16),
    /// The server knows the key and will not serve the request, perhaps for what it says.
    #[error("the chat server does not allow this request (HTTP 403): {0}")]
    Forbidden(String),
    /// The account has nothing left to spend.
    #[error("the chat server's account is out of credit: add some, or raise its spending limit")]
    NoCredit,
    /// The model, or a filter over it, would not answer.
    #[error("the chat server's model declined to answer: {0}")]
    Declined(String),
    /// The server is overloaded, or the key is over its rate limit.
    #[error("the chat server is overloaded or rate-limited (HTTP {status}): try again {}", when(*wait))]
    Overloaded {
        /// 429 or 503.
        status: u16,
        /// How long it asked to be left alone.
        wait: Option<Duration>,
    },
    /// There is no such model, or no chat service at the address.
    #[error("the chat server answered HTTP 404, so check its address and the model's name: {0}")]
    NotFound(String),
    /// Any other status but success.
    #[error("the chat server answered HTTP {status}: {message}")]
    Status {
        /// The HTTP status.
        status: u16,
        /// The server's own words, shortened.
        message: String,
    },
    /// The server began a successful reply, and put an error in it.
    #[error("the chat server reported an error: {0}")]
    Reported(String),
    /// The reply is larger than any real answer.
    #[error("the chat server's reply is larger than {} MiB", MAX_REPLY_BYTES >> 20)]
    TooLarge,
    /// The model reached its limit of tokens.
    #[error("the chat server's answer ran on, and was cut off at its length limit")]
    CutOff,
    /// The model spent its tokens on thought.
    #[error(
        "the chat server's model thought until its answer was cut off: turn thinking off on the server, or use a model that does not think"
    )]
    ThoughtTooLong,
    /// The answer is not what was asked for.
    #[error("the chat server's answer cannot be used: {0}")]
    BadAnswer(String),
}

impl ChatError {
    pub(super) fn bad_answer(fault: impl Into<String>) -> Self {
        Self::BadAnswer(fault.into())
    }

    /// Why a reply that had begun could not be read to its end.
    pub(super) fn unfinished(cause: impl Into<ureq::Error>, deadline: Deadline) -> Self {
        match cause.into() {
            ureq::Error::Timeout(_) => Self::TimedOut(deadline.allowed()),
            ureq::Error::BodyExceedsLimit(_) => Self::TooLarge,
            _ => Self::Interrupted,
        }
    }

    pub(super) fn retry(&self) -> Retry {
        match *self {
            Self::Interrupted | Self::Reported(_) => Retry::WithBackoff,
            Self::Overloaded { status, wait } => Retry::for_status(status, wait),
            Self::Status { status, .. } => Retry::for_status(status, None),
            _ if self.is_bad_generation() => Retry::After(Duration::ZERO),
            _ => Retry::Never,
        }
    }

    pub(super) fn is_out_of_tokens(&self) -> bool {
        matches!(self, Self::CutOff | Self::ThoughtTooLong)
    }

    pub(super) fn is_bad_generation(&self) -> bool {
        matches!(self, Self::CutOff | Self::BadAnswer(_))
    }

    /// The server's words, if it objects to the request itself.
    pub(super) fn objection(&self) -> Option<&str> {
        match self {
            Self::Status {
                status: 400 | 422,
                message,
            } => Some(message),
            _ => None,
        }
    }
}

fn when(wait: Option<Duration>) -> String {
    match wait {
        Some(wait) if !wait.is_zero() => format!("in {} s", wait.as_secs_f64().ceil()),
        _ => "shortly".to_owned(),
    }
}
