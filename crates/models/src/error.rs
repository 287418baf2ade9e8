//! Why a model cannot be had, and what to do about it.

use std::io;
use std::path::{Path, PathBuf};

use wordlight_retry::Retry;

/// Why a model cannot be had.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum ModelError {
    #[error("the {0} model is not downloaded. Run `wordlight models fetch {0}`")]
    Missing(&'static str),
    #[error(
        "{path} is damaged, or is not the file that the {model} model needs. Run `wordlight models fetch \
         {model}` for a sound copy"
    )]
    Damaged { model: &'static str, path: PathBuf },
    #[error(
        "HF_HUB_OFFLINE is set, so {0} cannot be downloaded. Unset it, or point --models-dir at a folder with the model"
    )]
    Offline(String),
    #[error("cannot download {url}: {cause}. What has arrived is kept: try again to resume")]
    Transfer {
        url: String,
        cause: String,
        retry: Retry,
    },
    #[error("cannot download {url}: the server answered {status}")]
    Refused {
        url: String,
        status: ureq::http::StatusCode,
    },
    #[error(
        "cannot download {0}: the hub refused HF_TOKEN (HTTP 401). Mend it, or unset it: the models need none"
    )]
    TokenRefused(String),
    #[error(
        "{0} sent something other than the published file. Check HF_ENDPOINT, npm_config_registry and any proxy, and try again"
    )]
    WrongContent(String),
    #[error("cannot use {path}: {cause}")]
    Disk { path: PathBuf, cause: io::Error },
    #[error("this user has no home folder to keep models in: set HF_HOME")]
    NoHome,
    #[error("the download was stopped")]
    Stopped,
}

/// Names the file in an I/O error.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> ModelError {
    move |cause| ModelError::Disk {
        path: path.into(),
        cause,
    }
}
