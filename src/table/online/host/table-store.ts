// The stored table, and a copy of it in memory. The copy is only ever what the store is known to hold.

import { tableError } from '../errors.js';
import type { HostedTable, HostSettings } from './hosted-table.js';
import type { HostOptions } from './options.js';
import { laterRecord, parseRecords, tableFrom, wholeRecord } from './records.js';

/** After this many records, the next replaces them all, so that people who come and go fill no disk. */
const MOST_RECORDS = 200;

export interface TableStore {
  /** The table, or `null` if there is none. */
  read(): Promise<HostedTable | null>;
  /** Stores the table. After a failure, the next `read` goes back to the store. */
  write(table: HostedTable): Promise<void>;
  erase(): Promise<void>;
}

async function inStore<T>(operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (cause) {
    throw tableError('store-failed', cause);
  }
}

export function createTableStore(settings: HostSettings, options: HostOptions): TableStore {
  /** `room` is how many more records may be appended. */
  let copy: { table: HostedTable; room: number } | null = null;
  /** Whether the table has been seen in the store. If it then goes missing, the store has failed. */
  let isKnown = false;

  return {
    async read() {
      if (copy) return copy.table;
      const records = await inStore(options.load);
      if (records.length === 0) {
        if (!isKnown) return null;
        throw tableError('store-failed', new Error('The table has gone from the store.'));
      }
      isKnown = true;
      const parsed = parseRecords(records, settings);
      const room = parsed.isCurrent ? MOST_RECORDS - records.length : 0;
      copy = { table: tableFrom(parsed, settings), room };
      return copy.table;
    },
    async write(table) {
      const before = copy;
      const later = before && before.room > 0 ? laterRecord(before.table, table) : null;
      const record = later ?? wholeRecord(table);
      // A write that fails may have been stored all the same.
      copy = null;
      await inStore(() => options.save(record, later ? 'append' : 'replace'));
      copy = { table, room: (later && before ? before.room : MOST_RECORDS) - 1 };
      isKnown = true;
    },
    async erase() {
      copy = null;
      await inStore(options.erase);
      isKnown = false;
    },
  };
}
