// The limits that keep one client from spoiling a server for the rest.

import type { Role } from '../table/online/host/host.js';

/** Enough for twelve people with eight tabs each, and all the watchers that a table takes. */
export const SOCKETS_PER_TABLE = 150;

/** A socket that has not said hello after this long is closed. A client gives up after 7 seconds. */
export const HELLO_MS = 8000;

/** An address that has made all the tables that it may gets them all back in this time. */
export const TABLES_RETURN_MS = 5 * 86_400_000;

/**
 * Counts one more table against an address. All that is kept of an address is the time at which its
 * count will be back to nothing.
 *
 * @returns That time, or `null` if the address has made too many.
 */
export function afterTableMade(clearAt: number | undefined, most: number, now: number) {
  const next = Math.max(clearAt ?? now, now) + Math.floor(TABLES_RETURN_MS / most);
  return next <= now + TABLES_RETURN_MS ? next : null;
}

/** The part of an address that one client has to itself. In IPv6 it has all that start alike. */
export function networkOf(given: string): string {
  // A proxy may add brackets and a port, and a socket of both kinds shows IPv4 inside IPv6.
  const [v4] = /(\d+\.){3}\d+/.exec(given) ?? [];
  if (v4) return v4;
  const address = given.replace(/^\[|\].*|%.*/g, '').toLowerCase();
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/**
 * The socket to close, to make room for a new one that may be a seated person's: the oldest that has
 * not said hello, or else the oldest that only watches.
 *
 * @param sockets - Oldest first.
 */
export function socketToDrop<T>(sockets: Iterable<T>, roleOf: (socket: T) => Role): T | undefined {
  let watcher: T | undefined;
  for (const socket of sockets) {
    const role = roleOf(socket);
    if (role === null) return socket;
    if (role === 'watching') watcher ??= socket;
  }
  return watcher;
}
