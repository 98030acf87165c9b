// Packs the package once, for all the tests of this folder.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run } from './project.js';

export default async function pack({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'chickenfoot-'));
  const flags = ['--json', '--foreground-scripts=false', '--pack-destination', scratch];
  const { stdout } = await run(root, 'npm', 'pack', ...flags);
  const [{ filename, files }] = Object.values(JSON.parse(stdout));
  const paths = files.map(({ path }) => path);
  provide('packed', { scratch, tarball: join(scratch, filename), paths });
  return () => rmSync(scratch, { recursive: true, force: true });
}
