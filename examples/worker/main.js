// Hard thinks in a worker thread, so this thread stays free.
//   node examples/worker/main.js [seed]

import { Worker } from 'node:worker_threads';
import { totals } from 'chickenfoot-dominoes';
import { medium, playGameAsync, workerStrategy } from 'chickenfoot-dominoes/ai';

// In a browser: new Worker(new URL('./hard.js', import.meta.url), { type: 'module' })
const worker = new Worker(new URL('./hard.js', import.meta.url));
try {
  const game = await playGameAsync({
    strategies: [workerStrategy(worker, 'Hard'), medium(), medium()],
    rules: { rounds: 4 },
    seed: process.argv[2],
    signal: AbortSignal.timeout(120_000),
  });
  console.log(`Totals for Hard, Medium and Medium: ${totals(game).join(', ')}`);
} finally {
  await worker.terminate();
}
