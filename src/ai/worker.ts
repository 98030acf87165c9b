import { ChickenFootError } from '../errors.js';
import type { Action } from '../game/actions.js';
import { createRandom } from '../game/random.js';
import { invalid, readName } from '../input.js';
import { messageOf } from '../text.js';
import type { PlayerView } from '../view/view.js';
import { unlessAborted } from './play.js';
import { type AsyncStrategy, readStrategy, type Strategy } from './strategy.js';

/**
 * One side of a channel: a Web `Worker` or its `self`, a Node `Worker` or its `parentPort`, or a
 * `MessagePort`.
 */
export interface Port {
  /** Sends a message to the other side. */
  postMessage(message: unknown): void;
}

/** What crosses the channel. Anything without the tag is the program's own, and is left alone. */
interface Message {
  readonly chickenfoot?: string;
  readonly view?: PlayerView;
  readonly seed?: string;
  readonly action?: Action;
  readonly error?: string;
}

type Listener = (payload: never) => void;
type Listen = (type: string, listener: Listener) => void;
type AnyPort = Port & Partial<Record<'on' | 'off', Listen> & MessagePort>;

function readPort(port: AnyPort | null): AnyPort {
  if (typeof port?.postMessage === 'function' && (port.on ?? port.addEventListener)) return port;
  throw invalid('invalid-argument', 'port', port, 'a worker, or self or parentPort inside one');
}

/** Node hands a listener the message itself, and the web hands it an event. */
function listen<T>(port: AnyPort, type: string, listener: (payload: T) => void): () => void {
  if (port.on) {
    port.on(type, listener);
    return () => port.off!(type, listener);
  }
  const unwrap = (event: Event) => listener(('data' in event ? event.data : event) as T);
  port.addEventListener!(type, unwrap);
  port.start?.();
  return () => port.removeEventListener!(type, unwrap);
}

/**
 * Inside a worker, answers a {@link workerStrategy} with a strategy: in a browser,
 * `serveStrategy(self, hard())`, and in Node, `serveStrategy(parentPort, hard())`.
 *
 * @returns A function that stops serving.
 */
export function serveStrategy(port: Port | null, strategy: Strategy): () => void {
  const channel = readPort(port);
  readStrategy(strategy, 'strategy');
  return listen<Message | null>(channel, 'message', (request) => {
    if (!request?.chickenfoot || !request.view) return;
    const { chickenfoot, view, seed } = request;
    try {
      channel.postMessage({ chickenfoot, action: strategy.choose(view, createRandom(seed!)) });
    } catch (error) {
      channel.postMessage({ chickenfoot, error: messageOf(error) });
    }
  });
}

let requests = 0;

/**
 * A player that thinks in a worker which runs {@link serveStrategy}. It makes the same moves as
 * that strategy would in line. One worker can serve several seats. If the worker fails or exits,
 * the decision is rejected; ending the worker afterwards is up to you.
 */
export function workerStrategy(worker: Port, name = 'Worker'): AsyncStrategy {
  const channel = readPort(worker);
  const waiting = new Map<string, (reply: Message) => void>();
  // A worker that fails to load says so once, perhaps before anyone has asked it anything.
  let death: Message | undefined;
  const die = (error: string) => {
    death ??= { error };
    for (const settle of waiting.values()) settle(death);
  };
  listen<Message | null>(channel, 'message', (reply) =>
    waiting.get(reply?.chickenfoot ?? '')?.(reply!),
  );
  listen<{ message?: string } | null>(channel, 'error', (error) =>
    die(error?.message ?? 'it did not load'),
  );
  for (const type of ['exit', 'close']) listen(channel, type, () => die('it has stopped'));

  return {
    name: readName(name, 'name', 'invalid-strategy'),
    async choose(view, { seed, signal }) {
      const chickenfoot = `${++requests} ${seed}`;
      const ask = () =>
        new Promise<Message>((resolve) => {
          waiting.set(chickenfoot, resolve);
          channel.postMessage({ chickenfoot, view, seed });
        });
      const { action, error } =
        death ?? (await unlessAborted(signal, ask).finally(() => waiting.delete(chickenfoot)));
      if (error === undefined) return action!;
      throw new ChickenFootError('strategy-failed', `The worker gave no move: ${error}`);
    },
  };
}
