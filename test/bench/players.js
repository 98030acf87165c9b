import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, distinctActions, presets, resolveRules } from 'chickenfoot-dominoes';
import { easy, hard, medium, playGame } from 'chickenfoot-dominoes/ai';
import { importBundled } from '../../scripts/bundle.js';
import { median, rates, report } from './measure.js';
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

function benchDecisions(preset) {
  const times = [];
  const strategy = hard();
  const timed = {
    name: 'Hard',
    choose(view, random) {
      const start = performance.now();
      const action = strategy.choose(view, random);
      const time = performance.now() - start;
      if (distinctActions(view).length > 1) times.push(time);
      return action;
    },
  };
  for (let seed = 0; seed < 12; seed++) {
    const strategies = [0, 1, 2, 3].map((seat) => (seat === seed % 4 ? timed : medium()));
    playGame({ strategies, rules: presets[preset], seed });
  }
  report(`Hard's unforced decisions, ${preset}: median`, median(times), 'ms');
  report(
    '  99 in 100 take at most',
    times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)],
    'ms',
  );
}

function benchMemory() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = () => {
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
  benchDecisions('threeSpoke');
  benchDecisions('standard');
  benchMemory();
}
