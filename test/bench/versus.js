// This build beside another, such as the last release, on the same games and the same decisions:
//   node test/bench/versus.js path/to/a/built/checkout [reducer] [hard] [hint] [variant]

import { once } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { cpuTimeOf, mean, median, percentile99, report } from './measure.js';

/**
 * Each task is timed once in each pass, and its best time counts. A slow spell of the machine would
 * otherwise set the 99th percentile, as would the compiler's work in the first pass.
 */
const PASSES = 3;
const GAMES_A_TASK = 10;
/** Mediums have some 200 real choices in a game. */
const GAMES_FOR_VIEWS = 6;

/** Each build has a thread to itself, so that neither is compiled for the other's shapes. */
async function serve(folder) {
  const load = (entry) => import(pathToFileURL(resolve(folder, `dist/${entry}.js`)).href);
  const [core, ai] = [await load('index'), await load('ai')];
  const variant = core.createEngine({
    name: 'doubles-skip',
    nextSeat: ({ tile }, { next }) => (/^(\d+)-\1$/.test(tile) ? (next + 1) % 4 : next),
  });

  const viewsByTable = new Map();
  function viewAt(table, index) {
    if (!viewsByTable.has(table)) {
      const views = [];
      const choose = (view) => {
        if (core.distinctActions(view).length > 1) views.push(view);
        return ai.medium().choose(view);
      };
      const strategies = Array(4).fill({ name: 'Medium', choose });
      const setup = table === 'variant' ? { engine: variant } : { rules: core.presets[table] };
      for (let seed = 0; seed < GAMES_FOR_VIEWS; seed++)
        ai.playGame({ strategies, seed, ...setup });
      viewsByTable.set(table, views);
    }
    const views = viewsByTable.get(table);
    return views[index % views.length];
  }

  function playRandomGames(index) {
    const picks = Array.from({ length: 1009 }, core.createRandom(index));
    return Array.from({ length: GAMES_A_TASK }, (_, game) => {
      let state = core.createGame({ players: 4, seed: index * GAMES_A_TASK + game });
      while (state.phase !== 'game-over') {
        const actions = core.legalActions(state);
        const pick = Math.floor(picks[state.step % picks.length] * actions.length);
        state = core.reduce(state, actions[pick]);
      }
      return core.totals(state);
    });
  }

  const tasks = {
    reducer: (_, index) => playRandomGames(index),
    hard: (view, index) => ai.hard().choose(view, core.createRandom(index)),
    hint: (view) => ai.hint(view, { rollouts: 2000 })[0].action,
    variant: (view) => ai.hint(view, { rollouts: 100, engine: variant })[0].action,
  };
  parentPort.on('message', ({ task, table, index }) => {
    const view = table && viewAt(table, index);
    let answer;
    const ms = cpuTimeOf(() => (answer = tasks[task](view, index)));
    parentPort.postMessage({ ms, answer: JSON.stringify(answer) });
  });
}

const COMPARISONS = [
  { task: 'reducer', count: 60, label: 'Whole random games through the reducer' },
  { task: 'hard', table: 'standard', count: 1000, label: 'Hard, standard' },
  { task: 'hard', table: 'threeSpoke', count: 1000, label: 'Hard, threeSpoke' },
  { task: 'hint', table: 'standard', count: 200, label: 'A hint of 2,000 rollouts, standard' },
  { task: 'variant', table: 'variant', count: 60, label: '100 rollouts under a nextSeat hook' },
];

async function compare({ label, count, ...request }, workers) {
  const results = workers.map(() => []);
  for (let turn = 0; turn < PASSES * count; turn++) {
    const index = turn % count;
    for (const [build, worker] of workers.entries()) {
      worker.postMessage({ ...request, index });
      const [{ ms, answer }] = await once(worker, 'message');
      const best = Math.min(ms, results[build][index]?.best ?? Infinity);
      results[build][index] = { best, last: ms, answer };
    }
  }
  const [ours, theirs] = results;
  const reportTime = (name, measure, time) => {
    const [our, their] = results.map((all) => measure(all.map((result) => result[time])));
    report(`${name}: ${our.toFixed(1)} ms over ${their.toFixed(1)}`, our / their, '×');
  };
  console.log(`${label}, ${count} times`);
  reportTime('Mean', mean, 'best');
  reportTime('Median', median, 'best');
  reportTime('99th percentile', percentile99, 'best');
  reportTime('...in the last pass alone', percentile99, 'last');
  const same = ours.filter(({ answer }, index) => answer === theirs[index].answer);
  report('The same answer', (100 * same.length) / count, '%');
}

async function main([other, ...tasks]) {
  if (!other) throw new Error('Name the folder of a built checkout to compare with.');
  const workers = ['.', other].map(
    (workerData) => new Worker(new URL(import.meta.url), { workerData }),
  );
  for (const comparison of COMPARISONS) {
    if (!tasks.length || tasks.includes(comparison.task)) await compare(comparison, workers);
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
}

await (isMainThread ? main(process.argv.slice(2)) : serve(workerData));
