import { ChickenFootError } from '../../core/base/errors.js';
import { invalid, readName, readRecord } from '../../core/base/input.js';
import { messageOf } from '../../core/base/text.js';
import { engineOf } from '../../core/engine.js';
import { createRandom, takeKey } from '../../core/game/deal/random.js';
import { owned } from '../../core/game/validate/ownership.js';
import { readView } from '../../core/view/view.js';
import {
  type AsyncStrategy,
  nextRandom,
  readStrategy,
  type Strategy,
  synchronousDecision,
} from '../strategy.js';
import { connectionTo } from './connection.js';
import { listen, type MoveRequest, type Port, readPort, READY } from './port.js';
import { readSignal } from './waiting.js';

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
