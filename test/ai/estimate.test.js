import { expect, it } from 'vitest';
import { estimateShare } from '../../src/ai/estimate.ts';

/** The chance of each number of wins in so many games. */
function binomial(games, share) {
  let chances = [1];
  for (let game = 0; game < games; game++) {
    const before = chances;
    chances = [...before, 0].map(
      (lost, won) => lost * (1 - share) + (before[won - 1] ?? 0) * share,
    );
  }
  return chances;
}

// The hardest case: all of a seed's games go one way, so that a seed tells no more than one game.
it.each([1, 2, 3, 5, 10, 30, 50, 100])(
  'covers any share 19 times in 20, from %i seeds',
  (seeds) => {
    const shares = Array.from({ length: seeds + 1 }, (_, won) => estimateShare(won, won, seeds, 1));
    for (const { low, mean, high } of shares) {
      expect([0, low, mean, high, 1].sort((a, b) => a - b)).toEqual([0, low, mean, high, 1]);
    }
    for (let truth = 0.001; truth < 1; truth += 0.004) {
      const covered = binomial(seeds, truth)
        .filter((_, won) => shares[won].low <= truth && truth <= shares[won].high)
        .reduce((total, chance) => total + chance, 0);
      expect(covered).toBeGreaterThanOrEqual(0.95);
    }
  },
);
