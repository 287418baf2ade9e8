//! Hugging Face: its cache's place on this machine, and byte ranges of its files.

use std::env;
use std::io::{self, Read};
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use ureq::config::RedirectAuthHeaders;
use ureq::http::{HeaderMap, StatusCode, header};
use wordlight_files::expand_home;
use wordlight_retry::{Retries, Retry, retry_after};

use crate::catalogue::{Published, Source};
use crate::error::ModelError;

/// How long the server may stay silent. Mirrors can be slow to start on a file that they lack.
const PATIENCE: Duration = Duration::from_secs(120);
/// The hub counts requests over five minutes, and may ask for a pause that long.
const LONGEST_PAUSE: Duration = Duration::from_secs(300);

/// The hub and its cache, as the standard `HF_*` variables set them.
#[derive(Clone)]
pub(crate) struct Hub {
    pub endpoint: String,
    pub offline: bool,
    pub token: Option<String>,
    pub cache: PathBuf,
    pub agent: ureq::Agent,
}

impl Hub {
    pub fn from_environment(agent: ureq::Agent) -> Result<Self, ModelError> {
        let text = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let is_on =
            |value: String| ["1", "on", "yes", "true"].contains(&value.to_lowercase().as_str());
        Ok(Self {
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            offline: text("HF_HUB_OFFLINE").is_some_and(is_on),
            token: text("HF_TOKEN")
                .filter(|_| !text("HF_HUB_DISABLE_IMPLICIT_TOKEN").is_some_and(is_on)),
            cache: cache_folder().ok_or(ModelError::NoHome)?,
            agent,
        })
    }

    pub fn file(&self, source: &Source, file: &Published) -> Result<Remote, ModelError> {
        if self.offline {
            return Err(ModelError::Offline(source.repo.into()));
        }
        let endpoint = self.endpoint.trim_end_matches('/');
        Ok(Remote {
            agent: self.agent.clone(),
            token: self.token.clone(),
            url: format!(
                "{endpoint}/{}/resolve/{}/{}",
                source.repo, source.revision, file.name
            ),
            bytes: file.bytes,
            is_on_hub: true,
        })
    }

    /// A file of some other server, which is never sent the token.
    pub fn file_elsewhere(&self, url: String, bytes: u64) -> Result<Remote, ModelError> {
        if self.offline {
            return Err(ModelError::Offline(url));
        }
        Ok(Remote {
            agent: self.agent.clone(),
            token: None,
            url,
            bytes,
            is_on_hub: false,
        })
    }
}

fn cache_folder() -> Option<PathBuf> {
    let folder = |name| {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(|value| expand_home(value.as_ref()))
    };
    let caches = || folder("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = || folder("HF_HOME").or_else(|| Some(caches()?.join("huggingface")));
    folder("HF_HUB_CACHE").or_else(|| Some(home()?.join("hub")))
}

/// A file to download.
pub(crate) struct Remote {
    agent: ureq::Agent,
    token: Option<String>,
    url: String,
    pub bytes: u64,
    is_on_hub: bool,
}

impl Remote {
    /// Starts reading a range that is not empty. The reader ends early if the connection breaks.
    pub fn open(&self, range: Range<u64>) -> Result<impl Read + use<>, ModelError> {
        let mut request = self
            .agent
            .get(&self.url)
            .config()
            .http_status_as_error(false)
            .timeout_per_read(Some(PATIENCE))
            // Large files are redirected to a storage host, which has no need of the token.
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .build();
        if let Some(token) = &self.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {}", token.trim()));
        }
        let span = format!("{}-{}", range.start, range.end - 1);
        let response = request
            .header(header::RANGE, format!("bytes={span}"))
            .call()
            .map_err(|cause| self.broke(cause))?;
        let sent = response.headers().get(header::CONTENT_RANGE);
        let unwanted = match response.status() {
            StatusCode::PARTIAL_CONTENT
                if sent.is_some_and(|sent| *sent == format!("bytes {span}/{}", self.bytes)) =>
            {
                0
            }
            // Some mirrors ignore ranges, and send the file from its start.
            StatusCode::OK
                if response
                    .body()
                    .content_length()
                    .is_none_or(|bytes| bytes == self.bytes) =>
            {
                range.start
            }
            StatusCode::OK | StatusCode::PARTIAL_CONTENT => return Err(self.wrong_content()),
            status => return Err(self.refused(status, response.headers())),
        };
        let mut body = response.into_body().into_reader();
        io::copy(&mut (&mut body).take(unwanted), &mut io::sink())
            .map_err(|cause| self.broke(cause))?;
        Ok(body.take(range.end - range.start))
    }

    /// The whole of a short range.
    pub fn read(&self, range: Range<u64>) -> Result<Vec<u8>, ModelError> {
        let mut bytes = vec![0; (range.end - range.start) as usize];
        let mut retries = retries();
        loop {
            let outcome = (self.open(range.clone())).and_then(|mut body| {
                body.read_exact(&mut bytes)
                    .map_err(|cause| self.broke(cause))
            });
            match outcome {
                Err(ModelError::Transfer { retry, .. }) if retries.wait(retry) => {}
                outcome => return outcome.map(|()| bytes),
            }
        }
    }

    pub fn broke(&self, cause: impl ToString) -> ModelError {
        ModelError::Transfer {
            url: self.url.clone(),
            cause: cause.to_string(),
            retry: Retry::WithBackoff,
        }
    }

    fn refused(&self, status: StatusCode, headers: &HeaderMap) -> ModelError {
        let url = self.url.clone();
        let wait = retry_after(headers).or_else(|| rate_limit_reset(headers));
        match Retry::for_status(status.as_u16(), wait) {
            Retry::Never if status == StatusCode::UNAUTHORIZED && self.token.is_some() => {
                ModelError::TokenRefused(url)
            }
            retry if status == StatusCode::TOO_MANY_REQUESTS && self.is_on_hub => {
                let cause = self.rate_limited(wait);
                tracing::warn!("{url}: {cause}");
                ModelError::Transfer { url, cause, retry }
            }
            Retry::Never => ModelError::Refused { url, status },
            retry => ModelError::Transfer {
                url,
                cause: format!("the server answered {status}"),
                retry,
            },
        }
    }

    fn rate_limited(&self, wait: Option<Duration>) -> String {
        let mut cause = "the hub limits requests (HTTP 429)".to_owned();
        if let Some(wait) = wait {
            cause += &format!(", and asks for a pause of {} s", wait.as_secs());
        }
        if self.token.is_none() {
            cause += ". With HF_TOKEN set, it allows more";
        }
        cause
    }

    pub fn wrong_content(&self) -> ModelError {
        ModelError::WrongContent(self.url.clone())
    }
}

/// The retries of one request to the hub.
pub(crate) fn retries() -> Retries {
    Retries::default().with_longest_pause(LONGEST_PAUSE)
}

/// How long until requests are allowed again, from a header such as `RateLimit: "resolvers";r=0;t=55`.
fn rate_limit_reset(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get("ratelimit")?.to_str().ok()?;
    let parameters = || value.split([';', ',']).map(str::trim);
    let seconds = parameters().find_map(|parameter| parameter.strip_prefix("t=")?.parse().ok());
    let is_used_up = parameters().any(|parameter| parameter == "r=0");
    seconds.filter(|_| is_used_up).map(Duration::from_secs)
}
