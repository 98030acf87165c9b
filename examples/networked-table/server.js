// Opens a table for one game of four, on this machine only unless --host says otherwise.
//   node examples/networked-table/server.js [--port 8080] [--rounds 3] [--pause 800]

import { parseArgs } from 'node:util';
import { openTable } from './table.js';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: { host: text('127.0.0.1'), port: text('8080'), rounds: text('3'), pause: text('800') },
});

const { address } = await openTable({
  game: { players: 4, rules: { rounds: Number(values.rounds) } },
  host: values.host,
  port: Number(values.port),
  pauseMs: Number(values.pause),
});
console.log(`The table is open at ws://${address.address}:${address.port}`);
