/**
 * Online tables on Cloudflare Workers, with a Durable Object for each. With no options, a whole Worker
 * is `export { default, TableObject } from 'chickenfoot-dominoes/online/cloudflare'`.
 *
 * @module chickenfoot-dominoes/online/cloudflare
 */

import type * as cloudflare from '@cloudflare/workers-types/index.ts';
import { invalid, readRecord } from '../../core/base/input.js';
import type { TableStatus } from '../../table/online/host/status.js';
import { FINAL_CLOSE } from '../../table/online/protocol.js';
import { networkOf } from '../fair-use.js';
import { headersFor, type Identified, identified, isOriginAllowed, isTableId } from '../routes.js';
import { mendedLink, newTableId, readServerOptions, type Answer, REFUSALS } from '../routes.js';
import { routeOf, SERVER_KEYS, type ServerOptions } from '../routes.js';
import { HostedObject, type Order, upgraded } from './table-object.js';

/**
 * The options of a Worker. Its variables `PACE_MS`, `AWAY_MS`, `TURN_MS`, `CALL_MS`,
 * `TABLES_PER_ADDRESS` and `ORIGINS` (with commas between) give those that are left out here.
 */
export interface TableWorkerOptions<Env> extends ServerOptions {
  /** As on Node: who a request is from, or `null` for someone who may only watch. */
  readonly identify?: ((request: Request, env: Env) => Identified) | undefined;
  /** As on Node: is called when a table's status has changed, once that is stored. */
  readonly onChange?: ((id: string, status: TableStatus, env: Env) => unknown) | undefined;
}

/** The two things that a Worker's module exports. */
export interface TableWorker<Env> {
  /** Answers the routes of the tables, and 404 to any other. Export it as the default's `fetch`. */
  readonly fetch: (request: Request, env: Env) => Promise<Response>;
  /** The Durable Object. Export it under this name, and bind it as `TABLES`. */
  readonly TableObject: new (state: never, env: Env) => object;
}

type Variables = Readonly<Record<string, unknown>>;

/** Cloudflare's dashboard gives every variable as text. */
function numberIn(env: Variables, name: string): number | undefined {
  const given = env[name];
  const text = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : null;
  if (given === undefined || text === '') return undefined;
  if (text !== null && /^\d+$/.test(text)) return Number(text);
  throw invalid('invalid-argument', name, given, 'a whole number');
}

function settingsFor(options: ServerOptions, env: Variables) {
  const { ORIGINS = '' } = env;
  const origins = typeof ORIGINS === 'string' ? ORIGINS.split(/[\s,]+/).filter(Boolean) : ORIGINS;
  return readServerOptions({
    ...options,
    paceMs: options.paceMs ?? numberIn(env, 'PACE_MS'),
    awayMs: options.awayMs ?? numberIn(env, 'AWAY_MS'),
    turnMs: options.turnMs ?? numberIn(env, 'TURN_MS'),
    callMs: options.callMs ?? numberIn(env, 'CALL_MS'),
    tablesPerAddress: options.tablesPerAddress ?? numberIn(env, 'TABLES_PER_ADDRESS'),
    origins: options.origins ?? (origins as string[]),
  });
}

/** The request is the Worker's own, so nothing that a client sent can pass for an order. */
async function ask(env: Variables, name: string, order: Order): Promise<Response> {
  const object = (env.TABLES as cloudflare.DurableObjectNamespace).getByName(name);
  const query = new URLSearchParams({ order: JSON.stringify(order) });
  const headers = order.type === 'connect' ? { upgrade: 'websocket' } : undefined;
  return (await object.fetch(`https://table/?${query}`, { headers })) as unknown as Response;
}

/** A page cannot read the status of a refused upgrade, but it can read a close code. */
function noSuchTable(): Response {
  return upgraded((socket) => {
    socket.accept();
    socket.close(FINAL_CLOSE.noTable);
  });
}

/**
 * A Worker and its Durable Object, with the routes and the options of the Node server.
 *
 * @example
 * ```ts
 * import { createTableWorker } from 'chickenfoot-dominoes/online/cloudflare';
 *
 * const { fetch, TableObject } = createTableWorker({ awayMs: 60_000 });
 * export default { fetch };
 * export { TableObject };
 * ```
 */
export function createTableWorker<Env extends object = Variables>(
  options: TableWorkerOptions<Env> = {},
): TableWorker<Env> {
  readRecord(options, 'options', SERVER_KEYS);
  readServerOptions(options);
  const { identify, onChange } = options;

  async function fetch(request: Request, env: Env): Promise<Response> {
    const variables = env as Variables;
    const server = settingsFor(options, variables);
    const { pathname, host } = new URL(request.url);
    const origin = request.headers.get('origin');
    const isAllowed = isOriginAllowed(origin, host, server);
    const answer = ({ status, body }: Answer) =>
      new Response(JSON.stringify(body), {
        status,
        headers: headersFor(isAllowed ? origin : null),
      });
    const personFor = () => identify && identified(() => identify(request, env), server);

    const route = routeOf(pathname, server.path);
    const location = mendedLink(pathname);
    if (!route && location) return new Response(null, { status: 302, headers: { location } });
    if (!route) return answer(REFUSALS.notFound);
    if (!isAllowed) return answer(REFUSALS.origin);
    if (route.id !== null) {
      const { id } = route;
      const isSocket = request.headers.get('upgrade')?.toLowerCase() === 'websocket';
      if (!isSocket) return answer(REFUSALS.notASocket);
      if (!isTableId(id)) return noSuchTable();
      return ask(variables, id, { type: 'connect', id, person: await personFor() });
    }
    if (request.method === 'GET') return answer({ status: 200, body: { online: true } });
    if (request.method !== 'POST') return answer(REFUSALS.method);
    if ((await personFor()) === null) return answer(REFUSALS.signIn);
    const network = networkOf(request.headers.get('cf-connecting-ip') ?? '');
    const count = await ask(variables, `address ${network}`, { type: 'count' });
    if (!count.ok) return answer(REFUSALS.tooMany);
    const id = newTableId();
    await ask(variables, id, { type: 'create', id });
    return answer({ status: 200, body: { id } });
  }

  class TableObject extends HostedObject {
    constructor(state: cloudflare.DurableObjectState, env: Env) {
      const tellApp = onChange && ((id: string, status: TableStatus) => onChange(id, status, env));
      super(state, settingsFor(options, env as Variables), tellApp);
    }
  }

  return { fetch, TableObject };
}

const worker = /* @__PURE__ */ createTableWorker();

/** The Durable Object of the Worker with no options. */
export const TableObject = worker.TableObject;

/** The Worker with no options. */
export default { fetch: worker.fetch };
