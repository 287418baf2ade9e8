//! What the server sends back, and how it can go wrong in doing so.

use std::io::{self, Write};
use std::net::TcpStream;
use std::sync::{Arc, Barrier};

use serde_json::{Value, json};

/// One scripted reply.
#[derive(Debug, Clone, Default)]
pub struct Reply {
    head: String,
    body: String,
    stalls: bool,
    gate: Option<Arc<Barrier>>,
}

impl Reply {
    /// Any status, type and body.
    pub fn new(status: u16, content_type: &str, body: impl Into<String>) -> Self {
        Self {
            head: format!("HTTP/1.1 {status} Scripted\r\nConnection: close\r\n"),
            body: body.into(),
            ..Self::default()
        }
        .header("Content-Type", content_type)
    }

    /// A JSON body.
    pub fn json(status: u16, body: &Value) -> Self {
        Self::new(status, "application/json", body.to_string())
    }

    /// A failure, in the shape that OpenAI gives it.
    pub fn error(status: u16, message: &str) -> Self {
        Self::json(status, &json!({ "error": { "message": message } }))
    }

    /// A chat completion in which the model says `content`.
    pub fn completion(content: impl ToString) -> Self {
        let message = json!({ "role": "assistant", "content": content.to_string() });
        Self::json(
            200,
            &json!({ "choices": [{ "message": message, "finish_reason": "stop" }] }),
        )
    }

    /// A streamed chat completion, one event for each piece. [`Reply::finished`] ends it.
    pub fn stream(pieces: &[&str]) -> Self {
        let start = Self::new(200, "text/event-stream", ": keep-alive\n\n");
        pieces.iter().fold(start, |reply, piece| {
            reply.event(&json!({ "choices": [{ "delta": { "content": piece } }] }))
        })
    }

    /// The connection is closed without a byte.
    pub fn hang_up() -> Self {
        Self::default()
    }

    /// Adds an event to a stream.
    pub fn event(mut self, data: &Value) -> Self {
        self.body += &format!("data: {data}\r\n\r\n");
        self
    }

    /// Ends a stream properly, with this `finish_reason`.
    pub fn finished(self, reason: &str) -> Self {
        let mut reply =
            self.event(&json!({ "choices": [{ "delta": {}, "finish_reason": reason }] }));
        reply.body += "data: [DONE]\n\n";
        reply
    }

    /// Adds a header.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.head += &format!("{name}: {value}\r\n");
        self
    }

    /// After what it has, the server falls silent until the client gives up.
    pub fn stalling(mut self) -> Self {
        self.stalls = true;
        self
    }

    /// Nothing is sent until the test also waits at `gate`.
    pub fn held_by(mut self, gate: Arc<Barrier>) -> Self {
        self.gate = Some(gate);
        self
    }

    pub(crate) fn write(self, mut stream: TcpStream) -> io::Result<()> {
        if let Some(gate) = &self.gate {
            gate.wait();
        }
        if !self.head.is_empty() {
            stream.write_all(format!("{}\r\n{}", self.head, self.body).as_bytes())?;
        }
        if self.stalls {
            io::copy(&mut stream, &mut io::sink())?;
        }
        Ok(())
    }
}
