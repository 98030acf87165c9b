// One table as a Durable Object. It forgets all that is in memory whenever it hibernates, while its
// sockets stay open. So what is known of a connection rides on its socket, and the host loads the rest.

import type * as cloudflare from '@cloudflare/workers-types/index.ts';
import { type ServedHost, startHost } from '../../table/online/host/host.js';
import type { Connection, Person } from '../../table/online/host/options.js';
import type { TableStatus } from '../../table/online/host/status.js';
import { PING, PONG, RETRY_CLOSE } from '../../table/online/protocol.js';
import { afterTableMade, HELLO_MS, SOCKETS_PER_TABLE, socketToDrop } from '../fair-use.js';
import { REFUSALS, type ServerSettings } from '../routes.js';

declare const WebSocketPair: typeof cloudflare.WebSocketPair;
declare const WebSocketRequestResponsePair: typeof cloudflare.WebSocketRequestResponsePair;

type Socket = cloudflare.WebSocket;

/** What the Worker asks of an object. One object for each address counts the tables that it makes. */
export type Order =
  | { readonly type: 'count' }
  | { readonly type: 'create'; readonly id: string }
  | { readonly type: 'connect'; readonly id: string; readonly person?: Person | null | undefined };

/** Cloudflare counts rows and not bytes, so records share a row until it is this long. */
const ROW_LENGTH = 100_000;

/** Rows of records are listed in the order of their keys, which all come before these. */
const [ID_KEY, COUNT_KEY] = ['id', 'tables-made'];
const keyFor = (index: number) => String(index).padStart(6, '0');

const OPEN = 1;

const connectionOf = (socket: Socket) => socket.deserializeAttachment() as Connection;

/** Accepts a socket, and gives the answer that hands its other end to the client. */
export function upgraded(accept: (socket: Socket) => void): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  accept(server);
  return new Response(null, { status: 101, webSocket: client } as ResponseInit);
}

