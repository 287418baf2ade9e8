//! The form of request that a server takes, and how it is found from the server's objections.

use serde_json::{Value, json};

use super::prompt::Prompt;

/// Room for a model that thinks first. With the prompt, it fits Ollama's default 4,096 tokens.
const ROOMY_TOKENS: u32 = 2_048;
/// Thought only slows a turn. Some models cannot do without it, and some servers refuse the field.
const EFFORTS: [&str; 2] = ["none", "low"];

const ABOUT_SAMPLING: &[&str] = &["temperature", "max_tokens"];
const ABOUT_EFFORT: &[&str] = &["reasoning_effort", "reasoning effort", "think"];
const ABOUT_FORMAT: &[&str] = &["format", "schema", "json"];

/// How JSON is asked for, from the strictest way to the one that every server takes.
#[derive(Clone, Copy, Default, PartialEq)]
enum Format {
    #[default]
    Schema,
    Object,
    InWords,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    format: Format,
    /// OpenAI's reasoning models refuse the sampling fields.
    omits_sampling: bool,
    /// How many of [`EFFORTS`] the server has refused.
    refused_efforts: usize,
    /// Only for a model that has run out of tokens: Groq counts what is asked for, used or not.
    is_roomy: bool,
}

impl Dialect {
    /// The form to try after the server has objected to this one.
    pub fn plainer(mut self, prompt: &Prompt, objection: &str) -> Option<Self> {
        let objection = objection.to_lowercase();
        let is_about = |words: &[&str]| words.iter().any(|word| objection.contains(word));
        if !self.omits_sampling && is_about(ABOUT_SAMPLING) {
            self.omits_sampling = true;
        } else if self.effort().is_some() && is_about(ABOUT_EFFORT) {
            self.refused_efforts += 1;
        } else if self.effort().is_some() && !is_about(ABOUT_FORMAT) {
            self.refused_efforts = EFFORTS.len();
        } else {
            self.format = match (&prompt.schema, self.format) {
                (Some(_), Format::Schema) => Format::Object,
                (Some(_), Format::Object) => Format::InWords,
                _ if self.effort().is_none() => return None,
                _ => {
                    self.refused_efforts = EFFORTS.len();
                    Format::Schema
                }
            };
        }
        Some(self)
    }

    /// Allows the model more tokens, and says whether there were more to allow.
    pub fn make_room(&mut self) -> bool {
        !self.omits_sampling && !std::mem::replace(&mut self.is_roomy, true)
    }

    fn effort(self) -> Option<&'static str> {
        EFFORTS.get(self.refused_efforts).copied()
    }

    pub fn request(self, model: &str, prompt: &Prompt, temperature: f64) -> Value {
        let mut request = json!({
            "model": model,
            "messages": [
                { "role": "system", "content": prompt.instructions },
                { "role": "user", "content": prompt.data },
            ],
            "stream": prompt.streams,
        });
        if !self.omits_sampling {
            let tokens = if self.is_roomy {
                ROOMY_TOKENS
            } else {
                prompt.max_tokens
            };
            request["temperature"] = temperature.into();
            request["max_tokens"] = tokens.into();
        }
        if let Some(effort) = self.effort() {
            request["reasoning_effort"] = effort.into();
        }
        match (&prompt.schema, self.format) {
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
