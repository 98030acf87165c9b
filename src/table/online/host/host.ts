// The host takes one input at a time: a message, a lost connection, or the alarm. For each, it works
// out the next table, stores it, and only then tells anyone.

import { ChickenFootError } from '../../../core/base/errors.js';
import { onlineLimits } from '../online-limits.js';
import { FINAL_CLOSE, type Request, RETRY_CLOSE } from '../protocol.js';
import { tableError } from '../table-errors.js';
import { deadlinesOf, withDeadlines } from './deadlines.js';
import { createGate } from './gate.js';
import { type HostOptions, readHostOptions } from './host-options.js';
import { afterTimer } from './playing.js';
import { afterRequest } from './requests.js';
import { emptyTable, type HostedTable, isSameTable, peopleHere, withRoom } from './room.js';
import { afterHello, tabsOverLimit } from './seating.js';
import { createTableStore } from './table-store.js';
import { changeBetween } from './updates.js';

/** One table. Each promise resolves when its input has been dealt with. Only `create` can reject. */
export interface Host {
  /** Stores a new, empty table, unless there is one already. */
  readonly create: () => Promise<void>;
  /** Takes a text message from a connection. */
  readonly receive: (connection: string, text: string) => Promise<void>;
  /** Says that a connection has closed. */
  readonly disconnect: (connection: string) => Promise<void>;
  /** Does whatever is due. Call it when the alarm rings. Calling it early or twice does no harm. */
  readonly wake: () => Promise<void>;
}

/** How soon to try again after the store or a variant's hook has failed, and with no one connected. */
const RETRY_MS = 2000;
const IDLE_RETRY_MS = 3_600_000;

interface Asker {
  readonly connection: string;
  readonly request: Request;
}

/**
 * Runs one online table: its seats, its game, its computer players and its storage. It has no
 * sockets, files or clock of its own, and keeps nothing in memory that it cannot load again.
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
 * await host.create();
 * ```
 */
export function createHost(options: HostOptions): Host {
  const settings = readHostOptions(options);
  const { now, onError = console.error } = options;
  const store = createTableStore(settings.engine, options);
  const gate = createGate(options, onError);
  /** The table as the connections last heard of it, or `null` if this host has told them nothing. */
  let told: HostedTable | null = null;
  /** The time that the alarm is set for, if that is known. */
  let alarm: number | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  /** Requests that are waiting their turn. Each still counts if its connection has closed since. */
  const waiting = new Set<Asker>();

  function enqueue(job: () => Promise<void>): Promise<void> {
    const done = queue.then(job);
    queue = done.catch(() => {});
    return done;
  }

  async function setAlarm(time: number): Promise<void> {
    if (time === alarm) return;
    alarm = undefined;
    await options.setAlarm(time);
    alarm = time;
  }

  /** With no person connected, the only thing that can be due is the table's expiry. */
  function nextAlarm({ room }: HostedTable): number {
    if (peopleHere(room).length === 0) return room.expiresAt;
    return Math.min(now() + onlineLimits.keepMs, ...deadlinesOf(room), ...gate.silenceDeadlines());
  }

  function withoutLostVisitors(table: HostedTable): HostedTable {
    const open = gate.closeSilent();
    for (const { connection } of waiting) open.add(connection);
    const visitors = table.room.visitors.filter(({ id }) => open.has(id));
    return withDeadlines(settings, withRoom(table, { visitors }), now());
  }

  /** Stores the table if it has changed, and then tells each connection what is new to it. */
  async function commit(stored: HostedTable, changed: HostedTable, asker?: Asker): Promise<void> {
    let table = withDeadlines(settings, changed, now());
    if (!isSameTable(stored, table)) {
      const isInUse = [stored, table].some(({ room }) => peopleHere(room).length > 0);
      if (isInUse) table = withRoom(table, { expiresAt: now() + onlineLimits.keepMs });
      await store.write(table);
    }
    const change = changeBetween(settings, told ?? stored, table, now(), told === null);
    for (const { id } of table.room.visitors) {
      const request = id === asker?.connection ? asker.request : undefined;
      if (!request && !change.isVisible) continue;
      gate.send(id, { ...change.updateFor(id, request?.type === 'hello'), id: request?.id });
    }
    told = table;
    await setAlarm(nextAlarm(table));
  }

  async function answer(stored: HostedTable, asker: Asker): Promise<void> {
    const { connection, request } = asker;
    const table = withoutLostVisitors(stored);
    if (request.type !== 'hello') {
      const after = afterRequest(settings, table, connection, request);
      // Moves that are accepted are no flood, however fast they come.
      if (after.state !== table.state) gate.refund(connection);
      return commit(stored, after, asker);
    }
    const { table: after, whyNoSeat } = afterHello(settings, table, connection, request);
    if (whyNoSeat) gate.refuse(connection, whyNoSeat, request.id);
    await commit(stored, after, asker);
    for (const tab of tabsOverLimit(after, connection)) {
      gate.turnAway(tab, tableError('too-many-connections'), FINAL_CLOSE.tooManyTabs);
    }
  }

  async function doWhatIsDue(stored: HostedTable): Promise<void> {
    const table = withoutLostVisitors(stored);
    const { timer, expiresAt } = table.room;
    if (timer && timer.endsAt <= now()) return commit(stored, await afterTimer(settings, table));
    if (expiresAt > now() || peopleHere(stored.room).length > 0) return commit(stored, table);
    await store.erase();
    gate.turnAllAway(tableError('no-table'), FINAL_CLOSE.noTable);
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
    if (asker) gate.refuse(asker.connection, error, asker.request.id);
    if (asker?.request.type === 'hello') gate.close(asker.connection, RETRY_CLOSE.tryAgain);
    if (asker && error.code !== 'store-failed' && error.code !== 'invalid-variant') return;
    onError(thrown);
    const isWatched = gate.silenceDeadlines().length > 0;
    await setAlarm(now() + (isWatched ? RETRY_MS : IDLE_RETRY_MS)).catch(onError);
  }

  function handle(work: (stored: HostedTable) => Promise<void>, asker?: Asker): Promise<void> {
    if (asker) waiting.add(asker);
    return enqueue(async () => {
      try {
        const stored = await openTable();
        if (stored) await work(stored);
      } catch (error) {
        await recover(error, asker);
      }
      if (asker) waiting.delete(asker);
    });
  }

  return Object.freeze<Host>({
    create: () =>
      enqueue(async () => {
        if (await store.read()) return;
        const table = emptyTable(now() + onlineLimits.keepMs);
        await store.write(table);
        await setAlarm(table.room.expiresAt);
      }),
    receive(connection, text) {
      const request = gate.admit(connection, text);
      if (!request) return Promise.resolve();
      const asker = { connection, request };
      return handle((stored) => answer(stored, asker), asker);
    },
    disconnect(connection) {
      gate.markClosed(connection);
      return handle((stored) => commit(stored, withoutLostVisitors(stored)));
    },
    wake() {
      // The alarm that has rung is no longer set.
      alarm = undefined;
      return handle(doWhatIsDue);
    },
  });
}
