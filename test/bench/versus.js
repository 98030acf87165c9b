// The reducer of this build beside that of another, such as the last release:
//   node test/bench/versus.js ../release/dist/index.js

import { pathToFileURL } from 'node:url';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { once } from 'node:events';
import { median, report } from './measure.js';

const GAMES = 20;
const TURNS = 60;

/** Each build has a thread to itself, so that neither is compiled for the other's shapes. */
async function serve(url) {
  const { createGame, createRandom, legalActions, reduce } = await import(url);
  parentPort.on('message', (firstSeed) => {
    const picks = Array.from({ length: 1009 }, createRandom(firstSeed));
    const start = process.cpuUsage();
    for (let seed = firstSeed; seed < firstSeed + GAMES; seed++) {
      let state = createGame({ players: 4, seed });
      while (state.phase !== 'game-over') {
        const actions = legalActions(state);
        state = reduce(
          state,
          actions[Math.floor(picks[state.step % picks.length] * actions.length)],
        );
      }
    }
    const { user, system } = process.cpuUsage(start);
    parentPort.postMessage(user + system);
  });
}

async function compare(other) {
  const builds = [import.meta.resolve('chickenfoot-dominoes'), pathToFileURL(other).href];
  const workers = builds.map((url) => new Worker(new URL(import.meta.url), { workerData: url }));
  const ratios = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const times = [];
    for (const worker of workers) {
      worker.postMessage(turn * GAMES);
      times.push((await once(worker, 'message'))[0]);
    }
    ratios.push(times[1] / times[0]);
  }
  // The first turns only warm the compiler up.
  report("This build's speed over the other's, on the same games", median(ratios.slice(10)), '×');
  await Promise.all(workers.map((worker) => worker.terminate()));
}

await (isMainThread ? compare(process.argv[2]) : serve(workerData));
