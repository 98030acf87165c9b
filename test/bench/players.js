import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, presets, resolveRules } from 'chickenfoot-dominoes';
import { easy, hard, playGame } from 'chickenfoot-dominoes/ai';
import { importBundled } from '../../scripts/bundle.js';
import { rates, report } from './measure.js';
import { playRandomly } from './reducer.js';

async function benchKernel() {
  const { playRandomRounds } = await importBundled(
    fileURLToPath(new URL('kernel.js', import.meta.url)),
  );
  const rules = resolveRules(presets.standard, 4);
  let seed = 0;
  const rate = rates({
    kernel() {
      playRandomRounds(rules, 2000);
      return 2000;
    },
    reducer: () => playRandomly(createGame({ players: 4, seed: seed++ })).results.length,
  });
  report('Kernel, random rounds with their deals', rate.kernel, 'rounds/s');
  report('Reducer, the same', rate.reducer, 'rounds/s');
  report('Ratio', rate.kernel / rate.reducer, '×');
  report("Share of the kernel's rounds that block", playRandomRounds(rules, 100_000) / 1000, '%');
}

function benchMemory() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = () => {
    // Dead array buffers are still counted until the collection after the one that found them.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  // A small budget goes through all the same code, in a time that a benchmark can spare.
  const strategies = [hard({ rollouts: 100 }), easy(), easy(), easy()];
  for (let games = 1; games <= 1000; games++) {
    playGame({ strategies, seed: games });
    if (games === 100 || games === 1000) report(`Memory after ${games} games`, megabytes(), 'MB');
  }
}

export default async function benchPlayers() {
  await benchKernel();
  benchMemory();
}
