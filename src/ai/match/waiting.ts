// Waiting without holding the thread, and giving up when a signal fires.

/** Why a signal fired. React Native's signals have no `reason`, so it gets the web's default. */
export function reasonOf(signal: AbortSignal): unknown {
  const { reason } = signal as { reason?: unknown };
  if (reason !== undefined) return reason;
  return Object.assign(new Error('The operation was aborted.'), { name: 'AbortError' });
}

/** Settles as `start()` does, or with the signal's reason as soon as it fires. */
export function unlessAborted<T>(signal: AbortSignal, start: () => T | Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    const abort = () => reject(reasonOf(signal));
    if (signal.aborted) return abort();
    signal.addEventListener('abort', abort);
    (async () => start())()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Calls back after a time, unless the function that it returns is called first. */
export function startTimer(ms: number, callback: () => void): () => void {
  // eslint-disable-next-line no-restricted-globals -- The drivers' one timer. No game depends on it.
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}

/**
 * Resolves in a later task, so that timers, input and painting come first. Browsers slow the timers
 * of a background tab to one a second or less, and leave messages alone. React Native has only timers.
 */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') return void startTimer(0, resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Half of a frame at 60 Hz, which leaves the page the other half. */
const SLICE_MS = 8;

/** Returns a function to await between pieces of work. After each slice, it lets the event loop run. */
export function shareThread(): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    await nextTask();
    sliceStart = performance.now();
  };
}
