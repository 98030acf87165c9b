// The routes: the page, making a table, and a table's socket.

import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onlineLimits } from 'chickenfoot-dominoes/online';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { idInPath, NO_SUCH_TABLE } from '../routes.ts';
import type { TableFolder } from './table-folder.ts';

export interface ServerOptions {
  /** Whether it listens to this machine only. */
  readonly isLocal: boolean;
  /** The origins of pages that may use it, besides its own. */
  readonly origins: readonly string[];
  readonly maxTables: number;
  readonly maxConnections: number;
}

const PAGE = fileURLToPath(new URL('../../web/dist', import.meta.url));
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

const pathOf = ({ url = '' }: IncomingMessage) => url.split('?')[0]!;

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

function refuseUpgrade(socket: Duplex, status: number): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
}

export function createTableServer(tables: TableFolder, options: ServerOptions): Server {
  const servePage = sirv(PAGE, { dev: true });
  // The host explains its limit to a message that is a little too long. A huge one is not even read.
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: 4 * onlineLimits.messageBytes,
  });

  function isOriginAllowed({ headers: { origin, host = '' } }: IncomingMessage): boolean {
    // A request with no origin does not come from a page.
    if (origin === undefined || options.origins.includes(origin)) return true;
    // Any site can point its own name at 127.0.0.1, so on this machine the name has to be local too.
    const isOwnName = !options.isLocal || LOCAL_HOST.test(host);
    return isOwnName && [`http://${host}`, `https://${host}`].includes(origin);
  }

  async function answerTables(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOriginAllowed(request)) {
      return answer(response, 403, { error: 'This origin is not allowed. Name it with --origin.' });
    }
    const { origin } = request.headers;
    if (origin) response.setHeader('access-control-allow-origin', origin);
    if (request.method === 'GET') return answer(response, 200, { online: true });
    if (request.method !== 'POST') return answer(response, 405, { error: 'Use GET or POST.' });
    if (tables.count() >= options.maxTables) {
      return answer(response, 503, { error: 'This server has no room for another table.' });
    }
    try {
      answer(response, 200, { id: await tables.create() });
    } catch (error) {
      console.error(error);
      answer(response, 500, { error: 'The table could not be stored.' });
    }
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    const id = idInPath(pathOf(request));
    if (id === null) return refuseUpgrade(socket, 404);
    if (!isOriginAllowed(request)) return refuseUpgrade(socket, 403);
    const table = tables.find(id);
    const isFull = sockets.clients.size >= options.maxConnections || table?.isFull();
    if (isFull) return refuseUpgrade(socket, 503);
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      // `ws` closes the socket after an error. Without a listener, it would end the process.
      webSocket.on('error', () => {});
      // A page cannot read the status of a refused upgrade, but it can read a close code.
      if (table) table.add(webSocket);
      else webSocket.close(NO_SUCH_TABLE);
    });
  }

  return createServer((request, response) => {
    if (pathOf(request) === '/tables') void answerTables(request, response);
    else servePage(request, response);
  }).on('upgrade', upgrade);
}
