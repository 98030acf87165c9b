// Builds the package, checks the game's types against it, and builds the game into a spare folder.

import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function build(project) {
  const folder = mkdtempSync(join(tmpdir(), 'chickenfoot-web-'));
  // Vitest sets NODE_ENV to 'test', which would give React's development build.
  const options = { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } };
  execSync('npm run --silent build', options);
  execSync('npx tsc --project examples/web', options);
  execSync('npx tsc --project examples/score-keeper', options);
  execSync(
    `npx vite build examples/web --logLevel warn --emptyOutDir --outDir "${folder}"`,
    options,
  );
  project.provide('gameFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
