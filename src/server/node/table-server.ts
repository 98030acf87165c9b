// The routes on Node: making a table, and a table's socket.

import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { ChickenFootError } from '../../core/base/errors.js';
import { invalid, readRecord } from '../../core/base/input.js';
import { shown } from '../../core/base/text.js';
import type { TableStatus } from '../../table/online/host/status.js';
import { onlineLimits } from '../../table/online/limits.js';
import { FINAL_CLOSE, type TableSetup } from '../../table/online/protocol.js';
import { afterTableMade, networkOf } from '../fair-use.js';
import { headersFor, type Identified, identified, isOriginAllowed, readCount } from '../routes.js';
import { readServerOptions, type Answer, REFUSALS, routeOf } from '../routes.js';
import { SERVER_KEYS, type ServerOptions } from '../routes.js';
import { openDataFolder } from './data-folder.js';
import { Sockets } from './sockets.js';
import { TableFolder } from './table-folder.js';

/** Where a Node server keeps its tables, whom it lets in, and how many. */
export interface TableServerOptions extends ServerOptions {
  /** The folder for the tables' files, which hold every hand. If it is made, only its owner can read it. */
  readonly data: string;
  /**
   * Says who a request is from, for an app with accounts. That person has the same seat on any device.
   * Give `null` for someone who may only watch. If it fails, or takes over 5 seconds, it is `null`.
   */
  readonly identify?: ((request: IncomingMessage) => Identified) | undefined;
  /** Is called when a table's status has changed, once that is stored. It is not waited for. */
  readonly onChange?: ((id: string, status: TableStatus) => unknown) | undefined;
  /**
   * The header in which a proxy that you trust gives the client's address, such as `'x-forwarded-for'`.
   * Its last entry counts. Without it, all who come through a proxy share one address's limits.
   */
  readonly proxyHeader?: string | undefined;
  /** The most tables that are stored. After that, new ones are refused. The default is 10,000. */
  readonly maxTables?: number | undefined;
  /** The most open sockets. The default is 10,000. */
  readonly maxConnections?: number | undefined;
  /** The most open sockets from one address. The default is 256. */
  readonly connectionsPerAddress?: number | undefined;
}

/** The online tables of a Node program. Its functions need no `this`. */
export interface TableServer {
  /** Answers a request for the tables. It passes any other to `next`, or else answers 404. */
  readonly handle: (request: IncomingMessage, response: ServerResponse, next?: () => void) => void;
  /** A listener for the server's `'upgrade'` event. It leaves the sockets of other paths alone. */
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  /** Makes a table, and gives its id. If nobody sits down at it, it expires after an hour. */
  readonly create: (setup?: TableSetup) => Promise<string>;
  /** How a table stands, or `null` if there is none. */
  readonly status: (id: string) => Promise<TableStatus | null>;
  /** The ids of the tables at which an account has a seat. */
  readonly tablesOf: (personId: string) => Promise<string[]>;
  /** Stores what is under way, closes the sockets, and frees the folder for another server. */
  readonly close: () => Promise<void>;
}

/** What the command knows of where it listens. */
export interface Site {
  /** Whether it listens to this machine only. */
  readonly isLocal: boolean;
  /** The address that invitations should carry, if it is not that of the page. */
  address?: string;
}

const LOCAL_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;
const KEYS = ['data', 'proxyHeader', 'maxTables', 'maxConnections', 'connectionsPerAddress'];

/** A client with too much waiting is refused slowly, or it would keep the server busy refusing it. */
const REFUSE_AFTER_MS = 5000;

/** A warning about the server's setup is given at most this often. */
const WARN_EVERY_MS = 60_000;

function readOptions(options: TableServerOptions) {
  const { data, proxyHeader } = readRecord(options, 'options', [...KEYS, ...SERVER_KEYS]);
  const { maxTables = 10_000, maxConnections = 10_000, connectionsPerAddress = 256 } = options;
  if (typeof data !== 'string' || !data)
    throw invalid('invalid-argument', 'data', data, 'a folder');
  if (proxyHeader !== undefined && (typeof proxyHeader !== 'string' || !proxyHeader)) {
    throw invalid('invalid-argument', 'proxyHeader', proxyHeader, 'the name of a header');
  }
  return {
    ...readServerOptions(options),
    proxyHeader: proxyHeader?.toLowerCase(),
    maxTables: readCount(maxTables, 'maxTables'),
    maxConnections: readCount(maxConnections, 'maxConnections'),
    connectionsPerAddress: readCount(connectionsPerAddress, 'connectionsPerAddress'),
  };
}

function refuseUpgrade(socket: Duplex, { status }: Answer): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
}

