//! The bounded line of work in front of one model, which runs off the async threads.
//!
//! Turns are served in order. Work done ahead is only a guess at what will be asked: it gives way
//! to any later turn or guess, so it delays a turn by one job at most.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::{Mutex, Semaphore};

use super::error::EngineError;
use crate::limits;

/// A bound on the jobs that may be running or waiting at once.
pub(super) struct JobLimit(Arc<Semaphore>);

impl Default for JobLimit {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(limits::QUEUED_TURNS)))
    }
}

impl JobLimit {
    /// Takes a permit if there is one, waits for `ready`, and gives its result to `job` on a thread.
    pub async fn run<R: Send + 'static, T: Send + 'static>(
        &self,
        ready: impl Future<Output = R>,
        job: impl FnOnce(R) -> Result<T, EngineError> + Send + 'static,
    ) -> Result<T, EngineError> {
        let permit = self
            .0
            .clone()
            .try_acquire_owned()
            .map_err(|_| EngineError::Busy)?;
        let ready = ready.await;
        let work = move || {
            // A client may leave, but its job holds the permit until it ends.
            let _permit = permit;
            job(ready)
        };
        tokio::task::spawn_blocking(work)
            .await
            .map_err(EngineError::failed)?
    }
}

pub(super) struct Queue<M> {
    model: Arc<Mutex<M>>,
    limit: JobLimit,
    arrivals: AtomicU64,
}

impl<M: Send + 'static> Queue<M> {
    pub fn new(model: M) -> Arc<Self> {
        Arc::new(Self {
            model: Arc::new(Mutex::new(model)),
            limit: JobLimit::default(),
            arrivals: AtomicU64::new(0),
        })
    }

    pub async fn turn<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut M) -> Result<T, EngineError> + Send + 'static,
    ) -> Result<T, EngineError> {
        self.arrivals.fetch_add(1, Ordering::SeqCst);
        self.limit
            .run(self.model.clone().lock_owned(), |mut model| job(&mut model))
            .await
    }

    pub fn guess(self: Arc<Self>) -> Guess<M> {
        let arrivals = self.arrivals.fetch_add(1, Ordering::SeqCst) + 1;
        Guess {
            queue: self,
            arrivals,
        }
    }
}

/// The right to work ahead, until anything else arrives.
pub(super) struct Guess<M> {
    queue: Arc<Queue<M>>,
    arrivals: u64,
}

impl<M: Send + 'static> Guess<M> {
    /// Runs `job` unless the guess has gone stale. Its failure would only recur in a turn.
    pub async fn run<T>(&self, job: impl FnOnce(&mut M) -> T + Send + 'static) {
        let mut model = self.queue.model.clone().lock_owned().await;
        if self.queue.arrivals.load(Ordering::SeqCst) == self.arrivals {
            let _ = tokio::task::spawn_blocking(move || drop(job(&mut model))).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_says_so_and_still_answers_those_in_it_in_order() {
        let queue = Queue::new(0);
        let held = queue.model.lock().await;
        let next_number = |served: &mut usize| Ok(std::mem::replace(served, *served + 1));
        let waiting: Vec<_> = std::iter::repeat_n(queue.clone(), limits::QUEUED_TURNS)
            .map(|queue| tokio::spawn(async move { queue.turn(next_number).await }))
            .collect();
        while queue.limit.0.available_permits() > 0 {
            tokio::task::yield_now().await;
        }
        assert!(matches!(
            queue.turn(next_number).await,
            Err(EngineError::Busy)
        ));

        drop(held);
        for (number, turn) in waiting.into_iter().enumerate() {
            assert_eq!(turn.await.unwrap().unwrap(), number);
        }
        assert_eq!(queue.turn(next_number).await.unwrap(), limits::QUEUED_TURNS);
    }

    #[tokio::test]
    async fn a_guess_is_dropped_once_a_later_guess_or_a_turn_arrives() {
        let queue = Queue::new(Vec::new());
        let (older, newer) = (queue.clone().guess(), queue.clone().guess());
        older.run(|done| done.push("older")).await;
        newer.run(|done| done.push("newer")).await;
        queue.turn(|_| Ok(())).await.unwrap();
        newer.run(|done| done.push("too late")).await;
        assert_eq!(*queue.model.lock().await, ["newer"]);
    }
}
