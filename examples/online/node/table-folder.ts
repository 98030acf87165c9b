// All the tables in one folder. Each is loaded when someone connects, and unloaded when it is idle.

import { constants } from 'node:fs';
import { access, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { onlineLimits } from 'chickenfoot-dominoes/online';
import { isTableId, newTableId } from '../routes.ts';
import { type GameOptions, type LoadedTable, loadTable } from './loaded-table.ts';
import { tableFile } from './table-file.ts';

export interface TableFolder {
  /** How many tables are stored. */
  count(): number;
  /** Stores a new table, and returns its id. */
  create(): Promise<string>;
  /** The table with this id, or `null`. It never makes one. */
  find(id: string): LoadedTable | null;
}

const ENDING = '.jsonl';
const UNLOAD_EVERY_MS = 10_000;
const DELETE_EVERY_MS = 3_600_000;

export async function openTableFolder(folder: string, options: GameOptions): Promise<TableFolder> {
  await mkdir(folder, { recursive: true });
  await access(folder, constants.W_OK);
  const names = (await readdir(folder)).filter((name) => name.endsWith(ENDING));
  const ids = new Set(names.map((name) => basename(name, ENDING)).filter(isTableId));
  const loaded = new Map<string, LoadedTable>();
  const pathOf = (id: string) => join(folder, id + ENDING);

  function load(id: string): LoadedTable {
    const table = loaded.get(id) ?? loadTable(tableFile(pathOf(id)), options);
    loaded.set(id, table);
    return table;
  }

  function unloadIdleTables(): void {
    for (const [id, table] of loaded) {
      table.dropSilentSockets();
      if (table.stopIfIdle()) loaded.delete(id);
    }
  }

  /** A file changes whenever someone comes or goes, so its age is how long the table has been idle. */
  async function deleteIfOld(id: string): Promise<void> {
    const changedAt = await stat(pathOf(id)).then(
      ({ mtimeMs }) => mtimeMs,
      (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? 0 : Promise.reject(error)),
    );
    if (loaded.has(id) || Date.now() - changedAt < onlineLimits.keepMs) return;
    ids.delete(id);
    await rm(pathOf(id), { force: true });
    await rm(`${pathOf(id)}.tmp`, { force: true });
  }

  async function deleteOldTables(): Promise<void> {
    for (const id of ids) await deleteIfOld(id).catch(console.error);
  }

  await deleteOldTables();
  setInterval(unloadIdleTables, UNLOAD_EVERY_MS).unref();
  setInterval(deleteOldTables, DELETE_EVERY_MS).unref();

  return {
    count: () => ids.size,
    find: (id) => (ids.has(id) ? load(id) : null),
    async create() {
      const id = newTableId();
      // It counts from now, so that requests which come together cannot pass the cap.
      ids.add(id);
      try {
        await load(id).create();
        return id;
      } catch (error) {
        ids.delete(id);
        throw error;
      }
    },
  };
}
