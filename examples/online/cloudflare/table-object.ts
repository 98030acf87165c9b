// One table as a Durable Object. It forgets all that is in memory whenever it hibernates, while its
// sockets stay open. So a connection's id rides on its socket, and the host loads the rest again.

import { DurableObject } from 'cloudflare:workers';
import { createHost } from 'chickenfoot-dominoes/online';
import { MAX_CONNECTIONS_PER_TABLE } from '../routes.ts';

/** What wrangler.json provides. */
export interface Env {
  readonly TABLES: DurableObjectNamespace<TableObject>;
  readonly PACE_MS?: number;
  readonly AWAY_MS?: number;
  readonly TURN_MS?: number;
}

interface Connection {
  readonly id: string;
  readonly heardAt: number;
}

const connectionOf = (socket: WebSocket) => socket.deserializeAttachment() as Connection;

/** Keys are listed in the order of their text, so the number is padded. */
const keyFor = (index: number) => String(index).padStart(6, '0');

export class TableObject extends DurableObject<Env> {
  private readonly host = createHost({
    load: () => Array.from(this.ctx.storage.kv.list<string>(), ([, record]) => record),
    save: (record, mode) => this.save(record, mode),
    erase: () => this.ctx.storage.deleteAll(),
    connections: () => this.ctx.getWebSockets().map((socket) => this.withLastPing(socket)),
    send: (id, text) => this.openSocket(id)?.send(text),
    close: (id, code) => this.openSocket(id)?.close(code),
    // The runtime refuses a time that is not in the future.
    setAlarm: (time) => this.ctx.storage.setAlarm(Math.max(time, Date.now() + 1)),
    now: () => Date.now(),
    paceMs: this.env.PACE_MS,
    awayMs: this.env.AWAY_MS,
    turnMs: this.env.TURN_MS,
  });

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // The runtime answers the clients' heartbeat, which so does not wake the object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'));
  }

  create(): Promise<void> {
    return this.host.create();
  }

  override async fetch(): Promise<Response> {
    if (this.ctx.getWebSockets().length >= MAX_CONNECTIONS_PER_TABLE) {
      // This closes any that have gone silent, so that the next try may find room.
      await this.host.wake();
      return new Response('This table has too many connections.', { status: 503 });
    }
    const { 0: client, 1: server } = new WebSocketPair();
    const connection: Connection = { id: crypto.randomUUID(), heardAt: Date.now() };
    this.ctx.acceptWebSocket(server, [connection.id]);
    server.serializeAttachment(connection);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    const { id } = connectionOf(socket);
    socket.serializeAttachment({ id, heardAt: Date.now() } satisfies Connection);
    const text = typeof message === 'string' ? message : new TextDecoder().decode(message);
    return this.host.receive(id, text);
  }

  override webSocketClose(socket: WebSocket): Promise<void> {
    socket.close();
    return this.host.disconnect(connectionOf(socket).id);
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.host.disconnect(connectionOf(socket).id);
  }

  override alarm(): Promise<void> {
    return this.host.wake();
  }

  private save(record: string, mode: 'append' | 'replace'): Promise<void> {
    const { storage } = this.ctx;
    storage.transactionSync(() => {
      if (mode === 'replace') for (const [key] of [...storage.kv.list()]) storage.kv.delete(key);
      const [last] = storage.kv.list({ reverse: true, limit: 1 });
      storage.kv.put(keyFor(last ? Number(last[0]) + 1 : 0), record);
    });
    return storage.sync();
  }

  private openSocket(id: string): WebSocket | undefined {
    return this.ctx.getWebSockets(id).find(({ readyState }) => readyState === WebSocket.OPEN);
  }

  private withLastPing(socket: WebSocket): Connection {
    const { id, heardAt } = connectionOf(socket);
    const pingedAt = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return { id, heardAt: Math.max(heardAt, pingedAt) };
  }
}