export async function startTableServer(
  options: TableServerOptions,
  site: Site,
): Promise<TableServer> {
  const server = readOptions(options);
  const { identify } = options;
  const { onError } = server;
  const tables = new TableFolder(await openDataFolder(options.data), server, options.onChange);
  const sockets = new Sockets(server.maxConnections, server.connectionsPerAddress);
  const handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    // One message at a time, so that a client that sends thousands lets the others have their turns.
    allowSynchronousEvents: false,
    // The host explains its limit to a message that is a little too long. A huge one is not even read.
    maxPayload: 4 * onlineLimits.messageBytes,
  });
  /** By network, when its count of tables made will be back to nothing. */
  const tableCounts = new Map<string, number>();
  const warnedAt = new Map<string, number>();
  let closed: Promise<void> | undefined;

  function warn(topic: string, message: string): void {
    if (Date.now() - (warnedAt.get(topic) ?? 0) < WARN_EVERY_MS) return;
    warnedAt.set(topic, Date.now());
    onError(new ChickenFootError('not-connected', message));
  }

  /** Express takes the path that it is mounted at out of `url`, and does not for an upgrade. */
  const routeFor = (request: IncomingMessage & { originalUrl?: string }) =>
    routeOf(request.originalUrl ?? request.url ?? '', server.path);

  const personFor = (request: IncomingMessage) =>
    identify && identified(() => identify(request), server);

  function networkFor({ headers, socket }: IncomingMessage): string {
    const forwarded = server.proxyHeader && String(headers[server.proxyHeader] ?? '');
    return networkOf(forwarded?.split(',').pop()?.trim() || (socket.remoteAddress ?? ''));
  }

  function isAllowed({ headers: { origin, host = '' } }: IncomingMessage): boolean {
    // Any site can point its own name at 127.0.0.1, so on this machine the name has to be local too.
    const ownHost = !site.isLocal || LOCAL_HOST.test(host) ? host : '';
    if (isOriginAllowed(origin ?? null, ownHost, server)) return true;
    warn('origin', `A page at ${shown(origin)} was refused. If it is yours, name it as an origin.`);
    return false;
  }

  async function create(setup?: TableSetup): Promise<string> {
    if (tables.count < server.maxTables) return tables.create(setup);
    const message = `The server has its ${server.maxTables} tables. Raise maxTables.`;
    throw new ChickenFootError('limit-exceeded', message);
  }

  function isOneTooMany(network: string): boolean {
    const now = Date.now();
    const clearAt = afterTableMade(tableCounts.get(network), server.tablesPerAddress, now);
    if (clearAt === null) return true;
    for (const [other, time] of tableCounts) if (time < now) tableCounts.delete(other);
    tableCounts.set(network, clearAt);
    return false;
  }

  async function answerFor(request: IncomingMessage, id: string | null): Promise<Answer> {
    if (id !== null) {
      const message =
        "A request for a table's socket came as plain HTTP, so its page cannot reach the table. " +
        "A proxy has to forward the WebSocket's Upgrade and Connection headers, and an app has to " +
        "listen for its server's 'upgrade' event.";
      warn('upgrade', message);
      return REFUSALS.notASocket;
    }
    if (request.method === 'GET')
      return { status: 200, body: { online: true, address: site.address } };
    if (request.method !== 'POST') return REFUSALS.method;
    if ((await personFor(request)) === null) return REFUSALS.signIn;
    if (tables.count >= server.maxTables) return REFUSALS.noRoom;
    if (isOneTooMany(networkFor(request))) return REFUSALS.tooMany;
    try {
      return { status: 200, body: { id: await create() } };
    } catch (error) {
      onError(error);
      return REFUSALS.notStored;
    }
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = routeFor(request);
    const isOurs = route !== null && isAllowed(request);
    const refusal = route ? REFUSALS.origin : REFUSALS.notFound;
    const { status, body } = isOurs ? await answerFor(request, route.id) : refusal;
    const origin = isOurs ? request.headers.origin : null;
    response.writeHead(status, headersFor(origin ?? null)).end(JSON.stringify(body));
  }

  async function connect(request: IncomingMessage, socket: Duplex, head: Buffer, id: string) {
    if (!isAllowed(request)) return refuseUpgrade(socket, REFUSALS.origin);
    const network = networkFor(request);
    if (tables.lanes.isBackedUp(network)) {
      await sleep(REFUSE_AFTER_MS);
      return refuseUpgrade(socket, REFUSALS.noRoom);
    }
    const person = await personFor(request);
    const table = tables.find(id);
    // While the server is closing, "no such table" would make a page give up for good.
    if (closed || (table && !sockets.makeRoom(table, network))) {
      return refuseUpgrade(socket, REFUSALS.noRoom);
    }
    handshakes.handleUpgrade(request, socket, head, (webSocket) => {
      // `ws` closes the socket after an error. Without a listener, it would end the process.
      webSocket.on('error', () => {});
      if (table) return sockets.add(table, webSocket, network, person);
      // A page cannot read the status of a refused upgrade, but it can read a close code.
      webSocket.close(FINAL_CLOSE.noTable);
      socket.end(() => socket.destroy());
    });
  }

  return Object.freeze<TableServer>({
    handle(request, response, next) {
      if (next && !routeFor(request)) return next();
      respond(request, response).catch((error) => {
        onError(error);
        response.destroy();
      });
    },
    upgrade(request, socket, head) {
      const route = routeFor(request);
      if (!route) return;
      socket.on('error', () => socket.destroy());
      connect(request, socket, head, route.id ?? '').catch((error) => {
        onError(error);
        socket.destroy();
      });
    },
    create,
    async status(id) {
      try {
        return (await tables.find(id)?.ask((host) => host.status())) ?? null;
      } catch (error) {
        throw tables.about(id, error);
      }
    },
    async tablesOf(personId) {
      if (typeof personId === 'string') return tables.tablesOf(personId);
      throw invalid('invalid-argument', 'personId', personId, 'the id that identify gave, as text');
    },
    close() {
      sockets.close();
      return (closed ??= tables.close());
    },
  });
}

/**
 * Online tables for a Node program, with a file for each. It mounts in `node:http`, Express or Fastify,
 * beside the program's own routes and sockets.
 *
 * @throws `store-failed`, if the folder cannot be written to or another server is using it.
 * @example
 * ```ts
 * import { createServer } from 'node:http';
 * import { createTableServer } from 'chickenfoot-dominoes/online/node';
 *
 * const tables = await createTableServer({ data: 'online-tables' });
 * const server = createServer(tables.handle).on('upgrade', tables.upgrade);
 * const id = await tables.create({ rules: { rounds: 4 } });
 * console.log((await tables.status(id))?.phase); // 'waiting'
 * ```
 */
export function createTableServer(options: TableServerOptions): Promise<TableServer> {
  return startTableServer(options, { isLocal: false });
}
