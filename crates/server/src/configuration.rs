//! This machine's settings, and the state of the judge and the scorer that they name.

use std::sync::Arc;

use wordlight_models::Model;

use crate::caller::Caller;
use crate::engines::{ChosenEngines, Engines, azure_key, chat_key};
use crate::error::{Error, Result};
use crate::settings::{Config, Settings};
use crate::wire::engines::{LanguageSupport, Status};
use crate::wire::settings::SettingsInForce;

/// The use cases of the settings screen.
pub struct Configuration {
    config: Config,
    engines: Arc<Engines>,
}

impl Configuration {
    pub fn new(config: Config, engines: Arc<Engines>) -> Self {
        Self { config, engines }
    }

    pub fn settings(&self, caller: Caller) -> Result<SettingsInForce> {
        caller.must_manage_settings()?;
        let Settings {
            judge,
            scorer,
            chat_url,
            chat_model,
            chat_timeout,
            azure_endpoint,
            models_dir,
            port,
        } = self.config.settings();
        Ok(SettingsInForce {
            judge,
            scorer,
            chat_url,
            chat_model,
            chat_timeout,
            azure_endpoint,
            models_dir: models_dir.map(|dir| dir.display().to_string()),
            port,
            file: self.config.file().display().to_string(),
            chat_key_set: chat_key().is_some(),
            azure_key_set: azure_key().is_some(),
        })
    }

    /// Saves the given settings, leaves the rest, and switches to the engines that they name.
    pub fn change_settings(&self, caller: Caller, changes: Settings) -> Result<SettingsInForce> {
        caller.must_manage_settings()?;
        changes.check().map_err(Error::bad_input)?;
        self.config.change(changes).map_err(Error::internal)?;
        self.engines.follow(&self.chosen())?;
        self.settings(caller)
    }

    pub fn status(&self, _anyone: Caller) -> Result<Status> {
        let (judge, scorer) = self.engines.status();
        let chosen = self.chosen();
        let models = Model::ALL
            .into_iter()
            .map(|model| Ok(chosen.listing(model)?));
        Ok(Status {
            judge,
            scorer,
            judge_chosen: self.config.settings().judge.is_some(),
            models: models.collect::<Result<_>>()?,
        })
    }

    /// Starts downloading and loading the chosen models, or tries again after a failure.
    pub fn start_engines(&self, caller: Caller) -> Result<Status> {
        caller.must_manage_settings()?;
        self.engines.start();
        self.status(caller)
    }

    pub fn language_support(&self, _anyone: Caller, tag: &str) -> LanguageSupport {
        self.chosen().language_support(tag)
    }

    fn chosen(&self) -> ChosenEngines {
        ChosenEngines::new(self.config.settings())
    }
}
