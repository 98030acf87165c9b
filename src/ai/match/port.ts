// The channel between a program and its worker, alike in Node and on the web.

import { invalid } from '../../core/base/input.js';
import type { Action } from '../../core/game/actions.js';
import type { PlayerView } from '../../core/view/view.js';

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
