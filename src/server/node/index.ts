/**
 * Online tables for a Node program: `node:http`, Express or Fastify.
 *
 * @module chickenfoot-dominoes/online/node
 */

export type { Identified, ServerOptions } from '../routes.js';
export { createTableServer, type TableServer, type TableServerOptions } from './table-server.js';
