// Measures the computer players on every core, and prints the table that the manual quotes.
//   npm run arena
//   npm run arena -- --games 200 --only "Hard v Medium" --first-seed 5000 --threads 1

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { mergeArenas } from 'chickenfoot-dominoes/ai';
import Tinypool from 'tinypool';
import { MATCHES } from './matches.js';

const labelOf = ({ one, others, table }) => `${one} v ${others}, ${table}`;

function readOptions() {
  const defaults = { games: 1000, 'first-seed': 0, threads: availableParallelism(), only: '' };
  const { values } = parseArgs({
    options: Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [
        name,
        { type: 'string', default: `${value}` },
      ]),
    ),
  });
  const whole = (name, least) => {
    if (/^\d{1,9}$/.test(values[name]) && values[name] >= least) return Number(values[name]);
    throw new Error(`--${name} is "${values[name]}". Use a whole number, ${least} or more.`);
  };
  const matches = MATCHES.filter((match) => labelOf(match).includes(values.only));
  if (matches.length === 0) {
    throw new Error(`--only matches none of:\n${MATCHES.map(labelOf).join('\n')}`);
  }
  return {
    matches,
    games: whole('games', 1),
    first: whole('first-seed', 0),
    threads: whole('threads', 1),
  };
}

function withMargin({ mean, margin }, scale, digits, unit = '') {
  const figure = (value) => (value * scale).toFixed(digits);
  return `${figure(mean)}${unit}${margin === null ? '' : ` ± ${figure(margin)}`}`;
}

function rowOf(match, { games, players: [one, ...others] }) {
  return [
    labelOf(match),
    match.seats,
    games.toLocaleString('en'),
    withMargin(one.wins, 100, 1, '%'),
    withMargin(one.score, 1, 0),
    (others.reduce((sum, { score }) => sum + score.mean, 0) / others.length).toFixed(0),
    one.msPerDecision.toFixed(1),
  ];
}

/** Progress goes to stderr, so that the table can be piped: in place on a terminal, else by tenths. */
function showProgress(match, done, all) {
  const line = `${labelOf(match)}: ${done * match.seats} of ${all * match.seats} games`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < all ? line : ''}`);
  else if (done % Math.ceil(all / 10) === 0) console.error(line);
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(error.message);
  process.exit(2);
}

const pool = new Tinypool({
  filename: new URL('matches.js', import.meta.url).href,
  minThreads: options.threads,
  maxThreads: options.threads,
});
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
const HEAD = ['Match', 'Seats', 'Games', 'Wins', 'Mean total', "Others' mean", 'Mean ms a choice'];
print(HEAD);
print(HEAD.map((_, column) => (column ? '--:' : '---')));
for (const match of options.matches) {
  const seeds = Math.ceil(options.games / match.seats);
  let done = 0;
  const parts = Array.from({ length: seeds }, async (_, index) => {
    const part = await pool.run({ ...match, seed: options.first + index });
    showProgress(match, ++done, seeds);
    return part;
  });
  print(rowOf(match, mergeArenas(await Promise.all(parts))));
}
await pool.destroy();
