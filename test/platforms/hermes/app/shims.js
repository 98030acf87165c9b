// What React Native adds to Hermes, as far as the library uses it.

globalThis.performance = { now: () => Date.now() };

// The command line's own `setTimeout` ignores its delay, so this one polls the clock.
const enqueue = setTimeout;
globalThis.setTimeout = (callback, ms = 0) => {
  const timer = { due: Date.now() + ms, isCleared: false };
  const poll = () => {
    if (timer.isCleared) return;
    if (Date.now() >= timer.due) callback();
    else enqueue(poll);
  };
  enqueue(poll);
  return timer;
};
globalThis.clearTimeout = (timer) => timer && (timer.isCleared = true);

/** As React Native's, it gives a signal no `reason`. */
globalThis.AbortController = class {
  listeners = new Set();
  signal = {
    aborted: false,
    addEventListener: (_, listener) => this.listeners.add(listener),
    removeEventListener: (_, listener) => this.listeners.delete(listener),
  };

  abort() {
    this.signal.aborted = true;
    this.listeners.forEach((listener) => listener());
  }
};
