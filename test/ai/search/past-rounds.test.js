import { viewFor } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { StyleIndex } from '../../../src/ai/kernel/styles.ts';
import { logLikelihoodsOf } from '../../../src/ai/search/guesses/style-odds.ts';
import { runToEnd } from '../../../src/ai/strategy.ts';
import { deal, play, throughJson } from '../../helpers.js';

/** How many times likelier seat 0's first round is from heaviest tile first than from random play. */
function oddsOnHeaviest(view) {
  const [logs] = runToEnd(logLikelihoodsOf(view, 0));
  return Math.exp(logs[StyleIndex.heaviestTile] - logs[StyleIndex.random]);
}

const afterRound = (hands, top, moves) =>
  viewFor(play(deal(hands, { top, rounds: 2, spokes: 2 }), `${moves} next`), 1);

/** Every style is taken to make 2 choices in 100 at random. */
const HEAVIER_OF_TWO = 0.99;
const LIGHTER_OF_TWO = 0.01;

it('judges a play by the hand that was shown, with the tiles played since put back', () => {
  const hands = ['9-8 9-1 2-2', '9-3'];
  expect(oddsOnHeaviest(afterRound(hands, '', '9-8 9-3'))).toBeCloseTo(HEAVIER_OF_TWO / 0.5);
  expect(oddsOnHeaviest(afterRound(hands, '', '9-1 9-3'))).toBeCloseTo(LIGHTER_OF_TWO / 0.5);
});

it('tries each tile that a later draw may have brought', () => {
  // Seat 0 plays 9-1, draws, and shows 9-8, 2-2 and 5-4. It chose 9-1 over 9-8, unless it drew 9-8.
  const view = afterRound(['9-1 9-8 2-2', '9-3 3-0'], '5-4', '9-1 9-3 draw pass 3-0');
  expect(oddsOnHeaviest(view)).toBeCloseTo((1 + 2 * LIGHTER_OF_TWO) / (1 + 2 * 0.5));
});

it('knows that a seat with nothing to play drew the tile that it then played', () => {
  const view = afterRound(['9-1 9-8 2-2', '9-3 3-0'], '5-1', '9-1 9-3 draw 1-5 3-0');
  expect(oddsOnHeaviest(view)).toBeCloseTo(LIGHTER_OF_TWO / 0.5);
});

it('learns nothing of a seat that showed only its points', () => {
  const view = throughJson(afterRound(['9-8 9-1 2-2', '9-3'], '', '9-8 9-3'));
  view.results[0].hands[0].tiles = [];
  expect(oddsOnHeaviest(view)).toBe(1);
});