export class HostedObject {
  private readonly host: ServedHost;
  /** The stored rows, by key, once they have been loaded. */
  private rows = new Map<string, string>();
  /** Whether the table has been seen in storage. Any id that a client makes up has an object. */
  private exists = false;
  private id: string | undefined;
  /** By connection. A timer keeps the object from hibernating, so each ends with its hello. */
  private readonly helloTimers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly state: cloudflare.DurableObjectState,
    private readonly server: ServerSettings,
    onChange?: (id: string, status: TableStatus) => unknown,
  ) {
    const { storage } = state;
    // The runtime answers the clients' heartbeat, which so does not wake the object.
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.host = startHost(
      {
        ...server.tableOptions,
        load: () => this.load(),
        save: (record, mode) => this.save(record, mode),
        erase: () => storage.deleteAll(),
        connections: () => state.getWebSockets().map((socket) => this.withLastPing(socket)),
        send: (id, text) => this.openSocket(id)?.send(text),
        close: (id, code) => this.openSocket(id)?.close(code),
        // The runtime refuses a time that is not in the future.
        setAlarm: (time) => storage.setAlarm(Math.max(time, Date.now() + 1)),
        now: () => Date.now(),
        onChange: onChange && ((status) => onChange(this.tableId(), status)),
        onError: server.onError,
      },
      (job) => job(),
    );
  }

  async fetch(request: Request): Promise<Response> {
    const order = JSON.parse(new URL(request.url).searchParams.get('order')!) as Order;
    if (order.type === 'count') return this.countTable();
    this.id = order.id;
    if (order.type === 'connect') return this.connect(order.person);
    await this.host.create();
    return new Response();
  }

  async webSocketMessage(socket: Socket, message: string | ArrayBuffer): Promise<void> {
    const connection = { ...connectionOf(socket), heardAt: Date.now() };
    socket.serializeAttachment(connection);
    const text = typeof message === 'string' ? message : new TextDecoder().decode(message);
    await this.host.receive(connection.id, text);
    if (this.host.roleOf(connection.id) !== null) clearTimeout(this.helloTimers.get(connection.id));
  }

  webSocketClose(socket: Socket): Promise<void> {
    socket.close();
    return this.webSocketError(socket);
  }

  webSocketError(socket: Socket): Promise<void> {
    const { id } = connectionOf(socket);
    clearTimeout(this.helloTimers.get(id));
    this.helloTimers.delete(id);
    return this.host.disconnect(id);
  }

  async alarm(): Promise<void> {
    await this.host.wake();
    // An address's count has run out.
    if (!this.exists && this.state.storage.kv.get(COUNT_KEY)) await this.state.storage.deleteAll();
  }

  private async countTable(): Promise<Response> {
    const { storage } = this.state;
    const before = storage.kv.get<number>(COUNT_KEY);
    const clearAt = afterTableMade(before, this.server.tablesPerAddress, Date.now());
    if (clearAt === null) return new Response(null, { status: REFUSALS.tooMany.status });
    storage.kv.put(COUNT_KEY, clearAt);
    await storage.setAlarm(clearAt + 1);
    return new Response();
  }

  private async connect(person: Connection['person']): Promise<Response> {
    const { state, host } = this;
    const openSockets = () => state.getWebSockets().filter(({ readyState }) => readyState === OPEN);
    const roleOf = (socket: Socket) => host.roleOf(connectionOf(socket).id);
    if (openSockets().length >= SOCKETS_PER_TABLE) {
      // After hibernation, the host has to load the table to know who is seated.
      if (!this.exists) await host.wake();
      const byAge = (a: Socket, b: Socket) => connectionOf(a).heardAt - connectionOf(b).heardAt;
      const spare = socketToDrop(openSockets().sort(byAge), roleOf);
      if (!spare) return new Response(null, { status: REFUSALS.noRoom.status });
      spare.close(RETRY_CLOSE.tryAgain);
    }
    return upgraded((socket) => {
      const connection: Connection = { id: crypto.randomUUID(), heardAt: Date.now(), person };
      state.acceptWebSocket(socket, [connection.id]);
      socket.serializeAttachment(connection);
      const close = () => this.openSocket(connection.id)?.close(RETRY_CLOSE.tryAgain);
      this.helloTimers.set(connection.id, setTimeout(close, HELLO_MS));
    });
  }

  /** An object is not told its name when its alarm wakes it, so that is stored for `onChange`. */
  private tableId(): string {
    const { kv } = this.state.storage;
    const stored = kv.get<string>(ID_KEY);
    if (stored === undefined && this.id !== undefined) kv.put(ID_KEY, this.id);
    return stored ?? this.id ?? '';
  }

  private load(): string[] {
    this.rows = new Map(this.state.storage.kv.list<string>({ end: ID_KEY }));
    this.exists = this.rows.size > 0;
    return [...this.rows.values()].flatMap((row) => row.split('\n'));
  }

  private save(record: string, mode: 'append' | 'replace'): Promise<void> {
    const { storage } = this.state;
    const rows = mode === 'append' ? new Map(this.rows) : new Map<string, string>();
    const lastRow = rows.get(keyFor(rows.size - 1));
    const isShared = lastRow !== undefined && lastRow.length < ROW_LENGTH;
    const key = keyFor(isShared ? rows.size - 1 : rows.size);
    rows.set(key, isShared ? `${lastRow}\n${record}` : record);
    storage.transactionSync(() => {
      for (const old of this.rows.keys()) if (!rows.has(old)) storage.kv.delete(old);
      storage.kv.put(key, rows.get(key));
    });
    this.rows = rows;
    this.exists = true;
    return storage.sync();
  }

  private openSocket(id: string): Socket | undefined {
    return this.state.getWebSockets(id).find(({ readyState }) => readyState === OPEN);
  }

  private withLastPing(socket: Socket): Connection {
    const connection = connectionOf(socket);
    const pingedAt = this.state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return { ...connection, heardAt: Math.max(connection.heardAt, pingedAt) };
  }
}
