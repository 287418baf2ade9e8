//! One HTTP exchange with the server. Only this file sees the key.

use std::io::ErrorKind;
use std::net::IpAddr;

use serde_json::Value;
use ureq::http::{Response, Uri};
use ureq::{Agent, Body, Error, Timeout};
use wordlight_retry::{Deadline, retry_after};

use super::ChatError;
use super::answer::one_line;

const ROUTE: &str = "/chat/completions";
const MAX_COMPLAINT_BYTES: u64 = 64 << 10;
const MAX_QUOTED_CHARS: usize = 300;
/// Groq's code for a generation that missed the schema. It comes as a 400, but is no objection.
const FAILED_GENERATION: &str = "json_validate_failed";
/// Its words when that generation ran out of tokens.
const OUT_OF_TOKENS: &str = "max completion tokens reached";
/// OpenAI's code for an empty account. It comes as a 429, but no pause helps.
const NO_CREDIT: &str = "insufficient_quota";
/// Servers that mask a key still show about this many characters at each end.
const SHOWN_KEY_CHARS: usize = 4;

pub(super) struct Endpoint {
    agent: Agent,
    url: String,
    is_local: bool,
    key: Option<String>,
}

impl Endpoint {
    pub fn new(agent: Agent, address: &str, key: Option<String>) -> Result<Self, ChatError> {
        let key = key.map(|key| key.trim().to_owned());
        let key = key.filter(|key| !key.is_empty());
        if key
            .iter()
            .flat_map(|key| key.chars())
            .any(|c| !c.is_ascii_graphic())
        {
            return Err(ChatError::KeyFormat);
        }
        let uri: Uri = address.trim().parse().map_err(|_| ChatError::Address)?;
        Ok(Self {
            agent,
            url: completions_url(&uri).ok_or(ChatError::Address)?,
            is_local: uri.host().is_some_and(is_loopback),
            key,
        })
    }

    /// Sends `request`, and returns the unread body of a successful reply.
    pub fn post(&self, request: &Value, deadline: Deadline) -> Result<Body, ChatError> {
        let mut post = self.agent.post(&self.url);
        if let Some(key) = &self.key {
            post = post.header("Authorization", format!("Bearer {key}"));
        }
        let mut config = post
            .config()
            .http_status_as_error(false)
            // The player's text goes to the address that they gave, and to no other.
            .max_redirects(0)
            .timeout_global(Some(deadline.left()));
        if self.is_local {
            config = config.proxy(None);
        }
        match config.build().send_json(request) {
            Ok(response) if response.status().is_success() => Ok(response.into_body()),
            Ok(response) => Err(self.refusal(response)),
            Err(error) if was_connected(&error) => Err(ChatError::unfinished(error, deadline)),
            Err(error) => Err(ChatError::Unreachable {
                url: self.url.clone(),
                cause: self.quote(&error.to_string()),
            }),
        }
    }

    /// The words of an `error` field, fit to show.
    pub fn quote_error(&self, error: &Value) -> String {
        match error.as_str().or(error["message"].as_str()) {
            Some(message) => self.quote(message),
            None => self.quote(&error.to_string()),
        }
    }

    /// The server's words on one line, without the key.
    pub fn quote(&self, text: &str) -> String {
        let hidden = self.key.as_ref().map(|key| text.replace(key, "[key]"));
        one_line(hidden.as_deref().unwrap_or(text), MAX_QUOTED_CHARS)
    }

    fn hide_masked_key(&self, message: &str) -> String {
        let ends = self.key.iter().flat_map(|key| {
            let shown = key.len().min(SHOWN_KEY_CHARS);
            [&key[..shown], &key[key.len() - shown..]]
        });
        let words = message.split(' ').map(|word| {
            if ends.clone().any(|end| word.contains(end)) {
                "[key]"
            } else {
                word
            }
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn refusal(&self, mut response: Response<Body>) -> ChatError {
        let status = response.status().as_u16();
        let body = response.body_mut().with_config().limit(MAX_COMPLAINT_BYTES);
        let body = body.read_to_string().unwrap_or_default();
        let message = match serde_json::from_str::<Value>(&body) {
            Ok(json) => self.quote_error(json.get("error").unwrap_or(&json)),
            Err(_) if response.body().mime_type() == Some("text/plain") => self.quote(&body),
            Err(_) => response
                .status()
                .canonical_reason()
                .unwrap_or("no reason given")
                .into(),
        };
        match status {
            // Not quoted, because some servers repeat a part of the key.
            401 => ChatError::Unauthorised(status),
            403 => ChatError::Forbidden(self.hide_masked_key(&message)),
            429 if body.contains(NO_CREDIT) => ChatError::NoCredit,
            404 => ChatError::NotFound(message),
            429 | 503 => ChatError::Overloaded {
                status,
                wait: retry_after(response.headers()),
            },
            400 if body.contains(OUT_OF_TOKENS) => ChatError::CutOff,
            400 if body.contains(FAILED_GENERATION) => {
                ChatError::bad_answer("the model did not write valid JSON")
            }
            _ => ChatError::Status { status, message },
        }
    }
}

/// Takes a bare host, a base such as `/openai/v1`, or the whole route.
fn completions_url(uri: &Uri) -> Option<String> {
    let scheme = uri
        .scheme_str()
        .filter(|s| matches!(*s, "http" | "https"))?;
    let authority = uri.authority()?.as_str();
    let base = match uri.path().trim_end_matches('/') {
        "" => "/v1",
        path => path.trim_end_matches(ROUTE),
    };
    let may_hold_secret = authority.contains('@') || uri.query().is_some();
    (!may_hold_secret).then(|| format!("{scheme}://{authority}{base}{ROUTE}"))
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback())
}

fn was_connected(error: &Error) -> bool {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    match error {
        Error::Timeout(stage) => !matches!(stage, Timeout::Resolve | Timeout::Connect),
        Error::Io(cause) => [
            BrokenPipe,
            ConnectionAborted,
            ConnectionReset,
            UnexpectedEof,
        ]
        .contains(&cause.kind()),
        _ => false,
    }
}
