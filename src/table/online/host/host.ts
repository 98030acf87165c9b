// The host takes one input at a time: a message, a lost connection, or the alarm. For each, it works
// out the next table, stores it, and only then tells anyone.

import { ChickenFootError } from '../../../core/base/errors.js';
import { readRecord } from '../../../core/base/input.js';
import { dueAt, step } from '../../machine/step.js';
import { tableError } from '../errors.js';
import { FINAL_CLOSE, type Request, RETRY_CLOSE, SETUP_KEYS } from '../protocol.js';
import type { TableSetup } from '../protocol.js';
import { createGate } from './gate.js';
import { emptyTable, expiryOf, type HostedTable, seatOfKey, visitorOf } from './hosted-table.js';
import { type Connection, type HostOptions, readHostOptions } from './options.js';
import { isSameTable } from './records.js';
import { afterHello, afterRequest, tabsOverLimit } from './requests.js';
import { withSetup } from './setup.js';
import { statusIn, statusTextOf, type TableStatus } from './status.js';
import { createTableStore } from './table-store.js';
import { updatesBetween } from './updates.js';
import { afterRestart, nextChangeAt, settled } from './upkeep.js';

/** One table. Each promise resolves when its input has been dealt with, and only two can reject. */
export interface Host {
  /**
   * Stores a new table, with this setup if one is given. It leaves a table that exists as it is.
   * It rejects if the setup is wrong or the store fails.
   */
  readonly create: (setup?: TableSetup) => Promise<void>;
  /** How the table stands, or `null` if there is none. It rejects if the table cannot be read. */
  readonly status: () => Promise<TableStatus | null>;
  /** Takes a text message from a connection. */
  readonly receive: (connection: string, text: string) => Promise<void>;
  /** Says that a connection has closed. */
  readonly disconnect: (connection: string) => Promise<void>;
  /** Does whatever is due. Call it when the alarm rings. Calling it early or twice does no harm. */
  readonly wake: () => Promise<void>;
}

/** `null` is a connection that has not said hello, or any before the host has done anything. */
export type Role = 'seated' | 'watching' | null;

/** A host as the package's own servers have it, so that they know whom to drop when they are full. */
export interface ServedHost extends Host {
  readonly roleOf: (connection: string) => Role;
}

/** Starts a job when a server has time for it. Those of one connection have to start in order. */
export type Scheduler = (job: () => Promise<void>) => Promise<void>;

/** How soon to try again after the store or a variant's hook has failed, and with no one connected. */
const RETRY_MS = 2000;
const IDLE_RETRY_MS = 3_600_000;

/** A request, and the connection that it came on. */
interface Asker extends Pick<Connection, 'id' | 'person'> {
  readonly request: Request;
}

