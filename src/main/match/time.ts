/** Time, injected so that tests can run a match without waiting for it. */
export interface Time {
  /** Milliseconds that never go back, whatever happens to the calendar. */
  now(): number;
  /** Calls back once. The result cancels the call. */
  after(delayMs: number, callback: () => void): () => void;
}

export const systemTime: Time = {
  now: () => performance.now(),
  after(delayMs, callback) {
    if (delayMs <= 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    // Node drops a delay's fraction, which would wake us before the time.
    const timer = setTimeout(callback, Math.ceil(delayMs));
    return () => clearTimeout(timer);
  },
};

/** Resolves after the delay, or at once when the signal aborts. */
export function sleep(time: Time, delayMs: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const wake = (): void => {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = time.after(delayMs, wake);
    signal?.addEventListener('abort', wake);
  });
}
