// Opens a table for one game of four, on this machine only unless --host says otherwise.
//   node examples/networked-table/server.js [--port 8080] [--rounds 3] [--pause 800]
//     [--origin http://localhost:5173] [--save game.json]

import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { saveGame } from 'chickenfoot-dominoes';
import { openTable } from './table.js';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    host: text('127.0.0.1'),
    port: text('8080'),
    rounds: text('3'),
    pause: text('800'),
    origin: { type: 'string', multiple: true },
    save: { type: 'string' },
  },
});

/** The file that `store` writes, or a plain save, whose seats are then free for anyone. */
function restore(file) {
  if (!file || !existsSync(file)) return {};
  const stored = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  if (!stored.tokens) return { save: stored };
  return { save: stored.save ?? null, tokens: stored.tokens, hasStarted: stored.hasStarted };
}

const draft = `${values.save}.new`;

/** Only its owner may read the file, as it has every hand. A crash never leaves half of one. */
function store(state, tokens, hasStarted) {
  writeFileSync(draft, JSON.stringify({ save: saveGame(state), tokens, hasStarted }), {
    mode: 0o600,
  });
  renameSync(draft, values.save);
}

/** Throws now, and not at the first move, if the file's folder is missing or read-only. */
function checkWritable() {
  writeFileSync(draft, '', { mode: 0o600 });
  rmSync(draft);
}

try {
  if (values.save) checkWritable();
  const { address } = await openTable({
    game: { players: 4, rules: { rounds: Number(values.rounds) } },
    ...restore(values.save),
    onChange: values.save ? store : undefined,
    host: values.host,
    port: Number(values.port),
    origins: values.origin,
    pauseMs: Number(values.pause),
  });
  console.log(`The table is open at ws://${address.address}:${address.port}`);
} catch (error) {
  console.error(`The table could not open: ${error.message}`);
  process.exitCode = 1;
}
