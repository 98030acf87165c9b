// Measures the computer players on every core, and prints the tables that the manual quotes.
//   npm run arena
//   npm run arena -- --games 200 --only "Hard v Medium" --first-seed 5000 --threads 1
//   npm run arena -- --suite ladder --chart docs/images/ladder.svg
//   npm run arena -- --suite release --release path/to/a/built/checkout
// With `--keep folder`, results are stored there, and a later run takes them up and plays only the rest.

import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { mergeArenas } from 'chickenfoot-dominoes/ai';
import Tinypool from 'tinypool';
import { ladderChart } from './chart.js';
import { matchesOf, RELEASE, SKILLS, SUITE_NAMES } from './matches.js';
import { HEAD, labelOf, rowOf } from './rows.js';

function readOptions() {
  const numbers = { games: 1000, 'first-seed': 0, threads: availableParallelism() };
  const defaults = { ...numbers, suite: 'levels', only: '', keep: '', release: '', chart: '' };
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
  if (!SUITE_NAMES.includes(values.suite)) {
    throw new Error(`--suite is "${values.suite}". Use one of ${SUITE_NAMES.join(', ')}.`);
  }
  const all = matchesOf(values.suite);
  const matches = all.filter((match) => labelOf(match).includes(values.only));
  if (matches.length === 0)
    throw new Error(`--only matches none of:\n${all.map(labelOf).join('\n')}`);
  if (
    matches.some(({ one }) => one === RELEASE) &&
    !(values.release && existsSync(join(values.release, 'dist/ai.js')))
  ) {
    throw new Error('Give --release the folder of a built checkout to compare with.');
  }
  if (values.chart && (values.suite !== 'ladder' || values.only)) {
    throw new Error('--chart needs the whole of --suite ladder.');
  }
  return {
    ...values,
    matches,
    games: whole('games', 1),
    first: whole('first-seed', 0),
    threads: whole('threads', 1),
  };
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

/** One result for each seed, in order. */
function play(match) {
  const file = options.keep && join(options.keep, `${labelOf(match)}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  const kept = new Map(
    lines.map((line) => JSON.parse(line)).map((part) => [part.seeds[0][0], part]),
  );
  const seeds = Math.ceil(options.games / match.seats);
  let done = 0;
  const parts = Array.from({ length: seeds }, async (_, index) => {
    const seed = options.first + index;
    const part = kept.get(seed) ?? (await pool.run({ ...match, seed, release: options.release }));
    if (file && !kept.has(seed)) appendFileSync(file, `${JSON.stringify(part)}\n`);
    showProgress(match, ++done, seeds);
    return part;
  });
  return Promise.all(parts);
}

if (options.keep) mkdirSync(options.keep, { recursive: true });
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
print(HEAD);
print(HEAD.map((_, column) => (column ? '--:' : '---')));
const scores = {};
// A change is from the last row at the same table against the same others, or else from the release.
const baselines = new Map();
for (const match of options.matches) {
  const parts = await play(match);
  const key = `${match.others} ${match.table}`;
  print(rowOf(match, parts, baselines.get(key)));
  if (options.suite !== 'release' || match.one === RELEASE) baselines.set(key, parts);
  scores[match.one] = mergeArenas(parts).players[0].score;
}
await pool.destroy();
if (options.chart) writeFileSync(options.chart, ladderChart(SKILLS, scores));
