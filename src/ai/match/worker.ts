// A strategy that thinks in a worker.

import { ChickenFootError } from '../../core/base/errors.js';
import { invalid, readName, readRecord } from '../../core/base/input.js';
import { messageOf } from '../../core/base/text.js';
import { engineOf } from '../../core/engine.js';
import type { Action } from '../../core/game/actions.js';
import { createRandom, takeKey } from '../../core/game/deal/random.js';
import { owned } from '../../core/game/validate/ownership.js';
import { type PlayerView, readView } from '../../core/view/view.js';
import {
  type AsyncStrategy,
  nextRandom,
  readStrategy,
  type Strategy,
  synchronousDecision,
} from '../strategy.js';
import { readSignal, startTimer, unlessAborted } from './waiting.js';

// ---- The channel ----
// The channel between a program and its worker, alike in Node and on the web.

/**
 * One side of a channel: a Web `Worker` or its `self`, a Node `Worker` or its `parentPort`, or a
 * `MessagePort`.
 */
export interface Port {
  /** Sends a message to the other side. */
  postMessage(message: unknown): void;
}

/** Asks for a move. A message without the `chickenfoot` tag is the program's own, and is left alone. */
export interface MoveRequest {
  /** What the answer will be tagged with. */
  readonly chickenfoot: string;
  /** Counts up, in the order that requests are first sent. */
  readonly serial: number;
  /** Whether it was sent before, when the worker may not have been listening. */
  readonly isRepeat?: boolean;
  readonly view: PlayerView;
  readonly seed: string;
}

/** A move, or why there is none. */
export interface MoveReply {
  readonly chickenfoot?: string;
  readonly action?: Action;
  readonly error?: string;
}

/** The tag with which a worker says that it has begun to listen. */
export const READY = 'ready';

type Listen = (type: string, listener: (payload: never) => void) => void;

/** A port with whichever of Node's and the web's members it has. */
export type AnyPort = Port &
  Partial<Record<'on' | 'off', Listen> & MessagePort & { readonly threadId: number }>;

export function readPort(port: AnyPort | null): AnyPort {
  if (typeof port?.postMessage === 'function' && (port.on ?? port.addEventListener)) return port;
  throw invalid('invalid-argument', 'port', port, 'a worker, or self or parentPort inside one');
}

/** Node hands a listener the message itself, and the web hands it an event. */
export function listen<T>(port: AnyPort, type: string, listener: (payload: T) => void): () => void {
  if (port.on) {
    port.on(type, listener);
    return () => port.off!(type, listener);
  }
  const unwrap = (event: Event) => listener(('data' in event ? event.data : event) as T);
  port.addEventListener!(type, unwrap);
  port.start?.();
  return () => port.removeEventListener!(type, unwrap);
}

// ---- The connection ----
// The program's side of one worker: the requests that it has yet to answer, and whether it is alive.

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

// ---- The two ends ----

/**
 * Inside a worker, answers a {@link workerStrategy} with a strategy: in a browser,
 * `serveStrategy(self, hard())`, and in Node, `serveStrategy(parentPort, hard())`. The worker may
 * await other things first: requests that came meanwhile are answered. An engine cannot be sent to a
 * worker, so for a variant, serve `hard({ engine })`.
 *
 * @returns A function that stops serving.
 */
export function serveStrategy(port: Port | null, strategy: Strategy): () => void {
  const channel = readPort(port);
  readStrategy(strategy, 'strategy');
  const decision = synchronousDecision(engineOf(null));

  async function answer({ chickenfoot, view, seed }: MoveRequest): Promise<void> {
    try {
      const action = await strategy.choose(view, createRandom(seed), { ...decision, seed });
      channel.postMessage({ chickenfoot, action });
    } catch (error) {
      channel.postMessage({ chickenfoot, error: messageOf(error) });
    }
  }

  // Messages keep their order, so only requests from before the first one heard can have been lost.
  let firstSerial = Infinity;
  const stop = listen<MoveRequest | null>(channel, 'message', (request) => {
    if (!request?.chickenfoot || !request.view) return;
    const { serial, isRepeat } = request;
    if (!isRepeat) firstSerial = Math.min(firstSerial, serial);
    else if (serial >= firstSerial) return;
    void answer(request);
  });
  channel.postMessage({ chickenfoot: READY });
  return stop;
}

/** How long to wait for a worker. */
export interface WorkerStrategyOptions {
  /**
   * The most milliseconds that one decision may take, the worker's start included. The default is
   * a minute, and `Infinity` waits for ever. It is the only sign of a Web Worker that was terminated.
   */
  readonly timeoutMs?: number | undefined;
}

const DEFAULT_TIMEOUT_MS = 60_000;
/** A timer keeps its delay in 32 bits, and fires at once if given more. */
const LONGEST_TIMER_MS = 0x7fffffff;

function readTimeout(options: WorkerStrategyOptions): number {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = readRecord(options, 'options', ['timeoutMs']);
  if (typeof timeoutMs !== 'number' || !(timeoutMs > 0)) {
    throw invalid('invalid-argument', 'timeoutMs', timeoutMs, 'more than 0, or Infinity');
  }
  return timeoutMs > LONGEST_TIMER_MS ? Infinity : timeoutMs;
}

/**
 * A player that thinks in a worker which runs {@link serveStrategy}. It makes the same moves as
 * that strategy would on this thread. One worker can serve several seats. If the worker fails to load,
 * exits or runs out of time, the decision is rejected with `strategy-failed`. Ending the worker
 * afterwards is up to you.
 */
export function workerStrategy(
  worker: Port,
  name = 'Worker',
  options: WorkerStrategyOptions = {},
): AsyncStrategy {
  const port = readPort(worker);
  readName(name, 'name', 'invalid-strategy');
  const timeoutMs = readTimeout(options);
  const ask = connectionTo(port);
  return {
    name,
    async choose(input, random, decision) {
      const signal = readSignal(decision?.signal);
      const seed = decision?.seed ?? takeKey(() => nextRandom(random));
      // A plain copy, since a store's proxy cannot be posted.
      const view = owned(readView(input));
      const { action, error } = await ask({ view, seed }, signal, timeoutMs);
      if (error === undefined) return action!;
      throw new ChickenFootError('strategy-failed', `The worker gave no move: ${error}`);
    },
  };
}
