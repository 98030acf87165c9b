/**
 * An online table: `joinTable` takes a seat at one, and `createHost` runs one on any server.
 *
 * @module chickenfoot-dominoes/online
 */

export { joinTable } from './client/join-table.js';
export type { JoinOptions, OnlineSeat, OnlineSnapshot, TokenStorage } from './client/options.js';
export { createHost, type Host } from './host/host.js';
export type { Connection, HostOptions, Person, TableOptions } from './host/options.js';
export type { TableStatus } from './host/status.js';
export { onlineLimits } from './limits.js';
export type { Access, ChatLine, GameResult, TableNotice, TableSetup } from './protocol.js';
