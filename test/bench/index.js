// Runs every benchmark, or only those named: `npm run bench -- reducer`.

import { cpus } from 'node:os';

const ALL = ['reducer', 'players', 'thinking', 'layout', 'online'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
for (const name of chosen) {
  if (!ALL.includes(name)) throw new Error(`There is no benchmark ${name}. Use ${ALL.join(', ')}.`);
  console.log(`\n${name}`);
  await (await import(`./${name}.js`)).default();
}
