import { checkCallback, invalid, readRecord } from '../../../core/base/input.js';
import { type Engine, engineOf } from '../../../core/engine.js';
import { DEFAULT_PACE_MS, readTime } from '../../session/pacing.js';

/** All that a host needs from the server that it runs on. A connection is any text that is never reused. */
export interface HostOptions {
  /** Returns the table's stored records, oldest first. There are none if the table does not exist. */
  readonly load: () => readonly string[] | Promise<readonly string[]>;
  /**
   * Stores one record, which is a line of JSON. It is added after the others, or with `'replace'` it
   * takes the place of them all. It must be durable once this resolves, and never half stored.
   */
  readonly save: (record: string, mode: 'append' | 'replace') => unknown;
  /** Deletes all the records, when the table has expired. */
  readonly erase: () => unknown;
  /** Lists the open connections, each with the time of its last message, or else of its opening. */
  readonly connections: () => Iterable<{ readonly id: string; readonly heardAt: number }>;
  /** Sends text on a connection, if it is still open. */
  readonly send: (connection: string, text: string) => void;
  /** Closes a connection, with a WebSocket close code. */
  readonly close: (connection: string, code: number) => void;
  /** Has `host.wake()` called at this time, in place of any earlier alarm. */
  readonly setAlarm: (time: number) => unknown;
  /** The time in milliseconds, such as `Date.now`. */
  readonly now: () => number;
  /** The variant that the table plays, from `createEngine`. */
  readonly engine?: Engine | undefined;
  /** The least time that a computer's move takes. The default is 600. */
  readonly paceMs?: number | undefined;
  /** How long a person may be away before a computer stands in. The default is 30,000. */
  readonly awayMs?: number | undefined;
  /** How long a person's turn may take before a computer finishes it. The default is no limit. */
  readonly turnMs?: number | undefined;
  /** How long a person has to call their last tile, under `rules.missedCall`. The default is 3,000. */
  readonly callMs?: number | undefined;
  /** Is told when the store, a stored table or a variant's hook fails. The default is `console.error`. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/** The options that the rules of a table depend on. */
export interface HostSettings {
  readonly engine: Engine;
  readonly paceMs: number;
  readonly awayMs: number;
  readonly callMs: number;
  readonly turnMs: number | undefined;
}

export function readHostOptions(options: HostOptions): HostSettings {
  const needed = ['load', 'save', 'erase', 'connections', 'send', 'close', 'setAlarm', 'now'];
  const optional = ['engine', 'paceMs', 'awayMs', 'turnMs', 'callMs', 'onError'];
  const given = readRecord(options, 'options', [...needed, ...optional]);
  for (const key of needed) checkCallback(given[key] ?? null, key);
  checkCallback(given.onError, 'onError');
  const { engine = engineOf(null), turnMs } = options;
  const { paceMs = DEFAULT_PACE_MS, awayMs = 30_000, callMs = 3000 } = options;
  if (typeof engine?.newsFor !== 'function') {
    throw invalid('invalid-variant', 'engine', engine, 'one from createEngine');
  }
  return {
    engine,
    paceMs: readTime(paceMs, 'paceMs'),
    awayMs: readTime(awayMs, 'awayMs'),
    callMs: readTime(callMs, 'callMs'),
    turnMs: turnMs === undefined ? undefined : readTime(turnMs, 'turnMs'),
  };
}
