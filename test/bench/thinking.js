// How long Hard and hints take. With RELEASE set to a built checkout, its Hard takes turns with ours.

import { pathToFileURL } from 'node:url';
import { createRandom, distinctActions, presets } from 'chickenfoot-dominoes';
import { cooperative, hard, hint, medium, playGame } from 'chickenfoot-dominoes/ai';
import { doublesSkip, partners } from '../../examples/house-rules/engines.js';
import { median, report } from './measure.js';

const HUGE = {
  '2 hands of 94': { seats: 2, rules: { set: 18, handSize: 94, rounds: 2 } },
  '2 seats, double-18': { seats: 2, rules: { set: 18, rounds: 2 } },
  '12 seats, double-18': { seats: 12, rules: { set: 18, handSize: 15, rounds: 2 } },
  'a variant that scores': { seats: 4, rules: { rounds: 2 }, engine: partners },
  'a variant that changes play': { seats: 4, rules: { rounds: 2 }, engine: doublesSkip },
};

const mean = (times) => times.reduce((sum, time) => sum + time, 0) / times.length;
const percentile99 = (times) => [...times].sort((a, b) => a - b)[Math.floor(0.99 * times.length)];

/** About `count` of the real choices that Mediums have, from all stages of a round. */
function viewsAt(
  { seats, rules, engine },
  count,
  games = 1,
  library = { distinctActions, medium, playGame },
) {
  const views = [];
  const choose = (view) => {
    if (library.distinctActions(view).length > 1) views.push(view);
    return library.medium().choose(view);
  };
  for (let seed = 0; seed < games; seed++) {
    library.playGame({
      strategies: Array(seats).fill({ name: 'Medium', choose }),
      rules,
      engine,
      seed,
    });
  }
  return views.filter((_, index) => index % Math.ceil(views.length / count) === 0);
}

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function timeOf(task) {
  const start = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function loadRelease(path) {
  const load = (entry) => import(pathToFileURL(`${path}/dist/${entry}.js`).href);
  return path && { ...(await load('index')), ...(await load('ai')) };
}

/** Returns the 99th percentile at the default budget. */
function benchDecisions(preset, release) {
  const viewsBy = (library) =>
    viewsAt({ seats: 4, rules: (library ?? { presets }).presets[preset] }, 600, 4, library);
  const views = viewsBy();
  const players = [undefined, 1000, 300].map((rollouts) => [hard({ rollouts }), views]);
  if (release) players.push([release.hard(), viewsBy(release)]);
  const times = players.map(() => []);
  // The first few decisions only warm the compiler up.
  for (let index = -40; index < views.length; index++) {
    players.forEach(([player, own], which) => {
      const time = timeOf(() => player.choose(own.at(index), createRandom(index)));
      if (index >= 0) times[which].push(time);
    });
  }
  const [usual, at1000, at300, released] = times;
  report(`Hard's unforced decisions, ${preset}: median`, median(usual), 'ms');
  report('  99 in 100 take at most', percentile99(usual), 'ms');
  for (const [label, all] of Object.entries({
    'the default': usual,
    '1,000 rollouts': at1000,
    '300 rollouts': at300,
  })) {
    report(`  Mean at ${label}`, mean(all), 'ms');
    if (released) report("    over the release's default", mean(all) / mean(released), '×');
  }
  return percentile99(usual);
}

function benchHugeTables(usual) {
  for (const [label, table] of Object.entries(HUGE)) {
    const player = hard({ engine: table.engine });
    const times = viewsAt(table, 16).map((view) =>
      timeOf(() => player.choose(view, createRandom(0))),
    );
    // The first may include compiling.
    report(`Slowest with ${label}, over that`, Math.max(...times.slice(1)) / usual, '×');
  }
}

/** The best of three tries leaves out the machine's own pauses. */
function benchTimeLimits() {
  const cases = Object.values(HUGE).flatMap((table) =>
    viewsAt(table, 16).map((view) => [view, table.engine]),
  );
  const thinkers = {
    Hard: (view, options) => hard(options).choose(view, createRandom(0)),
    hint,
  };
  for (const [name, think] of Object.entries(thinkers)) {
    for (const timeMs of [16, 4, 1, 0]) {
      const times = cases.map(([view, engine]) => {
        const tries = [0, 1, 2].map(() => {
          const start = performance.now();
          think(view, { rollouts: 1e6, timeMs, engine });
          return performance.now() - start;
        });
        return Math.min(...tries);
      });
      report(`Slowest ${name} at those tables, timeMs: ${timeMs}`, Math.max(...times), 'ms');
    }
  }
}

async function benchSlices() {
  const player = cooperative(hard());
  const gaps = [];
  let last = performance.now();
  const timer = setInterval(() => {
    gaps.push(performance.now() - last);
    last = performance.now();
  }, 1);
  for (const view of viewsAt(HUGE['2 hands of 94'], 8)) {
    last = performance.now();
    await player.choose(view, { seed: 'slices', signal: new AbortController().signal });
  }
  clearInterval(timer);
  report('Median wait of a timer while cooperative thinks', median(gaps), 'ms');
}

export default async function benchThinking() {
  const release = await loadRelease(process.env.RELEASE);
  benchDecisions('threeSpoke', release);
  benchHugeTables(benchDecisions('standard', release));
  benchTimeLimits();
  await benchSlices();
}
