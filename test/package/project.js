// A user's project, in a folder outside the repository.

import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// A user's shell has none of the settings that `npm run` and vitest pass down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_config_(local_)?prefix|GIT_DIR)$/.test(name),
  ),
);

export async function run(cwd, command, ...args) {
  try {
    return await promisify(execFile)(command, args, { cwd, env });
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

export const install = (cwd, ...what) =>
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', ...what);

/** A new folder in `parent`, with the files of `consumer/` and these packages installed. */
export async function projectWith(parent, ...packages) {
  const folder = mkdtempSync(join(parent, 'project-'));
  cpSync(join(root, 'test/package/consumer'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await install(folder, ...packages);
  return folder;
}
