//! Gets an answer out of a server: finds the form of request that it takes, and retries.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Body;
use wordlight_retry::{Deadline, Retries};

use super::ChatError;
use super::endpoint::Endpoint;
use super::narration::Narration;
use super::prompt::Prompt;
use super::reply::Reply;

/// At temperature 0 a retry would only repeat a bad generation.
const RETRY_TEMPERATURE: f64 = 0.4;
const SAMPLING_FIELDS: [&str; 2] = ["temperature", "max_tokens"];

/// How JSON is asked for, from the strictest way to the one that every server takes.
#[derive(Clone, Copy, Default, PartialEq)]
enum Format {
    #[default]
    Schema,
    Object,
    InWords,
}

/// The form of request that a server takes.
#[derive(Clone, Copy, Default)]
struct Dialect {
    format: Format,
    /// OpenAI's reasoning models refuse the sampling fields.
    omits_sampling: bool,
}

impl Dialect {
    /// The form to try after the server has objected to this one.
    fn plainer(mut self, prompt: &Prompt, objection: &str) -> Option<Self> {
        if !self.omits_sampling && SAMPLING_FIELDS.iter().any(|f| objection.contains(f)) {
            self.omits_sampling = true;
            return Some(self);
        }
        self.format = match (&prompt.schema, self.format) {
            (None, _) | (_, Format::InWords) => return None,
            (_, Format::Schema) => Format::Object,
            (_, Format::Object) => Format::InWords,
        };
        Some(self)
    }
}

pub(super) struct Client {
    endpoint: Endpoint,
    model: String,
    pub timeout: Duration,
    dialect: Mutex<Dialect>,
    /// Whether the model's last answer began with thought that only a closing tag marked.
    thinks_unmarked: AtomicBool,
}

impl Client {
    pub fn new(endpoint: Endpoint, model: &str, timeout: Duration) -> Self {
        Self {
            endpoint,
            model: model.trim().to_owned(),
            timeout,
            dialect: Mutex::default(),
            thinks_unmarked: AtomicBool::new(false),
        }
    }

    /// Asks for a JSON object until `read` accepts one.
    pub fn ask<T>(
        &self,
        prompt: &Prompt,
        read: impl Fn(&Value) -> Result<T, ChatError>,
    ) -> Result<T, ChatError> {
        let deadline = Deadline::after(self.timeout);
        self.retry(prompt, deadline, |body| {
            let reply = Reply::read(body, &self.endpoint, deadline, |_| true)?;
            let object = reply.json_object()?;
            self.thinks_unmarked
                .store(reply.thinks_unmarked(), Ordering::Relaxed);
            read(&object)
        })
    }

    /// Once the reply has begun there is no retry, since the player has read a part of it.
    pub fn stream(&self, prompt: &Prompt, on_text: impl FnMut(&str)) -> Result<String, ChatError> {
        let deadline = Deadline::after(self.timeout);
        let body = self.retry(prompt, deadline, Ok)?;
        let mut narration = Narration::new(self.thinks_unmarked.load(Ordering::Relaxed), on_text);
        let reply = Reply::read(body, &self.endpoint, deadline, |so_far| {
            narration.advance(so_far)
        })?;
        Ok(narration.finish(reply.answer()?))
    }

    /// Succeeds if the server sends a completion of any kind.
    pub fn ping(&self, prompt: &Prompt) -> Result<(), ChatError> {
        let deadline = Deadline::after(self.timeout);
        self.retry(prompt, deadline, |body| {
            Reply::read(body, &self.endpoint, deadline, |_| true).map(drop)
        })
    }

    fn retry<T>(
        &self,
        prompt: &Prompt,
        deadline: Deadline,
        read: impl Fn(Body) -> Result<T, ChatError>,
    ) -> Result<T, ChatError> {
        let remembered = || self.dialect.lock().unwrap_or_else(PoisonError::into_inner);
        let mut dialect = *remembered();
        let mut temperature = prompt.temperature;
        let mut retries = Retries::within(deadline);
        loop {
            let request = self.request(prompt, dialect, temperature);
            let error = match self.endpoint.post(&request, deadline).and_then(&read) {
                Ok(answer) => {
                    // Only now, so that a 400 with some other cause does not cost the schema.
                    *remembered() = dialect;
                    return Ok(answer);
                }
                Err(error) => error,
            };
            if let Some(objection) = error.objection() {
                dialect = dialect.plainer(prompt, objection).ok_or(error)?;
                continue;
            }
            if error.is_bad_generation() {
                temperature = temperature.max(RETRY_TEMPERATURE);
            }
            if !retries.wait(error.retry()) {
                return Err(error);
            }
        }
    }

    fn request(&self, prompt: &Prompt, dialect: Dialect, temperature: f64) -> Value {
        let mut request = json!({
            "model": self.model,
            "messages": [
                { "role": "system", "content": prompt.instructions },
                { "role": "user", "content": prompt.data },
            ],
            "stream": prompt.streams,
        });
        if !dialect.omits_sampling {
            request["temperature"] = temperature.into();
            request["max_tokens"] = prompt.max_tokens.into();
        }
        match (&prompt.schema, dialect.format) {
            (Some(schema), Format::Schema) => {
                request["response_format"] = json!({
                    "type": "json_schema",
                    "json_schema": { "name": "answer", "strict": true, "schema": schema },
                });
            }
            (Some(_), Format::Object) => {
                request["response_format"] = json!({ "type": "json_object" });
            }
            _ => {}
        }
        request
    }
}
