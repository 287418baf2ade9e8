//! Makes judges and scorers from the settings.

use std::env;
use std::ops::ControlFlow;
use std::time::Duration;

use wordlight_judge::{ChatJudge, EmbeddedJudge, ModelFiles, Size};
use wordlight_speech::{AzureScorer, EmbeddedScorer};

use super::EngineError;
use crate::config::Settings;
use crate::models::{Check, Files, Model, ModelError, TerminalBar};
use crate::net;

/// Keys are read from these variables alone, so that no file, flag or page ever holds one.
pub const CHAT_KEY: &str = "WORDLIGHT_CHAT_KEY";
pub const AZURE_KEY: &str = "WORDLIGHT_AZURE_KEY";

pub fn key(variable: &str) -> Option<String> {
    let key = env::var(variable).ok()?;
    given(Some(&key)).map(String::from)
}

fn given(setting: Option<&String>) -> Option<&str> {
    setting
        .map(|text| text.trim())
        .filter(|text| !text.is_empty())
}

pub fn chat(settings: &Settings) -> Result<ChatJudge, EngineError> {
    let unset = |what, flag| {
        EngineError::Chat(format!(
            "The chat server has no {what}: give one in Settings or with {flag}."
        ))
    };
    let url = given(settings.chat_url.as_ref()).ok_or_else(|| unset("address", "--chat-url"))?;
    let model =
        given(settings.chat_model.as_ref()).ok_or_else(|| unset("model", "--chat-model"))?;
    let timeout = settings
        .chat_timeout
        .map_or(ChatJudge::DEFAULT_TIMEOUT, |seconds| {
            Duration::from_secs(seconds.get().into())
        });
    Ok(ChatJudge::new(net::agent(), url, model, key(CHAT_KEY))?.with_timeout(timeout))
}

pub fn azure(settings: &Settings) -> Result<AzureScorer, EngineError> {
    let endpoint = given(settings.azure_endpoint.as_ref()).ok_or_else(|| {
        EngineError::Azure(
            "Azure has no endpoint: give one in Settings or with --azure-endpoint.".into(),
        )
    })?;
    let key = key(AZURE_KEY).ok_or_else(|| {
        EngineError::Azure(format!(
            "Azure has no key: set {AZURE_KEY} and start Wordlight again."
        ))
    })?;
    Ok(AzureScorer::new(net::agent(), endpoint, key)?)
}

pub fn judge(size: Size, files: Files) -> Result<EmbeddedJudge, EngineError> {
    let Files {
        tokenizer,
        weights,
        derived,
    } = files;
    Ok(EmbeddedJudge::load(
        size,
        &ModelFiles { tokenizer, weights },
        &derived,
    )?)
}

pub fn scorer(files: Files) -> Result<EmbeddedScorer, EngineError> {
    Ok(EmbeddedScorer::load(&files.tokenizer, &files.weights)?)
}

/// A model's files for a command, downloaded on first use. Damage is reported, never mended unasked.
pub fn files(model: Model, settings: &Settings) -> Result<Files, ModelError> {
    let shelf = settings.shelf(model)?;
    if shelf.present().is_some() {
        return shelf.files(Check::Changed);
    }
    let mut bar = TerminalBar::new(model);
    shelf.fetch(Check::Changed, |progress| {
        bar.show(progress);
        ControlFlow::Continue(())
    })
}
