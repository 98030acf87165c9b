// The routes, on Cloudflare Workers. Each table is a Durable Object, and Cloudflare serves the page.

import { idInPath, isTableId, newTableId, NO_SUCH_TABLE } from '../routes.ts';
import type { Env } from './table-object.ts';

export { TableObject } from './table-object.ts';

const refusal = (status: number, error: string) => Response.json({ error }, { status });

/** A page cannot read the status of a refused upgrade, but it can read a close code. */
function closedSocket(code: number): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.close(code);
  return new Response(null, { status: 101, webSocket: client });
}

async function answerTables({ method }: Request, env: Env): Promise<Response> {
  if (method === 'GET') return Response.json({ online: true });
  if (method !== 'POST') return refusal(405, 'Use GET or POST.');
  const id = newTableId();
  await env.TABLES.getByName(id).create();
  return Response.json({ id });
}

export default {
  async fetch(request, env) {
    const url = new URL(request.url);
    // A request with no origin does not come from a page.
    const origin = request.headers.get('origin') ?? url.origin;
    if (origin !== url.origin) return refusal(403, 'This origin is not allowed.');
    if (url.pathname === '/tables') return answerTables(request, env);

    const id = idInPath(url.pathname);
    const isSocket = request.headers.get('upgrade')?.toLowerCase() === 'websocket';
    if (id === null || !isSocket) return refusal(404, 'There is nothing here.');
    return isTableId(id) ? env.TABLES.getByName(id).fetch(request) : closedSocket(NO_SUCH_TABLE);
  },
} satisfies ExportedHandler<Env>;
