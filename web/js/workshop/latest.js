const PAUSE_MS = 200;

/**
 * Runs `work` once calls have paused, and aborts a run that a later call has overtaken.
 * @param {AbortSignal} visit Ends every run.
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @returns {() => void}
 */
export function latestOnly(visit, work) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    const signal = AbortSignal.any([visit, current.signal]);
    setTimeout(async () => {
      try {
        if (!signal.aborted) await work(signal);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }, PAUSE_MS);
  };
}
