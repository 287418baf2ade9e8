//! Reads a completion, whole or streamed, and tells the model's answer from its thought.

use std::io::{BufRead, BufReader};

use serde_json::Value;
use ureq::Body;
use wordlight_retry::Deadline;

use super::ChatError;
use super::endpoint::Endpoint;
use super::error::MAX_REPLY_BYTES;

pub(super) const THINK_OPEN: &str = "<think>";
pub(super) const THINK_CLOSE: &str = "</think>";
/// Each brace may start a parse of all that follows it, so their number is bounded.
const MAX_BRACES_TRIED: usize = 200;

#[derive(Default)]
pub(super) struct Reply {
    content: String,
    reasoning: String,
    refusal: String,
    finish_reason: Option<String>,
}

impl Reply {
    /// `wants_more` is shown the content so far after each streamed piece, and may end the reading.
    pub fn read(
        body: Body,
        endpoint: &Endpoint,
        deadline: Deadline,
        wants_more: impl FnMut(&str) -> bool,
    ) -> Result<Self, ChatError> {
        let mut reply = Self::collect(body, endpoint, deadline, wants_more)?;
        reply.refusal = endpoint.quote(&reply.refusal);
        Ok(reply)
    }

    fn collect(
        body: Body,
        endpoint: &Endpoint,
        deadline: Deadline,
        mut wants_more: impl FnMut(&str) -> bool,
    ) -> Result<Self, ChatError> {
        let mut reply = Self::default();
        let is_stream = body.mime_type() == Some("text/event-stream");
        let body = body.into_with_config().limit(MAX_REPLY_BYTES);
        if !is_stream {
            let json = parse(
                &body
                    .read_to_vec()
                    .map_err(|e| ChatError::unfinished(e, deadline))?,
                endpoint,
            )?;
            let choice = json.pointer("/choices/0").ok_or_else(not_a_completion)?;
            reply.add(choice, "message");
            return Ok(reply);
        }
        for line in BufReader::new(body.reader()).split(b'\n') {
            let line = line.map_err(|e| ChatError::unfinished(e, deadline))?;
            match line.strip_prefix(b"data:").map(<[u8]>::trim_ascii) {
                None | Some(b"") => continue,
                Some(b"[DONE]") => return Ok(reply),
                Some(event) => reply.add(&parse(event, endpoint)?["choices"][0], "delta"),
            }
            if !wants_more(&reply.content) || reply.finish_reason.is_some() {
                return Ok(reply);
            }
        }
        Err(ChatError::Interrupted)
    }

    fn add(&mut self, choice: &Value, part: &str) {
        let text = |field: &str| choice[part][field].as_str().filter(|text| !text.is_empty());
        self.content.extend(text("content"));
        self.reasoning
            .extend(text("reasoning_content").or(text("reasoning")));
        self.refusal.extend(text("refusal"));
        let reason = choice["finish_reason"].as_str();
        self.finish_reason = reason
            .filter(|reason| !reason.is_empty())
            .map(str::to_owned);
    }

    pub fn thinks_unmarked(&self) -> bool {
        self.content.contains(THINK_CLOSE) && !self.content.contains(THINK_OPEN)
    }

    fn has_thought(&self) -> bool {
        !self.reasoning.is_empty() || without_thought(&self.content) != self.content.trim()
    }

    /// What the model said. Some servers file the whole of it under reasoning.
    pub fn answer(&self) -> Result<&str, ChatError> {
        match self.finish_reason.as_deref() {
            _ if !self.refusal.is_empty() => return Err(ChatError::Declined(self.refusal.clone())),
            Some("content_filter") => {
                return Err(ChatError::Declined(
                    "its content filter stopped the answer".into(),
                ));
            }
            Some("length") if self.has_thought() => return Err(ChatError::ThoughtTooLong),
            Some("length") => return Err(ChatError::CutOff),
            _ => {}
        }
        [&self.content, &self.reasoning]
            .into_iter()
            .map(|text| without_thought(text))
            .find(|text| !text.is_empty())
            .ok_or_else(|| ChatError::bad_answer("it is empty"))
    }

    /// The last object in the answer: before it may come prose, a code fence or a draft.
    pub fn json_object(&self) -> Result<Value, ChatError> {
        let mut rest = self.answer()?;
        // A correction may repeat a tag that the player typed. Inside the object it is only text.
        if let Ok(whole @ Value::Object(_)) = serde_json::from_str(&self.content) {
            return Ok(whole);
        }
        let mut last = None;
        for _ in 0..MAX_BRACES_TRIED {
            let Some(start) = rest.find('{') else { break };
            let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter();
            let mut length = 1;
            if let Some(Ok(object)) = values.next() {
                (last, length) = (Some(object), values.byte_offset());
            }
            rest = &rest[start + length..];
        }
        last.ok_or_else(|| ChatError::bad_answer("it holds no valid JSON object"))
    }
}

/// What follows the last closing tag, up to any thought that is still open.
pub(super) fn without_thought(text: &str) -> &str {
    let text = text
        .rsplit_once(THINK_CLOSE)
        .map_or(text, |(_, after)| after);
    text.split_once(THINK_OPEN)
        .map_or(text, |(before, _)| before)
        .trim()
}

fn parse(bytes: &[u8], endpoint: &Endpoint) -> Result<Value, ChatError> {
    let json: Value = serde_json::from_slice(bytes).map_err(|_| not_a_completion())?;
    match &json["error"] {
        Value::Null => Ok(json),
        error => Err(ChatError::Reported(endpoint.quote_error(error))),
    }
}

fn not_a_completion() -> ChatError {
    ChatError::bad_answer("it is not a chat completion in JSON, so check the server's address")
}
