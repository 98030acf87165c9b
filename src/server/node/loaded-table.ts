// A table that is in memory: its host, joined to its sockets and to a timer.

import type { WebSocket } from 'ws';
import { LONGEST_TIMER_MS } from '../../table/machine/table.js';
import { type Role, type ServedHost, startHost } from '../../table/online/host/host.js';
import type { Connection, HostOptions } from '../../table/online/host/options.js';
import type { Lanes } from './lanes.js';

/** A client that asks and never reads would otherwise fill the server's memory. */
const MOST_UNSENT_BYTES = 2_000_000;

/** How long a client has to agree that its socket is closed. */
const GOODBYE_MS = 1000;

export interface Client extends Connection {
  readonly socket: WebSocket;
  /** Where it is, as far as limits go. */
  readonly network: string;
  heardAt: number;
}

type Surroundings = Omit<HostOptions, 'connections' | 'send' | 'close' | 'setAlarm' | 'now'>;

export class LoadedTable {
  readonly clients = new Map<string, Client>();
  /** When the host has asked to be woken. */
  alarmAt = Infinity;
  private readonly host: ServedHost;
  private readonly jobs = new Set<Promise<unknown>>();
  private timer: NodeJS.Timeout | undefined;
  /** Whose lane a job goes in. The computer players' work goes in that of whoever last spoke. */
  private network = '';
  private isStopped = false;

  constructor(
    surroundings: Surroundings,
    private readonly lanes: Lanes,
  ) {
    const options: HostOptions = {
      ...surroundings,
      now: Date.now,
      connections: () => this.clients.values(),
      send: (id, text) => this.send(id, text),
      close: (id, code) => this.closeSocket(id, code),
      setAlarm: (time) => this.setAlarm(time),
    };
    this.host = startHost(options, (job) => lanes.run(this.network, job));
  }

  get isIdle(): boolean {
    return this.clients.size === 0 && this.jobs.size === 0;
  }

  /** Asks something of the host. The table is not idle until it has answered. */
  ask<T>(job: (host: ServedHost) => Promise<T>): Promise<T> {
    const done = job(this.host).finally(() => this.jobs.delete(done));
    this.jobs.add(done);
    return done;
  }

  roleOf({ id }: Client): Role {
    return this.host.roleOf(id);
  }

  add(client: Client): void {
    const { id, socket, network } = client;
    const tell = (input: (host: ServedHost) => Promise<void>) => {
      this.network = network;
      if (!this.isStopped) void this.ask(input);
    };
    this.clients.set(id, client);
    socket.on('message', (data: Buffer) => {
      client.heardAt = Date.now();
      if (this.lanes.isBackedUp(network)) socket.terminate();
      else tell((host) => host.receive(id, data.toString()));
    });
    socket.on('close', () => {
      this.clients.delete(id);
      tell((host) => host.disconnect(id));
    });
  }

  /** Finishes what is under way. The host is told of no goodbye, since nobody has walked away. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await Promise.allSettled(this.jobs);
    for (const { socket } of this.clients.values()) socket.terminate();
  }

  private send(id: string, text: string): void {
    const socket = this.clients.get(id)?.socket;
    if (socket && socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else socket?.send(text);
  }

  private closeSocket(id: string, code: number): void {
    const socket = this.clients.get(id)?.socket;
    socket?.close(code);
    setTimeout(() => socket?.terminate(), GOODBYE_MS).unref();
  }

  private setAlarm(time: number): void {
    this.alarmAt = time;
    clearTimeout(this.timer);
    if (this.isStopped) return;
    // Waking a host early does no harm.
    const delay = Math.min(Math.max(0, time - Date.now()), LONGEST_TIMER_MS);
    this.timer = setTimeout(() => void this.ask((host) => host.wake()), delay).unref();
  }
}
