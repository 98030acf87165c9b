// The stored table, and a copy of it in memory. The copy is only ever what the store is known to hold.

import type { Engine } from '../../../core/engine.js';
import { tableError } from '../table-errors.js';
import type { HostOptions } from './host-options.js';
import { laterRecord, tableFrom, wholeRecord } from './records.js';
import type { HostedTable } from './room.js';

export interface TableStore {
  /** The table, or `null` if there is none. */
  read(): Promise<HostedTable | null>;
  /** Stores the table. After a failure, the next `read` goes back to the store. */
  write(table: HostedTable): Promise<void>;
  erase(): Promise<void>;
}

export function createTableStore(engine: Engine, options: HostOptions): TableStore {
  let copy: { table: HostedTable; records: number } | null = null;
  /** Whether the table has been seen in the store. If it then goes missing, the store has failed. */
  let isKnown = false;

  async function inStore<T>(operation: () => T | Promise<T>): Promise<T> {
    try {
      return await operation();
    } catch (cause) {
      throw tableError('store-failed', cause);
    }
  }

  return {
    async read() {
      if (copy) return copy.table;
      const records = await inStore(options.load);
      if (records.length === 0) {
        if (isKnown)
          throw tableError('store-failed', new Error('The table has gone from the store.'));
        return null;
      }
      isKnown = true;
      copy = { table: tableFrom(engine, records), records: records.length };
      return copy.table;
    },
    async write(table) {
      const before = copy;
      const later = before && laterRecord(before.table, table, before.records);
      const record = later ?? wholeRecord(engine, table);
      // A write that fails may have been stored all the same.
      copy = null;
      await inStore(() => options.save(record, later ? 'append' : 'replace'));
      copy = { table, records: later ? before.records + 1 : 1 };
      isKnown = true;
    },
    async erase() {
      copy = null;
      await inStore(options.erase);
      isKnown = false;
    },
  };
}
