// The program's side of one worker: the questions that it has yet to answer, and whether it is alive.

import type { PlayerView } from '../../view/view.js';
import { type Answer, type AnyPort, listen, type Question, READY } from './port.js';
import { startTimer, unlessAborted } from './waiting.js';

/** Puts one question to a worker. It rejects only when the signal fires. */
type Ask = (
  question: { view: PlayerView; seed: string },
  signal: AbortSignal,
  timeoutMs: number,
) => Promise<Answer>;

interface Waiting {
  readonly question: Question;
  readonly settle: (answer: Answer) => void;
}

/**
 * A Web Worker reports a script that threw while loading just as it does any stray error. So after
 * an error, one that has never spoken gets this long to do so: ample for a script that is in memory.
 */
const GRACE_MS = 3000;
/** What a Node `Worker` has for its `threadId` once it has stopped. */
const NO_THREAD = -1;

let questionsAsked = 0;

function connect(port: AnyPort): Ask {
  const waiting = new Map<string, Waiting>();
  let hasSpoken = false;
  /** Why no answer will come, once that is known. A worker says so only once. */
  let failure = port.threadId === NO_THREAD ? 'it has stopped' : undefined;
  /** An error from a Web Worker, which may or may not have stopped its script. */
  let strayError: string | undefined;

  const doubt = ({ settle }: Waiting) => {
    if (hasSpoken || strayError === undefined) return;
    startTimer(GRACE_MS, () => hasSpoken || settle({ error: strayError }));
  };
  const fail = (error: string) => {
    failure ??= error;
    for (const { settle } of waiting.values()) settle({ error: failure });
  };

  listen<Answer | null>(port, 'message', (answer) => {
    if (!answer?.chickenfoot) return;
    hasSpoken = true;
    if (answer.chickenfoot !== READY) return waiting.get(answer.chickenfoot)?.settle(answer);
    // Messages that reach a worker before it listens are dropped.
    for (const { question } of waiting.values()) port.postMessage({ ...question, isRepeat: true });
  });
  listen<{ message?: string } | null>(port, 'error', (error) => {
    const message = error?.message;
    // An error ends a Node worker. On the web, only a script that did not load gives no message.
    if (port.on || !message) return fail(message ?? 'it did not load');
    strayError = message;
    waiting.forEach(doubt);
  });
  for (const type of ['exit', 'close']) listen(port, type, () => fail('it has stopped'));

  return async ({ view, seed }, signal, timeoutMs) => {
    const serial = ++questionsAsked;
    const question = { chickenfoot: `${serial} ${seed}`, serial, view, seed };
    let stopTimer: (() => void) | undefined;
    const send = (settle: (answer: Answer) => void) => {
      if (failure !== undefined) return settle({ error: failure });
      waiting.set(question.chickenfoot, { question, settle });
      doubt({ question, settle });
      if (timeoutMs < Infinity) {
        const error = `it did not answer within the timeoutMs of ${timeoutMs}`;
        stopTimer = startTimer(timeoutMs, () => settle({ error }));
      }
      port.postMessage(question);
    };
    try {
      return await unlessAborted(signal, () => new Promise(send));
    } finally {
      stopTimer?.();
      waiting.delete(question.chickenfoot);
    }
  };
}

const connections = new WeakMap<AnyPort, Ask>();

/** However many players share a worker, it has one connection and so one set of listeners. */
export function connectionTo(port: AnyPort): Ask {
  if (!connections.has(port)) connections.set(port, connect(port));
  return connections.get(port)!;
}
