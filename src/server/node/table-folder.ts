// All the tables in one folder. Each is loaded when it is needed, and unloaded when it is idle. Of the
// rest, the server knows only when each has to be woken, and whose accounts sit at it.

import { ChickenFootError } from '../../core/base/errors.js';
import { messageOf } from '../../core/base/text.js';
import { expiryOf, personIdOf } from '../../table/online/host/hosted-table.js';
import { parseRecords } from '../../table/online/host/records.js';
import type { TableStatus } from '../../table/online/host/status.js';
import type { TableSetup } from '../../table/online/protocol.js';
import { newTableId, type ServerSettings } from '../routes.js';
import type { DataFolder } from './data-folder.js';
import { Lanes } from './lanes.js';
import { LoadedTable } from './loaded-table.js';
import { tableFile } from './table-file.js';

/** How often idle tables are unloaded, and those that will soon be due are loaded. */
const ROUND_MS = 10_000;

interface Entry {
  dueAt: number;
  /** `null` until the file has been read. */
  personIds: readonly (string | null)[] | null;
}

export class TableFolder {
  readonly lanes = new Lanes();
  private readonly entries: Map<string, Entry>;
  private readonly loaded = new Map<string, LoadedTable>();
  private readonly timer = setInterval(() => this.makeRound(), ROUND_MS).unref();
  /** Settles once every file has been read. The server does not wait for that to start. */
  private readonly surveyed: Promise<void>;
  private isClosed = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly server: ServerSettings,
    private readonly onChange?: (id: string, status: TableStatus) => unknown,
  ) {
    this.entries = new Map(folder.ids.map((id) => [id, { dueAt: Infinity, personIds: null }]));
    this.surveyed = this.survey();
  }

  get count(): number {
    return this.entries.size;
  }

  /** The table with this id, or `null`. It never makes one. */
  find(id: string): LoadedTable | null {
    const entry = this.entries.get(id);
    return entry && !this.isClosed ? (this.loaded.get(id) ?? this.load(id, entry)) : null;
  }

  async create(setup?: TableSetup): Promise<string> {
    if (this.isClosed) throw new ChickenFootError('store-failed', 'The server has been closed.');
    const id = newTableId();
    const entry = { dueAt: Infinity, personIds: [] };
    // It counts from now, so that requests which come together cannot pass a limit.
    this.entries.set(id, entry);
    try {
      await this.load(id, entry).ask((host) => host.create(setup));
      return id;
    } catch (error) {
      this.entries.delete(id);
      throw error;
    }
  }

  async tablesOf(personId: string): Promise<string[]> {
    await this.surveyed;
    const theirs = [...this.entries].filter(([, entry]) => entry.personIds?.includes(personId));
    return theirs.map(([id]) => id);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await Promise.all([this.surveyed, ...Array.from(this.loaded.values(), (one) => one.stop())]);
    await this.folder.release();
  }

  /** The same error, saying which table it is about. */
  about(id: string, error: unknown): ChickenFootError {
    const code = error instanceof ChickenFootError ? error.code : 'store-failed';
    const reason = error instanceof Error && error.cause ? ` ${messageOf(error.cause)}` : '';
    const message = `The table in ${this.folder.pathOf(id)}: ${messageOf(error)}${reason}`;
    return new ChickenFootError(code, message, { cause: error });
  }

  private load(id: string, entry: Entry): LoadedTable {
    const { tableOptions, onError } = this.server;
    const file = tableFile(this.folder.pathOf(id));
    const table = new LoadedTable(
      {
        ...tableOptions,
        ...file,
        erase: async () => {
          await file.erase();
          this.entries.delete(id);
        },
        onChange: (status) => {
          entry.personIds = status.players.map(({ personId }) => personId);
          return this.onChange?.(id, status);
        },
        onError: (error) =>
          onError(error instanceof ChickenFootError ? this.about(id, error) : error),
      },
      this.lanes,
    );
    this.loaded.set(id, table);
    return table;
  }

  private async survey(): Promise<void> {
    for (const id of this.folder.ids) {
      if (this.isClosed) return;
      try {
        const records = await tableFile(this.folder.pathOf(id)).load();
        const entry = this.entries.get(id);
        if (!entry || records.length === 0) continue;
        const { data } = parseRecords(records, this.server.settings);
        entry.personIds ??= data.players.map(({ key }) => personIdOf(key));
        entry.dueAt = Math.min(entry.dueAt, data.wait?.type === 'computer' ? 0 : expiryOf(data));
        await this.wakeIfDue(id, entry);
      } catch (error) {
        this.server.onError(this.about(id, error));
      }
    }
  }

  private async wakeIfDue(id: string, entry: Entry): Promise<void> {
    if (entry.dueAt > Date.now() + ROUND_MS) return;
    // The host says when it is next due. One that cannot open its table does not, and is left alone.
    entry.dueAt = Infinity;
    await this.find(id)?.ask((host) => host.wake());
  }

  private makeRound(): void {
    this.lanes.tidy();
    for (const [id, table] of this.loaded) {
      const entry = this.entries.get(id);
      if (!table.isIdle || (entry && table.alarmAt <= Date.now() + ROUND_MS)) continue;
      if (entry) entry.dueAt = Math.min(entry.dueAt, table.alarmAt);
      void table.stop();
      this.loaded.delete(id);
    }
    for (const [id, entry] of this.entries) void this.wakeIfDue(id, entry);
  }
}
