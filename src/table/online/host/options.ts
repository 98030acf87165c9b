import { readEngine } from '../../../core/engine.js';
import { checkCallback, invalid, readRecord } from '../../../core/base/input.js';
import type { Engine } from '../../../core/engine.js';
import { DEFAULT_CALL_MS, DEFAULT_PACE_MS, readTime } from '../../machine/table.js';
import type { HostSettings } from './hosted-table.js';
import type { TableStatus } from './status.js';

/** Someone whom an app knows, by an account of its own. */
export interface Person {
  /** The same on every device, and never that of someone else. Other players are not told it. */
  readonly id: string;
  /** The name that they sit down with. */
  readonly name: string;
}

/** An open connection to a table. */
export interface Connection {
  /** Any text that is never used for another connection. */
  readonly id: string;
  /** The time of its last message, or else of its opening. */
  readonly heardAt: number;
  /**
   * Who it is, on the server's word. That person has the same seat on any device, whatever token or
   * name the client sends. With `null` it may only watch. Left out, the client's token decides.
   */
  readonly person?: Person | null | undefined;
}

/** How the games at a table are run. A host takes these, and a server takes them for all its hosts. */
export interface TableOptions {
  /** The variant that is played, from `createEngine`. */
  readonly engine?: Engine | undefined;
  /** The least time that a computer's move takes. The default is 600. */
  readonly paceMs?: number | undefined;
  /** How long a seat may hold the table up before others can go on without it. The default is 30,000. */
  readonly awayMs?: number | undefined;
  /** The turn clock that a new table starts with. Its owner can change it. The default is none. */
  readonly turnMs?: number | undefined;
  /**
   * How long a person has to call their last tile, under `rules.missedCall`. The default is 3,000.
   * A second is added, for the news to reach a phone and for the call to return.
   */
  readonly callMs?: number | undefined;
  /** Is told when the store, a stored table or a callback fails. The default is `console.error`. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/** All that a host needs from the server that it runs on. */
export interface HostOptions extends TableOptions {
  /** Returns the table's stored records, oldest first. There are none if the table does not exist. */
  readonly load: () => readonly string[] | Promise<readonly string[]>;
  /**
   * Stores one record, which is a line of JSON. It is added after the others, or with `'replace'` it
   * takes the place of them all. It must be durable once this resolves, and never half stored.
   */
  readonly save: (record: string, mode: 'append' | 'replace') => unknown;
  /** Deletes all the records, when the table has expired. */
  readonly erase: () => unknown;
  /** Lists the open connections. */
  readonly connections: () => Iterable<Connection>;
  /** Sends text on a connection, if it is still open. */
  readonly send: (connection: string, text: string) => void;
  /** Closes a connection, with a WebSocket close code. */
  readonly close: (connection: string, code: number) => void;
  /** Has `host.wake()` called at this time, in place of any earlier alarm. */
  readonly setAlarm: (time: number) => unknown;
  /** The time in milliseconds, such as `Date.now`. */
  readonly now: () => number;
  /** Is called when the table's status has changed, once that is stored. It is not waited for. */
  readonly onChange?: ((status: TableStatus) => unknown) | undefined;
}

export const TABLE_KEYS = ['engine', 'paceMs', 'awayMs', 'turnMs', 'callMs', 'onError'] as const;

/** The time that a call gets on top of `callMs`. */
export const CALL_GRACE_MS = 1000;

export function readPerson(person: unknown): Connection['person'] {
  if (person === undefined || person === null) return person;
  const { id, name } = person as Record<string, unknown>;
  if (typeof id === 'string' && id !== '' && typeof name === 'string') return { id, name };
  throw invalid('invalid-argument', 'person', person, 'an id and a name, both text, or null');
}

export function readTableOptions(options: TableOptions): HostSettings {
  const { paceMs = DEFAULT_PACE_MS, awayMs = 30_000, callMs = DEFAULT_CALL_MS, turnMs } = options;
  checkCallback(options.onError, 'onError');
  return {
    engine: readEngine(options.engine),
    paceMs: readTime(paceMs, 'paceMs'),
    awayMs: readTime(awayMs, 'awayMs'),
    callMs: readTime(callMs, 'callMs') + CALL_GRACE_MS,
    turnMs: turnMs === undefined ? null : readTime(turnMs, 'turnMs'),
  };
}

export function readHostOptions(options: HostOptions): HostSettings {
  const needed = ['load', 'save', 'erase', 'connections', 'send', 'close', 'setAlarm', 'now'];
  const given = readRecord(options, 'options', [...needed, ...TABLE_KEYS, 'onChange']);
  for (const key of needed) checkCallback(given[key] ?? null, key);
  checkCallback(given.onChange, 'onChange');
  return readTableOptions(options);
}
