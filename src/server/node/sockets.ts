// Every open socket, and the limits on them. When a table, an address or the server is full, a new
// socket takes the place of one that has no seat, so that a seated person can always get in.

import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Connection } from '../../table/online/host/options.js';
import { onlineLimits } from '../../table/online/limits.js';
import { HELLO_MS, SOCKETS_PER_TABLE, socketToDrop } from '../fair-use.js';
import type { Client, LoadedTable } from './loaded-table.js';

const CHECK_EVERY_MS = 1000;

interface Guest extends Client {
  readonly table: LoadedTable;
  readonly openedAt: number;
}

/** Sockets that count towards one limit, oldest first. */
type Group = Set<Guest>;

export class Sockets {
  private readonly all: Group = new Set();
  /** By table, and by network. */
  private readonly groups = new Map<LoadedTable | string, Group>();
  private readonly timer = setInterval(() => this.dropSilent(), CHECK_EVERY_MS).unref();

  constructor(
    private readonly maxConnections: number,
    private readonly connectionsPerAddress: number,
  ) {}

  /** Makes room for one more socket, and says whether it could. */
  makeRoom(table: LoadedTable, network: string): boolean {
    const limits = [
      [this.groups.get(table), SOCKETS_PER_TABLE],
      [this.groups.get(network), this.connectionsPerAddress],
      [this.all, this.maxConnections],
    ] as const;
    return limits.every(([group, most]) => {
      if ((group?.size ?? 0) < most) return true;
      const guest = socketToDrop(group ?? [], (one) => one.table.roleOf(one));
      if (guest) this.drop(guest);
      return guest !== undefined;
    });
  }

  add(table: LoadedTable, socket: WebSocket, network: string, person: Connection['person']): void {
    const now = Date.now();
    const guest = { id: randomUUID(), table, socket, network, person, openedAt: now, heardAt: now };
    this.all.add(guest);
    for (const key of [table, network]) {
      this.groups.set(key, (this.groups.get(key) ?? new Set<Guest>()).add(guest));
    }
    socket.on('close', () => this.forget(guest));
    // A proxy may send ping frames. To answer each would let a client have the server work for free.
    let pongedAt = 0;
    socket.on('ping', (data) => {
      if (Date.now() - pongedAt < CHECK_EVERY_MS) return;
      pongedAt = Date.now();
      socket.pong(data);
    });
    table.add(guest);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private drop(guest: Guest): void {
    this.forget(guest);
    guest.socket.terminate();
  }

  private forget(guest: Guest): void {
    this.all.delete(guest);
    for (const key of [guest.table, guest.network]) {
      const group = this.groups.get(key);
      if (group?.delete(guest) && group.size === 0) this.groups.delete(key);
    }
  }

  private dropSilent(): void {
    const now = Date.now();
    for (const guest of this.all) {
      const isUngreeted = now - guest.openedAt > HELLO_MS && guest.table.roleOf(guest) === null;
      if (isUngreeted || now - guest.heardAt > onlineLimits.silenceMs) this.drop(guest);
    }
  }
}
