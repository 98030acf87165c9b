// Waiting without holding the thread, and giving up when a signal fires.

import { invalid } from '../../core/base/input.js';
import type { Thinking } from '../strategy.js';

/** A caller's signal, or else one that never fires. */
export function readSignal(signal: AbortSignal = new AbortController().signal): AbortSignal {
  if (typeof signal?.addEventListener === 'function') return signal;
  throw invalid('invalid-argument', 'signal', signal, "an AbortController's signal");
}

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

/** A long wait is counted in this many parts, each of at least `SHORTEST_PART_MS`. */
const PARTS = 20;
const SHORTEST_PART_MS = 250;

/**
 * Calls back after a time, unless the function that it returns is called first. Time in which the
 * program is suspended, as on a locked phone, hardly counts: the wait is a chain of short timers,
 * and however late one of them fires, only its own part of the wait is over.
 */
export function startTimer(ms: number, callback: () => void): () => void {
  const partMs = Math.max(SHORTEST_PART_MS, Math.ceil(ms / PARTS));
  let timer: ReturnType<typeof setTimeout>;
  const wait = (leftMs: number) => {
    const next = leftMs > partMs ? () => wait(leftMs - partMs) : callback;
    timer = setTimeout(next, Math.min(leftMs, partMs));
  };
  wait(ms);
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

/** Short enough that a frame or another table's move hardly waits. The pause after it takes some 0.05 ms. */
const SLICE_MS = 2;
/** Many jobs share this between them: half of a frame at 60 Hz. With less, they would do little but pause. */
const ALL_SLICES_MS = 8;

/** One clock for all that shares the thread, so that a run of short jobs lets go of it too. */
let sliceStart = -Infinity;

/** The jobs that are waiting for the thread. They all run before a timer or a socket is served. */
let jobsWaiting = 0;

function isSliceOver(): boolean {
  return performance.now() - sliceStart >= Math.min(SLICE_MS, ALL_SLICES_MS / (jobsWaiting + 1));
}

/** To await between pieces of work. After each slice, it lets the event loop run. */
export async function letOthersRun(): Promise<void> {
  if (!isSliceOver()) return;
  jobsWaiting++;
  await nextTask();
  jobsWaiting--;
  sliceStart = performance.now();
}

/** Runs a search to its end, a slice at a time, unless the signal fires. */
export async function inSlices<Result>(
  thinking: Thinking<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    if (isSliceOver()) await letOthersRun();
    if (signal.aborted) throw reasonOf(signal);
    const step = thinking.next();
    if (step.done) return step.value;
  }
}
