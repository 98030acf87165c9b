// One table's records in one file, a line each. A write is on the disk before it resolves, and a
// crash in the middle of one leaves the records that were there before.

import { open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { HostOptions } from 'chickenfoot-dominoes/online';

export type TableFile = Pick<HostOptions, 'load' | 'save' | 'erase'>;

/** The files hold every hand, so only their owner may read them. */
const PRIVATE = 0o600;

/** Makes a new name in a folder last. Windows cannot open a folder, and does not need this. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

export function tableFile(path: string): TableFile {
  /** The bytes in whole lines. Anything after them is a write that was cut off. */
  let size = 0;

  async function load(): Promise<string[]> {
    let bytes: Buffer;
    try {
      bytes = await readFile(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      throw error;
    }
    size = bytes.lastIndexOf('\n') + 1;
    // The first line is never cut off by a crash, so this file is damaged. The host will say so.
    if (size === 0) return [''];
    return bytes.toString('utf8', 0, size - 1).split('\n');
  }

  async function append(line: Buffer): Promise<void> {
    const file = await open(path, 'r+');
    try {
      const { bytesWritten } = await file.write(line, 0, line.length, size);
      if (bytesWritten < line.length) throw new Error(`There is no room left for ${path}.`);
      await file.datasync();
      size += line.length;
    } catch (error) {
      // The move is refused, so it must not turn up in the file later.
      await file.truncate(size);
      throw error;
    } finally {
      await file.close();
    }
  }

  async function replace(line: Buffer): Promise<void> {
    const file = await open(`${path}.tmp`, 'w', PRIVATE);
    try {
      await file.writeFile(line);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(`${path}.tmp`, path);
    await flushFolder(dirname(path));
    size = line.length;
  }

  return {
    load,
    save(record, mode) {
      const line = Buffer.from(`${record}\n`);
      return mode === 'append' ? append(line) : replace(line);
    },
    erase: () => rm(path, { force: true }),
  };
}
