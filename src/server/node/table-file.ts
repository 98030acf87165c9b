// One table's records in one file, a line each. A write is on the disk before it resolves, and a
// crash in the middle of one leaves the records that were there before.

import { closeSync, constants, fdatasync, fstatSync, ftruncateSync } from 'node:fs';
import { openSync, writeFileSync } from 'node:fs';
import { open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { HostOptions } from '../../table/online/host/options.js';

export type TableFile = Pick<HostOptions, 'save' | 'erase'> & { load(): Promise<string[]> };

/** What a file is called while it is being written whole. */
export const UNFINISHED = '.tmp';

/** The files hold every hand, so only their owner may read them. */
const PRIVATE = 0o600;

const flushFile = promisify(fdatasync);

/** Makes a new name in a folder last. Windows cannot open a folder, and does not need this. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

const textOf = (records: readonly string[]) => records.map((record) => `${record}\n`).join('');

function isWholeRecord(line: string): boolean {
  try {
    return 'room' in JSON.parse(line);
  } catch {
    return false;
  }
}

/** The records in a file, which an editor or a copy to another system may have saved its own way. */
function recordsIn(text: string): string[] {
  const [first = '', ...later] = text.trim().split(/\s*[\r\n]\s*/);
  // A crash can cut off the last line, but never the first. The host says if that one is damaged.
  const isCutOff = !/[\r\n]\s*$/.test(text) && !isWholeRecord(later[later.length - 1] ?? '');
  return [first, ...(isCutOff ? later.slice(0, -1) : later)];
}

export function tableFile(path: string): TableFile {
  let size = 0;
  /** The records, if the file has anything else in it and so has to be written afresh. */
  let untidy: readonly string[] | null = null;

  async function load(): Promise<string[]> {
    let bytes: Buffer;
    try {
      bytes = await readFile(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      throw error;
    }
    const text = bytes.toString();
    const records = recordsIn(text);
    size = bytes.length;
    untidy = text === textOf(records) ? null : records;
    return records;
  }

  /** Only the flush waits for the disk, so only that is worth a trip to another thread. */
  async function append(text: string): Promise<void> {
    const file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
    try {
      if (fstatSync(file).size !== size) throw new Error('Another program has changed the file.');
      try {
        writeFileSync(file, text);
        await flushFile(file);
      } catch (error) {
        // The move is refused, so it must not turn up in the file later.
        ftruncateSync(file, size);
        throw error;
      }
      size += Buffer.byteLength(text);
    } finally {
      closeSync(file);
    }
  }

  async function replace(text: string): Promise<void> {
    try {
      const file = await open(path + UNFINISHED, 'w', PRIVATE);
      await file
        .writeFile(text)
        .then(() => file.sync())
        .finally(() => file.close());
      await rename(path + UNFINISHED, path);
    } catch (error) {
      await rm(path + UNFINISHED, { force: true }).catch(() => {});
      throw error;
    }
    await flushFolder(dirname(path));
    size = Buffer.byteLength(text);
    untidy = null;
  }

  return {
    load,
    save(record, mode) {
      if (mode === 'replace') return replace(textOf([record]));
      return untidy ? replace(textOf([...untidy, record])) : append(textOf([record]));
    },
    erase: () => rm(path, { force: true }),
  };
}
