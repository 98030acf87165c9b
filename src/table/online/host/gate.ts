// Stands between the host and its connections. It answers heartbeats and refuses junk and floods at
// once, so that none of those waits for the table or holds it up.

import { ChickenFootError } from '../../../core/base/errors.js';
import { messageTooLong, tableError } from '../errors.js';
import { isTooLong, onlineLimits } from '../limits.js';
import { FINAL_CLOSE, PING, PONG, type Refusal, type Request } from '../protocol.js';
import { RETRY_CLOSE, type Update } from '../protocol.js';
import { type Connection, type HostOptions, readPerson } from './options.js';
import { costOf, readRequest } from './read-request.js';

export interface Gate {
  /**
   * The request in a message, or `null` if the message has been dealt with. One connection's
   * heartbeat is also when another's silence is noticed.
   */
  admit(connection: string, text: string): Request | 'someone is silent' | null;
  /** Who the server says is on a connection. If what it says makes no sense, nobody is. */
  personOn(connection: string): Connection['person'];
  /** Gives a connection back the allowance for one message. */
  refund(connection: string): void;
  send(connection: string, update: Update): void;
  refuse(connection: string, error: ChickenFootError, id?: number): void;
  close(connection: string, code: number): void;
  /** Tells a connection why, and closes it. */
  turnAway(connection: string, error: ChickenFootError, code: number): void;
  turnAllAway(error: ChickenFootError, code: number): void;
  /** Notes that a connection has closed, in case the server still lists it. */
  markClosed(connection: string): void;
  /** The connections that the server lists. */
  listed(): Set<string>;
  /**
   * When to look for silent connections, on a server that answers heartbeats without the host. The
   * looks grow rarer while a table is idle, since each may cost loading it.
   */
  nextSilenceCheck(changedAt: number): number;
  /** Closes the connections that have been silent for too long, and returns the rest. */
  closeSilent(): Set<string>;
}

/** A token bucket: the messages that a connection may still send, as counted at a time. */
interface Allowance {
  left: number;
  readonly countedAt: number;
}

export function createGate(options: HostOptions, onError: (error: unknown) => void): Gate {
  const allowances = new Map<string, Allowance>();
  /** Those that we have closed, which the server may go on listing until the other end agrees. */
  const closing = new Set<string>();

  /** One connection that fails must not keep the others from being told. */
  function guarded(operation: () => void): void {
    try {
      operation();
    } catch (error) {
      onError(error);
    }
  }

  function refuse(connection: string, { code, field, facts }: ChickenFootError, id?: number) {
    const refusal: Refusal = { type: 'refused', id, code, field, facts };
    guarded(() => options.send(connection, JSON.stringify(refusal)));
  }

  function close(connection: string, code: number): void {
    if (closing.has(connection)) return;
    closing.add(connection);
    guarded(() => options.close(connection, code));
  }

  function turnAway(connection: string, error: ChickenFootError, code: number): void {
    refuse(connection, error);
    close(connection, code);
  }

  /** Takes from a connection's allowance. If that has run out, it closes the connection. */
  function charge(connection: string, cost: number): boolean {
    const { burstMessages, messagesPerSecond } = onlineLimits;
    const now = options.now();
    const { left = burstMessages, countedAt = now } = allowances.get(connection) ?? {};
    const earned = (Math.max(0, now - countedAt) / 1000) * messagesPerSecond;
    const available = Math.min(burstMessages, left + earned);
    allowances.set(connection, { left: available - cost, countedAt: now });
    if (available >= cost) return true;
    turnAway(connection, tableError('too-many-messages'), RETRY_CLOSE.tryAgain);
    return false;
  }

  function requestIn(connection: string, text: string): Request | null {
    try {
      return readRequest(text);
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      refuse(connection, error);
      if (error.code === 'newer-format') close(connection, FINAL_CLOSE.cannotOpen);
      return null;
    }
  }

  function admit(connection: string, text: string): ReturnType<Gate['admit']> {
    if (closing.has(connection) || !charge(connection, 1)) return null;
    if (text === PING) {
      guarded(() => options.send(connection, PONG));
      return isAnyoneSilent() ? 'someone is silent' : null;
    }
    if (isTooLong(text)) {
      turnAway(connection, messageTooLong(), RETRY_CLOSE.tooLong);
      return null;
    }
    const request = requestIn(connection, text);
    return request && charge(connection, costOf(request) - 1) ? request : null;
  }

  function personOn(connection: string): Connection['person'] {
    const listing = [...options.connections()].find(({ id }) => id === connection);
    try {
      // A connection that has gone from the list can no longer be vouched for.
      return listing ? readPerson(listing.person) : null;
    } catch (error) {
      onError(error);
      return null;
    }
  }

  /** The open connections, each with the time at which it will have been silent for too long. */
  function openConnections(): Map<string, number> {
    const open = new Map<string, number>();
    for (const { id, heardAt } of options.connections()) {
      open.set(id, heardAt + onlineLimits.silenceMs);
    }
    for (const id of allowances.keys()) if (!open.has(id)) allowances.delete(id);
    for (const id of closing) if (!open.delete(id)) closing.delete(id);
    return open;
  }

  function closeSilent(): Set<string> {
    const live = new Set<string>();
    for (const [connection, deadline] of openConnections()) {
      if (deadline > options.now()) live.add(connection);
      else close(connection, RETRY_CLOSE.tryAgain);
    }
    return live;
  }

  function isAnyoneSilent(): boolean {
    return openConnections().size > closeSilent().size;
  }

  return {
    admit,
    personOn,
    closeSilent,
    refuse,
    close,
    turnAway,
    turnAllAway(error, code) {
      for (const connection of openConnections().keys()) turnAway(connection, error, code);
    },
    markClosed: (connection) => void closing.add(connection),
    listed: () => new Set(Array.from(options.connections(), ({ id }) => id)),
    nextSilenceCheck(changedAt) {
      const deadlines = [...openConnections().values()];
      // With one connection there is nobody to tell.
      if (deadlines.length < 2) return Infinity;
      const idleMs = options.now() - changedAt;
      return Math.max(Math.min(...deadlines), options.now() + 2 * idleMs);
    },
    send: (connection, update) => guarded(() => options.send(connection, JSON.stringify(update))),
    refund(connection) {
      const allowance = allowances.get(connection);
      if (allowance) allowance.left++;
    },
  };
}
