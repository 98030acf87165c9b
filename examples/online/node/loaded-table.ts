// A table that is in memory: its host, joined to its sockets and to a timer.

import { randomUUID } from 'node:crypto';
import { createHost, type HostOptions, onlineLimits } from 'chickenfoot-dominoes/online';
import type { WebSocket } from 'ws';
import { MAX_CONNECTIONS_PER_TABLE } from '../routes.ts';
import type { TableFile } from './table-file.ts';

export type GameOptions = Pick<HostOptions, 'engine' | 'paceMs' | 'awayMs' | 'turnMs'>;

export interface LoadedTable {
  create(): Promise<void>;
  isFull(): boolean;
  add(socket: WebSocket): void;
  /** The host closes a silent connection, but only while it has a reason to be awake. */
  dropSilentSockets(): void;
  /** Stops the table if no one is connected and nothing is under way, and says whether it did. */
  stopIfIdle(): boolean;
}

/** `setTimeout` takes no more than this. Waking a host early does no harm. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** A client that asks and never reads would otherwise fill the server's memory. */
const MOST_UNSENT_BYTES = 4_000_000;

export function loadTable(file: TableFile, options: GameOptions): LoadedTable {
  const connections = new Map<string, { id: string; socket: WebSocket; heardAt: number }>();
  let alarm: NodeJS.Timeout | undefined;
  let jobs = 0;

  function track(job: Promise<void>): Promise<void> {
    jobs++;
    return job.finally(() => jobs--);
  }

  const host = createHost({
    ...options,
    ...file,
    now: Date.now,
    connections: () => connections.values(),
    send(id, text) {
      const socket = connections.get(id)?.socket;
      if (socket && socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else socket?.send(text);
    },
    close: (id, code) => connections.get(id)?.socket.close(code),
    setAlarm(time) {
      clearTimeout(alarm);
      const delay = Math.min(Math.max(0, time - Date.now()), LONGEST_TIMEOUT_MS);
      alarm = setTimeout(() => void track(host.wake()), delay);
    },
  });

  return {
    create: () => track(host.create()),
    isFull: () => connections.size >= MAX_CONNECTIONS_PER_TABLE,
    add(socket) {
      const connection = { id: randomUUID(), socket, heardAt: Date.now() };
      connections.set(connection.id, connection);
      socket.on('message', (data) => {
        connection.heardAt = Date.now();
        void track(host.receive(connection.id, String(data)));
      });
      socket.on('close', () => {
        connections.delete(connection.id);
        void track(host.disconnect(connection.id));
      });
    },
    dropSilentSockets() {
      for (const { socket, heardAt } of connections.values()) {
        if (Date.now() - heardAt > onlineLimits.silenceMs) socket.terminate();
      }
    },
    stopIfIdle() {
      const isIdle = connections.size === 0 && jobs === 0;
      if (isIdle) clearTimeout(alarm);
      return isIdle;
    },
  };
}
