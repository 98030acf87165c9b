import { createGame, createRandom, viewFor } from 'chickenfoot-dominoes';
import { easy, medium, playGame } from 'chickenfoot-dominoes/ai';
import { expect, it } from 'vitest';
import { heaviest } from '../../../scripts/arena/heaviest.js';
import { personWith } from '../../../scripts/arena/population.js';
import { loadView, seedRandom } from '../../../src/ai/kernel/index.ts';
import { HandAt } from '../../../src/ai/kernel/offsets.ts';
import { handOf } from '../../../src/ai/kernel/simulation.ts';
import { StyleIndex, STYLES } from '../../../src/ai/kernel/styles.ts';
import { startGuessing } from '../../../src/ai/search/guesses/guesser.ts';
import { styleOddsOf } from '../../../src/ai/search/guesses/style-odds.ts';
import { runToEnd } from '../../../src/ai/strategy.ts';
import { throughJson } from '../../helpers.js';

const weights = { cost: 1, isDouble: -6, toesHeld: 2, canFollow: 3 };
const keepsDoubles = personWith({ weights, slipRate: 0.1 });
const strategies = [medium(), easy(), heaviest(), medium(), keepsDoubles];
const game = playGame({ strategies, rules: { set: 12, handSize: 13, rounds: 9 }, seed: 1 });
const view = viewFor(game, 0);

const likeliest = (odds) => odds.indexOf(Math.max(...odds));

it('gives a stranger the shares of the styles', () => {
  const [, odds] = runToEnd(styleOddsOf(viewFor(createGame({ players: 2, seed: 1 }), 0)));
  STYLES.forEach(({ share }, style) => expect(odds[style]).toBeCloseTo(share));
});

it('tells from past rounds how each seat plays', () => {
  const [, ...styles] = runToEnd(styleOddsOf(view)).map(likeliest);
  expect(styles.slice(0, 3)).toEqual([
    StyleIndex.random,
    StyleIndex.heaviestTile,
    StyleIndex.medium,
  ]);
  expect(STYLES[styles[3]].double).toBeLessThan(0);
});

it('takes seats that play alike as evidence for each other, but never its own seat', () => {
  const mediums = playGame({ strategies: Array(4).fill(medium()), rules: { rounds: 6 }, seed: 1 });
  const oddsOnMediumWithout = (...seats) => {
    const seen = throughJson(viewFor(mediums, 0));
    for (const result of seen.results) {
      result.wentOut = null;
      for (const seat of seats) result.hands[seat].tiles = [];
    }
    return runToEnd(styleOddsOf(seen))[1][StyleIndex.medium];
  };
  const { share } = STYLES[StyleIndex.medium];
  expect(oddsOnMediumWithout(1, 2, 3)).toBeCloseTo(share, 6);
  expect(oddsOnMediumWithout(1)).toBeGreaterThan(share + 0.1);
});

it('depends on the view alone, and not on what was worked out before', () => {
  expect(runToEnd(styleOddsOf(throughJson(view)))).toEqual(runToEnd(styleOddsOf(view)));
});

it('has each seat play its rollouts in the style that it has shown', () => {
  const sim = loadView(view);
  seedRandom(sim, createRandom(0)());
  runToEnd(startGuessing(view, sim, Infinity, false)).next();
  expect([0, 1, 2, 3].map((seat) => sim[handOf(seat) + HandAt.style])).toEqual([
    StyleIndex.tuned,
    StyleIndex.random,
    StyleIndex.heaviestTile,
    StyleIndex.medium,
  ]);
});
