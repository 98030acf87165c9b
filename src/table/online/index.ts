/**
 * An online table: `createHost` runs one on any server, and `joinTable` takes a seat at it.
 *
 * @module chickenfoot-dominoes/online
 */

export { joinTable } from './client/join-table.js';
export type { JoinOptions, OnlineSeat, OnlineSnapshot, TokenStorage } from './client/seat-types.js';
export { createHost, type Host } from './host/host.js';
export type { HostOptions } from './host/host-options.js';
export { onlineLimits } from './online-limits.js';
export type { TableSetup } from './protocol.js';
