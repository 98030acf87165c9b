// Takes a data folder for one server: makes it, checks it, locks it and tidies it.

import { once } from 'node:events';
import { constants } from 'node:fs';
import { mkdir, open, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ChickenFootError } from '../../core/base/errors.js';
import { digest } from '../../core/record/commitment.js';
import { isTableId, newTableId } from '../routes.js';
import { UNFINISHED } from './table-file.js';

const ENDING = '.jsonl';

/** The flag with which macOS and the BSDs lock a file as they open it. Node has no name for it. */
const O_EXLOCK = 0x20;

export interface DataFolder {
  /** The ids of the tables that were in it when it was opened. */
  readonly ids: readonly string[];
  pathOf(id: string): string;
  release(): Promise<void>;
}

/**
 * Holds a lock that the system lets go of when the process ends, however it ends. So none is ever
 * left behind, as a file with a process id in it would be. Returns the way to let go of it sooner.
 */
async function lock(folder: string): Promise<() => Promise<void>> {
  if (process.platform !== 'linux' && process.platform !== 'win32') {
    const flags = constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK;
    const file = await open(join(folder, '.lock'), flags, 0o600);
    return () => file.close();
  }
  // An abstract socket, or a named pipe, can have only one listener, and is not a file.
  const prefix = process.platform === 'linux' ? '\0' : '\\\\.\\pipe\\';
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(`${prefix}chickenfoot-${digest(folder)}`), 'listening');
  return async () => void (await once(server.close(), 'close'));
}

function refusal(path: string, cause: unknown): ChickenFootError {
  const { code } = cause as NodeJS.ErrnoException;
  const message =
    code === 'EADDRINUSE' || code === 'EAGAIN'
      ? `Another server is already using the folder ${path}, and two would destroy its tables.`
      : `The folder ${path} cannot be written to (${code}).`;
  return new ChickenFootError('store-failed', message, { field: 'data', cause });
}

function idsIn(names: readonly string[], ending: string): string[] {
  const found = names.filter((name) => name.endsWith(ending));
  return found.map((name) => name.slice(0, -ending.length)).filter(isTableId);
}

export async function openDataFolder(path: string): Promise<DataFolder> {
  let release: (() => Promise<void>) | undefined;
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    const folder = await realpath(path);
    const pathOf = (id: string) => join(folder, id + ENDING);
    release = await lock(folder);
    // Only a write shows that writing works. It is tidied away with any that a crash left.
    await writeFile(pathOf(newTableId()) + UNFINISHED, '');
    const names = await readdir(folder);
    for (const id of idsIn(names, ENDING + UNFINISHED)) {
      await rm(pathOf(id) + UNFINISHED, { force: true, recursive: true });
    }
    return { ids: idsIn(names, ENDING), pathOf, release };
  } catch (cause) {
    await release?.();
    throw refusal(path, cause);
  }
}
