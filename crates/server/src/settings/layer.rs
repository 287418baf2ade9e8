//! Settings: flags over the environment over one file.

use std::fs;
use std::io;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, ensure};
use axum::http::Uri;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_judge::Size;

use crate::models::{Model, ModelError, Shelf};

const DEFAULT_PORT: u16 = 7117;

/// What judges written actions.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum JudgeChoice {
    /// The larger embedded model.
    #[default]
    Standard,
    /// The smaller embedded model, for weak machines.
    Lite,
    /// A chat server that speaks the OpenAI protocol.
    Chat,
}

/// What scores pronunciation.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum ScorerChoice {
    /// The embedded model.
    #[default]
    Embedded,
    /// Azure pronunciation assessment, which is sent every recording.
    Azure,
}

/// One layer of settings. Each is a flag, a variable and a key of the file alike.
#[derive(Debug, Clone, Default, clap::Args, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// What judges written actions [default: standard]
    #[arg(long, env = "WORDLIGHT_JUDGE")]
    pub judge: Option<JudgeChoice>,
    /// What scores pronunciation [default: embedded]
    #[arg(long, env = "WORDLIGHT_SCORER")]
    pub scorer: Option<ScorerChoice>,
    /// The chat server's address, such as http://localhost:11434/v1
    #[arg(long, env = "WORDLIGHT_CHAT_URL", value_name = "URL")]
    pub chat_url: Option<String>,
    /// The model to ask the chat server for
    #[arg(long, env = "WORDLIGHT_CHAT_MODEL", value_name = "NAME")]
    pub chat_model: Option<String>,
    /// How long to wait for the chat server, retries included [default: 60]
    #[arg(long, env = "WORDLIGHT_CHAT_TIMEOUT", value_name = "SECONDS")]
    #[schema(value_type = Option<u16>, minimum = 1)]
    pub chat_timeout: Option<NonZeroU16>,
    /// The address of an Azure speech resource
    #[arg(long, env = "WORDLIGHT_AZURE_ENDPOINT", value_name = "URL")]
    pub azure_endpoint: Option<String>,
    /// A folder of models to use in place of the Hugging Face cache
    #[arg(long, env = "WORDLIGHT_MODELS_DIR", value_name = "DIR")]
    #[schema(value_type = Option<String>)]
    pub models_dir: Option<PathBuf>,
    /// The port to play on; 0 picks a free one [default: 7117]
    #[arg(long, env = "WORDLIGHT_PORT", value_name = "N")]
    pub port: Option<u16>,
}

impl Settings {
    /// These settings, with `lower` filling in what they leave open.
    pub fn over(self, lower: Self) -> Self {
        Self {
            judge: self.judge.or(lower.judge),
            scorer: self.scorer.or(lower.scorer),
            chat_url: self.chat_url.or(lower.chat_url),
            chat_model: self.chat_model.or(lower.chat_model),
            chat_timeout: self.chat_timeout.or(lower.chat_timeout),
            azure_endpoint: self.azure_endpoint.or(lower.azure_endpoint),
            models_dir: self.models_dir.or(lower.models_dir),
            port: self.port.or(lower.port),
        }
    }

    /// Refuses an address that no request could go to. An empty one stands for none.
    pub fn check(&self) -> anyhow::Result<()> {
        let is_address = |text: &str| {
            text.parse::<Uri>()
                .is_ok_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")))
        };
        for (name, address) in [
            ("chat_url", &self.chat_url),
            ("azure_endpoint", &self.azure_endpoint),
        ] {
            let address = address.as_deref().unwrap_or_default().trim();
            ensure!(
                address.is_empty() || is_address(address),
                "{name} must be an address that starts with http:// or https://"
            );
        }
        Ok(())
    }

    pub fn port(&self) -> u16 {
        self.port.unwrap_or(DEFAULT_PORT)
    }

    /// The embedded judge, unless a chat server judges.
    pub fn judge_size(&self) -> Option<Size> {
        match self.judge.unwrap_or_default() {
            JudgeChoice::Standard => Some(Size::Standard),
            JudgeChoice::Lite => Some(Size::Lite),
            JudgeChoice::Chat => None,
        }
    }

    pub fn uses_azure(&self) -> bool {
        self.scorer == Some(ScorerChoice::Azure)
    }

    /// The embedded models that these settings use.
    pub fn models(&self) -> Vec<Model> {
        let scorer = (!self.uses_azure()).then_some(Model::Scorer);
        self.judge_size()
            .map(Model::from)
            .into_iter()
            .chain(scorer)
            .collect()
    }

    pub fn shelf(&self, model: Model) -> Result<Shelf, ModelError> {
        Shelf::new(model, self.models_dir.as_deref())
    }
}

/// The `--data-dir` flag.
#[derive(Debug, clap::Args)]
pub struct DataDirArg {
    /// The folder of saves, decks and config.toml [default: the user's data folder]
    #[arg(long, env = "WORDLIGHT_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDirArg {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || directories::ProjectDirs::from("", "", "wordlight");
        self.data_dir
            .clone()
            .or_else(|| usual().map(|dirs| dirs.data_dir().to_owned()))
            .context("this user has no home folder: pass --data-dir")
    }
}

/// The flags of every command that uses a model or a server.
#[derive(Debug, clap::Args)]
pub struct ConfigArgs {
    #[command(flatten)]
    pub data_dir: DataDirArg,
    #[command(flatten)]
    pub settings: Settings,
}

impl ConfigArgs {
    pub fn load(self) -> anyhow::Result<Config> {
        let data_dir = self.data_dir.path()?;
        let in_force = self.settings.over(read(&file_in(&data_dir))?);
        Ok(Config {
            data_dir,
            in_force: Mutex::new(in_force),
        })
    }
}

/// The settings in force, and the file that keeps them.
pub struct Config {
    data_dir: PathBuf,
    in_force: Mutex<Settings>,
}

impl Config {
    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    pub fn file(&self) -> PathBuf {
        file_in(&self.data_dir)
    }

    pub fn settings(&self) -> Settings {
        self.in_force
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Saves `changes` and puts them in force. This run's flags stay out of the file.
    pub fn change(&self, changes: Settings) -> anyhow::Result<()> {
        let mut in_force = self.in_force.lock().unwrap_or_else(PoisonError::into_inner);
        let path = self.file();
        let text = toml::to_string(&changes.clone().over(read(&path)?))?;
        crate::files::replace(&path, text.as_bytes())
            .with_context(|| format!("cannot save {}", path.display()))?;
        *in_force = changes.over(in_force.clone());
        Ok(())
    }
}

fn file_in(data_dir: &Path) -> PathBuf {
    data_dir.join("config.toml")
}

fn read(path: &Path) -> anyhow::Result<Settings> {
    if !path.exists() {
        return Ok(Settings::default());
    }
    let parse = || -> anyhow::Result<Settings> {
        let decoded = encoding_rs_io::DecodeReaderBytes::new(fs::File::open(path)?);
        Ok(toml::from_str(&io::read_to_string(decoded)?)?)
    };
    parse().with_context(|| format!("cannot read {}", path.display()))
}
