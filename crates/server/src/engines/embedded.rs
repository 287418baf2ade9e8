//! An embedded model's way from missing to ready, in the background.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak};

use tokio::sync::watch;
use wordlight_models::{Check, Model, ModelCache, ModelError, ModelPaths, Progress, TerminalBar};

use super::chosen::Loader;
use super::error::EngineError;
use super::queue::{Guess, Queue};
use crate::wire::engines::EngineState;

enum Phase<M> {
    Missing,
    Downloading(Progress),
    Loading,
    Ready(Arc<Queue<M>>),
    Failed(String),
}

/// An embedded model. Dropping it stops its download.
pub(super) struct Embedded<M> {
    pub model: Model,
    cache: ModelCache,
    load: Loader<M>,
    phase: watch::Sender<Phase<M>>,
}

impl<M: Send + 'static> Embedded<M> {
    /// Starts loading the model if its files are here. It downloads nothing.
    pub fn new(model: Model, cache: ModelCache, load: Loader<M>) -> Arc<Self> {
        let phase = watch::Sender::new(Phase::Missing);
        let this = Arc::new(Self {
            model,
            cache,
            load,
            phase,
        });
        if this.cache.present().is_some() {
            this.begin(|cache, _| cache.files(Check::Changed));
        }
        this
    }

    /// Downloads what is missing or damaged and loads it, unless that is done or under way.
    pub fn start(self: &Arc<Self>) {
        let mut bar = TerminalBar::new(self.model.name());
        self.begin(move |cache, this| {
            cache.fetch(Check::Changed, |progress| {
                bar.show(progress);
                let Some(this) = this.upgrade() else {
                    return ControlFlow::Break(());
                };
                this.phase.send_replace(Phase::Downloading(progress));
                ControlFlow::Continue(())
            })
        });
    }

    fn begin(
        self: &Arc<Self>,
        find_files: impl FnOnce(&ModelCache, &Weak<Self>) -> Result<ModelPaths, ModelError>
        + Send
        + 'static,
    ) {
        let first = match self.cache.present() {
            Some(_) => Phase::Loading,
            None => Phase::Downloading(Progress {
                done: 0,
                total: self.cache.download_bytes(),
            }),
        };
        let was_idle = self.phase.send_if_modified(|phase| {
            let idle = matches!(phase, Phase::Missing | Phase::Failed(_));
            if idle {
                *phase = first;
            }
            idle
        });
        if was_idle {
            let (cache, this) = (self.cache.clone(), Arc::downgrade(self));
            std::thread::spawn(move || {
                let files = find_files(&cache, &this).map_err(EngineError::from);
                this.upgrade().inspect(|this| this.finish(files));
            });
        }
    }

    fn finish(&self, files: Result<ModelPaths, EngineError>) {
        self.phase.send_replace(Phase::Loading);
        // Turns wait for the loading to end, so it must end even in a panic.
        let loaded = catch_unwind(AssertUnwindSafe(|| (self.load)(files?))).unwrap_or_else(|_| {
            Err(EngineError::failed(
                "The model could not be loaded: see the terminal.",
            ))
        });
        self.phase.send_replace(match loaded {
            Ok(model) => Phase::Ready(Queue::new(model)),
            Err(error) => {
                tracing::error!("{error}");
                Phase::Failed(error.to_string())
            }
        });
    }

    pub fn state(&self) -> EngineState {
        match &*self.phase.borrow() {
            Phase::Missing => EngineState::Missing,
            Phase::Downloading(progress) => EngineState::Downloading {
                done_bytes: progress.done,
                total_bytes: progress.total,
            },
            Phase::Loading => EngineState::Loading,
            Phase::Ready(_) => EngineState::Ready,
            Phase::Failed(error) => EngineState::Failed {
                error: error.clone(),
            },
        }
    }

    /// The model's queue, once it has loaded. A first use starts the download, and does not wait.
    pub async fn queue(self: &Arc<Self>) -> Result<Arc<Queue<M>>, EngineError> {
        if matches!(*self.phase.borrow(), Phase::Missing) {
            self.start();
        }
        let mut phases = self.phase.subscribe();
        let phase = phases
            .wait_for(|phase| !matches!(phase, Phase::Loading))
            .await;
        match &*phase.map_err(EngineError::failed)? {
            Phase::Ready(queue) => Ok(queue.clone()),
            Phase::Failed(error) => Err(EngineError::failed(error)),
            _ => Err(EngineError::NotReady(self.model.name())),
        }
    }

    /// The right to work ahead, if the model is ready.
    pub fn guess(&self) -> Option<Guess<M>> {
        match &*self.phase.borrow() {
            Phase::Ready(queue) => Some(queue.clone().guess()),
            _ => None,
        }
    }
}