export function startHost(options: HostOptions, schedule: Scheduler): ServedHost {
  const settings = readHostOptions(options);
  const { now, onChange, onError = console.error } = options;
  const store = createTableStore(settings, options);
  const gate = createGate(options, onError);
  /** The table as the connections last heard of it, or `null` if this host has told them nothing. */
  let told: HostedTable | null = null;
  let statusTold: string | undefined;
  /** The time that the alarm is set for, if that is known. */
  let alarm: number | undefined;
  let lastJob: Promise<unknown> = Promise.resolve();
  /** The inputs that are waiting their turn. A connection counts as open until its own are done. */
  const waiting = new Set<{ readonly id: string }>();

  function enqueue<T>(job: () => Promise<T>): Promise<T> {
    const done = lastJob.then(job);
    lastJob = done.catch(() => {});
    return done;
  }

  async function setAlarm(time: number): Promise<void> {
    if (time === alarm) return;
    alarm = undefined;
    await options.setAlarm(time);
    alarm = time;
  }

  /** The stored table as it is now, without the connections that have gone since. */
  function caughtUp(stored: HostedTable, closed?: string): HostedTable {
    const known = gate.listed();
    const open = gate.closeSilent();
    for (const { id } of waiting) (id === closed ? known : open).add(id);
    const table = told ? stored : afterRestart(stored, new Set([...known, ...open]), now());
    const visitors = table.visitors.filter(({ id }) => open.has(id));
    return settled(visitors.length < table.visitors.length ? { ...table, visitors } : table, now());
  }

  /** The app's callback is neither waited for nor trusted not to fail. */
  function tellApp(before: HostedTable | null, after: HostedTable): void {
    if (!onChange) return;
    const known = statusTold ?? (before && statusTextOf(before));
    const status = statusTextOf(after);
    statusTold = status;
    if (status === known) return;
    new Promise((resolve) => resolve(onChange(statusIn(status)))).catch(onError);
  }

  /** Stores the table if it has changed, and then tells each connection what is new to it. */
  async function commit(stored: HostedTable, changed: HostedTable, asker?: Asker): Promise<void> {
    let table = settled(changed, now());
    const isVisited = table.isUsed && table.visitors.length + stored.visitors.length > 0;
    if (!isSameTable(stored, table) || (isVisited && expiryOf(table) <= now())) {
      if (isVisited) table = { ...table, visitedAt: now() };
      await store.write(table);
    }
    const before = told ?? stored;
    const updateFor = updatesBetween(before, table, now(), told === null);
    for (const visitor of table.visitors) {
      const request = visitor.id === asker?.id ? asker.request : undefined;
      const update = updateFor(visitor, request?.type);
      if (update) gate.send(visitor.id, { ...update, id: request?.id });
    }
    told = table;
    tellApp(before, table);
    await setAlarm(Math.min(nextChangeAt(table), gate.nextSilenceCheck(table.visitedAt)));
  }

  async function answer(stored: HostedTable, asker: Asker): Promise<void> {
    const { id, request } = asker;
    const table = caughtUp(stored);
    const sender = { ...asker, now: now() };
    if (request.type !== 'hello') {
      const after = afterRequest(table, sender, request);
      // Moves that are accepted are no flood, however fast they come.
      if (request.type === 'act' && after.state !== table.state) gate.refund(id);
      return commit(stored, after, asker);
    }
    const { table: after, whyNoSeat } = afterHello(table, sender, request);
    if (whyNoSeat) gate.refuse(id, whyNoSeat, request.id);
    await commit(stored, after, asker);
    for (const tab of tabsOverLimit(after, id)) {
      gate.turnAway(tab, tableError('too-many-connections'), FINAL_CLOSE.tooManyTabs);
    }
  }

  async function doWhatIsDue(stored: HostedTable): Promise<void> {
    const table = caughtUp(stored);
    const isInUse = table.isUsed && table.visitors.length > 0;
    if (expiryOf(table) <= now() && !isInUse) {
      await store.erase();
      told = null;
      statusTold = undefined;
      return gate.turnAllAway(tableError('no-table'), FINAL_CLOSE.noTable);
    }
    const { task } = dueAt(table);
    if (!task || task.time > now()) return commit(stored, table);
    if (task.type === 'time-up')
      return commit(stored, step(table, { type: 'time-up' }, now()).table);
    const { computerMove } = await import('./computers.js');
    const state = await computerMove(table);
    return commit(stored, step(table, { type: 'computer-moved', state }, now()).table);
  }

  /** The stored table. If there is none that this host can open, it turns everyone away. */
  async function openTable(): Promise<HostedTable | null> {
    try {
      const table = await store.read();
      if (!table) gate.turnAllAway(tableError('no-table'), FINAL_CLOSE.noTable);
      return table;
    } catch (error) {
      if (!(error instanceof ChickenFootError) || error.code === 'store-failed') throw error;
      // It is damaged, newer or of another variant. It stays in the store as it is.
      onError(error);
      gate.turnAllAway(new ChickenFootError(error.code, ''), FINAL_CLOSE.cannotOpen);
      return null;
    }
  }

  /** Refuses the request, if there is one. After a failure of our own, it tries again soon. */
  async function recover(thrown: unknown, asker?: Asker): Promise<void> {
    const error = thrown instanceof ChickenFootError ? thrown : tableError('store-failed', thrown);
    if (asker) gate.refuse(asker.id, error, asker.request.id);
    if (asker?.request.type === 'hello') gate.close(asker.id, RETRY_CLOSE.tryAgain);
    if (asker && error.code !== 'store-failed' && error.code !== 'invalid-variant') return;
    onError(thrown);
    await setAlarm(now() + (gate.listed().size > 0 ? RETRY_MS : IDLE_RETRY_MS)).catch(onError);
  }

  /** Runs one input in its turn. `from` is the connection that it is about, if it is about one. */
  function handle(work: (stored: HostedTable) => Promise<void>, from?: Asker | { id: string }) {
    async function job(): Promise<void> {
      try {
        const stored = await openTable();
        if (stored) await work(stored);
      } catch (error) {
        await recover(error, from && 'request' in from ? from : undefined);
      }
      if (from) waiting.delete(from);
    }
    if (from) waiting.add(from);
    return schedule(() => enqueue(job));
  }

  async function create(setup: TableSetup = {}): Promise<void> {
    const empty = { ...emptyTable(settings.turnMs, now()), settings, state: null };
    const table = settled(withSetup(empty, readRecord(setup, 'setup', SETUP_KEYS)), now());
    if (await store.read()) return;
    await store.write(table);
    tellApp(null, table);
    await setAlarm(expiryOf(table));
  }

  async function status(): Promise<TableStatus | null> {
    const stored = await store.read();
    return stored && statusIn(statusTextOf(told ?? caughtUp(stored)));
  }

  return {
    create: (setup) => enqueue(() => create(setup)),
    status: () => enqueue(status),
    receive(id, text) {
      const admitted = gate.admit(id, text);
      if (admitted === 'someone is silent')
        return handle((stored) => commit(stored, caughtUp(stored)));
      if (!admitted) return Promise.resolve();
      const asker = { id, person: gate.personOn(id), request: admitted };
      return handle((stored) => answer(stored, asker), asker);
    },
    disconnect(id) {
      gate.markClosed(id);
      return handle((stored) => commit(stored, caughtUp(stored, id)), { id });
    },
    wake() {
      // The alarm that has rung is no longer set.
      alarm = undefined;
      return handle(doWhatIsDue);
    },
    roleOf(id) {
      const visitor = told && visitorOf(told, id);
      if (!told || !visitor) return null;
      return seatOfKey(told, visitor.key) === null ? 'watching' : 'seated';
    },
  };
}

/**
 * Runs one online table: its seats, its game, its computer players and its storage. It has no
 * sockets, files or clock of its own, and keeps nothing in memory that it cannot load again. Use it
 * where neither `createTableServer` nor the Cloudflare Worker suits.
 *
 * @example
 * ```ts
 * import { createHost } from 'chickenfoot-dominoes/online';
 *
 * let records: string[] = [];
 * const host = createHost({
 *   load: () => records,
 *   save: (record, mode) => (records = mode === 'append' ? [...records, record] : [record]),
 *   erase: () => (records = []),
 *   connections: () => [],
 *   send: (connection, text) => console.log(connection, text),
 *   close: (connection, code) => console.log(connection, code),
 *   setAlarm: (time) => console.log('Call host.wake() at', time),
 *   now: Date.now,
 * });
 * await host.create({ rules: { rounds: 4 } });
 * console.log((await host.status())?.phase); // 'waiting'
 * ```
 */
export function createHost(options: HostOptions): Host {
  const { create, status, receive, disconnect, wake } = startHost(options, (job) => job());
  return Object.freeze({ create, status, receive, disconnect, wake });
}
