// The program's side of one worker: the requests that it has yet to answer, and whether it is alive.

import type { PlayerView } from '../../core/view/view.js';
import { type AnyPort, listen, type MoveReply, type MoveRequest, READY } from './port.js';
import { startTimer, unlessAborted } from './waiting.js';

/** Sends one request to a worker. It rejects only when the signal fires. */
type Ask = (
  request: { view: PlayerView; seed: string },
  signal: AbortSignal,
  timeoutMs: number,
) => Promise<MoveReply>;

interface PendingRequest {
  readonly request: MoveRequest;
  readonly settle: (answer: MoveReply) => void;
}

/**
 * A Web Worker reports a script that threw while loading just as it does any stray error. So after
 * an error, one that has never sent a message gets this long to do so, which is ample for a script that is in memory.
 */
const GRACE_MS = 3000;
/** What a Node `Worker` has for its `threadId` once it has stopped. */
const NO_THREAD = -1;

let requestsSent = 0;

function connect(port: AnyPort): Ask {
  const waiting = new Map<string, PendingRequest>();
  let hasReplied = false;
  /** Why no answer will come, once that is known. A worker says so only once. */
  let failure = port.threadId === NO_THREAD ? 'it has stopped' : undefined;
  /** An error from a Web Worker, which may or may not have stopped its script. */
  let strayError: string | undefined;

  const failIfSilent = ({ settle }: PendingRequest) => {
    if (hasReplied || strayError === undefined) return;
    startTimer(GRACE_MS, () => hasReplied || settle({ error: strayError }));
  };
  const fail = (error: string) => {
    failure ??= error;
    for (const { settle } of waiting.values()) settle({ error: failure });
  };

  listen<MoveReply | null>(port, 'message', (answer) => {
    if (!answer?.chickenfoot) return;
    hasReplied = true;
    if (answer.chickenfoot !== READY) return waiting.get(answer.chickenfoot)?.settle(answer);
    // Messages that reach a worker before it listens are dropped.
    for (const { request } of waiting.values()) port.postMessage({ ...request, isRepeat: true });
  });
  listen<{ message?: string } | null>(port, 'error', (error) => {
    const message = error?.message;
    // An error ends a Node worker. On the web, only a script that did not load gives no message.
    if (port.on || !message) return fail(message ?? 'it did not load');
    strayError = message;
    waiting.forEach(failIfSilent);
  });
  for (const type of ['exit', 'close']) listen(port, type, () => fail('it has stopped'));

  return async ({ view, seed }, signal, timeoutMs) => {
    const serial = ++requestsSent;
    const request = { chickenfoot: `${serial} ${seed}`, serial, view, seed };
    let stopTimer: (() => void) | undefined;
    const send = (settle: (answer: MoveReply) => void) => {
      if (failure !== undefined) return settle({ error: failure });
      waiting.set(request.chickenfoot, { request, settle });
      failIfSilent({ request, settle });
      if (timeoutMs < Infinity) {
        const error = `it did not answer within the timeoutMs of ${timeoutMs}`;
        stopTimer = startTimer(timeoutMs, () => settle({ error }));
      }
      port.postMessage(request);
    };
    try {
      return await unlessAborted(signal, () => new Promise(send));
    } finally {
      stopTimer?.();
      waiting.delete(request.chickenfoot);
    }
  };
}

const connections = new WeakMap<AnyPort, Ask>();

/** However many players share a worker, it has one connection and so one set of listeners. */
export function connectionTo(port: AnyPort): Ask {
  if (!connections.has(port)) connections.set(port, connect(port));
  return connections.get(port)!;
}
