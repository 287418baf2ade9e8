//! Gets an answer out of a server: finds the form of request that it takes, and retries.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use ureq::Body;
use wordlight_retry::{Deadline, Retries};

use super::ChatError;
use super::dialect::Dialect;
use super::endpoint::Endpoint;
use super::narration::Narration;
use super::prompt::Prompt;
use super::reply::Reply;

/// At temperature 0 a retry would only repeat a bad generation.
const RETRY_TEMPERATURE: f64 = 0.4;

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

    /// Once the player has read a part of the reply, there is no retry.
    pub fn stream(&self, prompt: &Prompt, on_text: impl FnMut(&str)) -> Result<String, ChatError> {
        let deadline = Deadline::after(self.timeout);
        let mut narration = Narration::new(self.thinks_unmarked.load(Ordering::Relaxed), on_text);
        loop {
            let body = self.retry(prompt, deadline, Ok)?;
            let reply = Reply::read(body, &self.endpoint, deadline, |so_far| {
                narration.advance(so_far)
            })?;
            let error = match reply.answer() {
                Ok(answer) => return Ok(narration.finish(answer)),
                Err(error) => error,
            };
            let has_more_room = error.is_out_of_tokens() && self.dialect().make_room();
            if !has_more_room || narration.has_begun() {
                return Err(error);
            }
        }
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
        let mut dialect = *self.dialect();
        let mut temperature = prompt.temperature;
        let mut retries = Retries::within(deadline);
        loop {
            let request = dialect.request(&self.model, prompt, temperature);
            let error = match self.endpoint.post(&request, deadline).and_then(&read) {
                Ok(answer) => {
                    // Only now, so that a 400 with some other cause does not cost the schema.
                    *self.dialect() = dialect;
                    return Ok(answer);
                }
                Err(error) => error,
            };
            if let Some(objection) = error.objection() {
                dialect = dialect.plainer(prompt, objection).ok_or(error)?;
                continue;
            }
            if error.is_out_of_tokens() && dialect.make_room() {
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

    fn dialect(&self) -> MutexGuard<'_, Dialect> {
        self.dialect.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
