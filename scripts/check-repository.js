// Run before publishing. npm's site looks up the README's links and pictures in the package's
// repository, so without one they would all be dead there.

import { readFileSync } from 'node:fs';

if (!JSON.parse(readFileSync('package.json', 'utf8')).repository) {
  console.error('package.json names no repository. See "The first version" in docs/releasing.md.');
  process.exit(1);
}
