// How long Hard, Expert and hints take. `versus.js` compares that with another build.

import { createRandom, distinctActions, presets } from 'chickenfoot-dominoes';
import { expert, hard, hint, medium, playGame } from 'chickenfoot-dominoes/ai';
import { doublesSkip, partners } from '../../examples/house-rules/engines.js';
import { cpuTimeOf, mean, median, percentile99, report } from './measure.js';

const HUGE = {
  '2 hands of 94': { seats: 2, rules: { set: 18, handSize: 94, rounds: 2 } },
  '2 seats, double-18': { seats: 2, rules: { set: 18, rounds: 2 } },
  '12 seats, double-18': { seats: 12, rules: { set: 18, handSize: 15, rounds: 2 } },
  'a variant that scores': { seats: 4, rules: { rounds: 2 }, engine: partners },
  'a variant that changes play': { seats: 4, rules: { rounds: 2 }, engine: doublesSkip },
};

/** About `count` of the real choices that Mediums have, from all stages of a round. */
function viewsAt({ seats, rules, engine }, count, games = 1) {
  const views = [];
  const choose = (view) => {
    if (distinctActions(view).length > 1) views.push(view);
    return medium().choose(view);
  };
  for (let seed = 0; seed < games; seed++) {
    playGame({
      strategies: Array(seats).fill({ name: 'Medium', choose }),
      rules,
      engine,
      seed,
    });
  }
  return views.filter((_, index) => index % Math.ceil(views.length / count) === 0);
}

/** Returns the 99th percentile at the default budget. */
function benchDecisions(player, preset, count) {
  const views = viewsAt({ seats: 4, rules: presets[preset] }, count, 4);
  const timeAt = (view, index) => cpuTimeOf(() => player.choose(view, createRandom(index)));
  // The first few decisions only warm the compiler up.
  views.slice(-40).forEach((view) => hard().choose(view, createRandom(0)));
  const times = views.map(timeAt);
  report(`${player.name}'s unforced decisions, ${preset}: median`, median(times), 'ms');
  report('  Mean', mean(times), 'ms');
  report('  99 in 100 take at most', percentile99(times), 'ms');
  return percentile99(times);
}

function benchHugeTables(usual) {
  for (const [label, table] of Object.entries(HUGE)) {
    const player = hard({ engine: table.engine });
    const timeAt = (view) => cpuTimeOf(() => player.choose(view, createRandom(0)));
    const views = viewsAt(table, 16);
    // The first pass only warms the compiler up.
    views.forEach(timeAt);
    report(`Slowest with ${label}, over that`, Math.max(...views.map(timeAt)) / usual, '×');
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
  const player = hard();
  const gaps = [];
  let last = performance.now();
  const timer = setInterval(() => {
    gaps.push(performance.now() - last);
    last = performance.now();
  }, 1);
  for (const view of viewsAt(HUGE['2 hands of 94'], 8)) {
    last = performance.now();
    await player.choose(view, createRandom(0), { signal: new AbortController().signal });
  }
  clearInterval(timer);
  report('Median wait of a timer while Hard thinks in slices', median(gaps), 'ms');
}

export default async function benchThinking() {
  benchDecisions(hard(), 'threeSpoke', 600);
  benchHugeTables(benchDecisions(hard(), 'standard', 600));
  for (const preset of ['threeSpoke', 'standard']) benchDecisions(expert(), preset, 250);
  benchTimeLimits();
  await benchSlices();
}
