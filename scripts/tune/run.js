// Runs one of the tuning scripts: `node scripts/tune/run.js policy [arguments]`.
// They reach into the kernel, which the package does not export, so each is bundled from the source.

import { fileURLToPath } from 'node:url';
import { importBundled } from '../bundle.js';

const [name] = process.argv.splice(2, 1);
const SCRIPTS = ['effort', 'guesses', 'policy', 'prior', 'skill', 'styles'];
if (!SCRIPTS.includes(name)) {
  console.error(`Name one of ${SCRIPTS.join(', ')}.`);
  process.exit(2);
}
await importBundled(fileURLToPath(new URL(`${name}.js`, import.meta.url)));
