//! The server's judge and scorer, embedded or remote, behind bounded queues.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use wordlight_judge::{Case, ChatJudge, EmbeddedJudge};
use wordlight_models::ModelError;
use wordlight_speech::{AzureScorer, Clip, EmbeddedScorer, Heard, Phrase};

use super::chosen::{ChosenEngines, Source};
use super::embedded::Embedded;
use super::error::EngineError;
use super::queue::JobLimit;
use crate::wire::engines::{EngineRole, EngineState, EngineStatus, Verdict};

/// Longer than the gap between keys, so that only a real pause starts a judgement.
const TYPING_PAUSE: Duration = Duration::from_millis(400);

/// A model in this process, or the client of a server, unless its settings are at fault.
enum Engine<M, C> {
    Embedded(Arc<Embedded<M>>),
    Remote {
        name: &'static str,
        client: Result<Arc<C>, EngineError>,
    },
}

impl<M: Send + 'static, C> Engine<M, C> {
    /// Keeps `old` if it already runs this model, since loading is slow.
    fn new(
        source: Source<M, C>,
        old: Option<&Self>,
        chosen: &ChosenEngines,
    ) -> Result<Self, ModelError> {
        Ok(match source {
            Source::Embedded { model, load } => {
                Self::Embedded(match old.and_then(Self::as_embedded) {
                    Some(old) if old.model == model => old.clone(),
                    _ => Embedded::new(model, chosen.cache(model)?, load),
                })
            }
            Source::Remote { name, client } => Self::Remote {
                name,
                client: client.map(Arc::new),
            },
        })
    }

    fn as_embedded(&self) -> Option<&Arc<Embedded<M>>> {
        match self {
            Self::Embedded(embedded) => Some(embedded),
            Self::Remote { .. } => None,
        }
    }

    fn status(&self) -> EngineStatus {
        let (name, state) = match self {
            Self::Embedded(embedded) => (embedded.model.name(), embedded.state()),
            Self::Remote {
                name,
                client: Ok(_),
            } => (*name, EngineState::Ready),
            Self::Remote {
                name,
                client: Err(error),
            } => (
                *name,
                EngineState::Failed {
                    error: error.to_string(),
                },
            ),
        };
        EngineStatus { name, state }
    }
}

struct Pair {
    judge: Engine<EmbeddedJudge, ChatJudge>,
    scorer: Engine<EmbeddedScorer, AzureScorer>,
}

impl Pair {
    fn new(old: Option<&Self>, chosen: &ChosenEngines) -> Result<Arc<Self>, ModelError> {
        Ok(Arc::new(Self {
            judge: Engine::new(chosen.judge(), old.map(|old| &old.judge), chosen)?,
            scorer: Engine::new(chosen.scorer(), old.map(|old| &old.scorer), chosen)?,
        }))
    }

    fn embedded_judge(&self, only: Option<EngineRole>) -> Option<&Arc<Embedded<EmbeddedJudge>>> {
        (self.judge.as_embedded()).filter(|_| only != Some(EngineRole::Scorer))
    }

    fn embedded_scorer(&self, only: Option<EngineRole>) -> Option<&Arc<Embedded<EmbeddedScorer>>> {
        (self.scorer.as_embedded()).filter(|_| only != Some(EngineRole::Judge))
    }
}

/// The server's judge and scorer.
pub struct Engines {
    pair: RwLock<Arc<Pair>>,
    remote_calls: JobLimit,
}

impl Engines {
    /// Starts loading whichever of the models are here. It makes no request.
    pub fn new(chosen: &ChosenEngines) -> Result<Self, ModelError> {
        Ok(Self {
            pair: RwLock::new(Pair::new(None, chosen)?),
            remote_calls: JobLimit::default(),
        })
    }

    /// Switches to the judge and scorer of new settings.
    pub fn follow(&self, chosen: &ChosenEngines) -> Result<(), ModelError> {
        let mut pair = self.pair.write().unwrap_or_else(PoisonError::into_inner);
        *pair = Pair::new(Some(&pair), chosen)?;
        Ok(())
    }

    fn pair(&self) -> Arc<Pair> {
        self.pair
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Downloads and loads the models that are missing or have failed, or `only` one of them.
    pub fn start(&self, only: Option<EngineRole>) {
        let pair = self.pair();
        pair.embedded_scorer(only).inspect(|scorer| scorer.start());
        pair.embedded_judge(only).inspect(|judge| judge.start());
    }

    /// Stops the downloads that are under way, or `only` one of them.
    pub fn cancel(&self, only: Option<EngineRole>) {
        let pair = self.pair();
        pair.embedded_scorer(only).inspect(|scorer| scorer.cancel());
        pair.embedded_judge(only).inspect(|judge| judge.cancel());
    }

    /// The judge's status and the scorer's.
    pub fn status(&self) -> (EngineStatus, EngineStatus) {
        let pair = self.pair();
        (pair.judge.status(), pair.scorer.status())
    }

    pub async fn judge(&self, case: Case) -> Result<Verdict, EngineError> {
        case.check()?;
        let Some(judge) = self.pair().judge.as_embedded().cloned() else {
            return self.chat(move |chat| Ok(chat.judge(&case)?.into())).await;
        };
        let queue = judge.queue().await?;
        queue
            .turn(move |judge| Ok(judge.judge(&case)?.into()))
            .await
    }

    /// Runs `job` with the chat server's client, off the async threads.
    pub async fn chat<T: Send + 'static>(
        &self,
        job: impl FnOnce(Arc<ChatJudge>) -> Result<T, EngineError> + Send + 'static,
    ) -> Result<T, EngineError> {
        let client = match &self.pair().judge {
            Engine::Remote { client, .. } => client.clone()?,
            Engine::Embedded(_) => {
                return Err(EngineError::Chat("No chat server is in use.".into()));
            }
        };
        self.remote_calls.run(async { client }, job).await
    }

    pub async fn score(
        &self,
        clip: Clip,
        phrase: Phrase,
        reference: Option<Clip>,
    ) -> Result<Heard, EngineError> {
        match &self.pair().scorer {
            Engine::Embedded(scorer) => {
                let queue = scorer.queue().await?;
                queue
                    .turn(move |scorer| Ok(scorer.score(&clip, &phrase, reference.as_ref())?))
                    .await
            }
            Engine::Remote { client, .. } => {
                let client = client.clone()?;
                self.remote_calls
                    .run(async { client }, move |azure| {
                        Ok(azure.score(&clip, &phrase)?)
                    })
                    .await
            }
        }
    }

    /// Has an embedded judge read the situation now, and judge the action if the player pauses.
    /// It remembers both, so that the turn itself finds the work done.
    pub fn judge_ahead(&self, case: Case) {
        let Some(guess) = self
            .pair()
            .judge
            .as_embedded()
            .and_then(|judge| judge.guess())
        else {
            return;
        };
        tokio::spawn(async move {
            let situation = case.clone();
            guess.run(move |judge| judge.prepare(&situation)).await;
            if case.check().is_ok() {
                tokio::time::sleep(TYPING_PAUSE).await;
                guess.run(move |judge| judge.judge(&case)).await;
            }
        });
    }

    /// Has an embedded scorer do these phrases' fixed work while the player reads them.
    pub fn prepare_phrases(&self, phrases: Vec<Phrase>) {
        let Some(guess) = self
            .pair()
            .scorer
            .as_embedded()
            .and_then(|scorer| scorer.guess())
        else {
            return;
        };
        tokio::spawn(async move {
            for phrase in phrases {
                guess.run(move |scorer| scorer.prepare(&phrase)).await;
            }
        });
    }
}
