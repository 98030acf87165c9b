// Property tests for the two house rules. They work the same in any test runner.
//   node examples/house-rules/engines.test.js

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { halves, scoreHand } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { arbitraryGame, checkLaws, laws } from 'chickenfoot-dominoes/testing';
import * as fc from 'fast-check';
import { coveredDoubles, doublesCountTwice } from './engines.js';

const isDouble = (tile) => new Set(halves(tile)).size === 1;

/** A law of our own, which says what the house rule is for. */
function layerKeepsACover({ state, action }) {
  if (action?.type !== 'play' || !isDouble(action.tile)) return true;
  const [number] = halves(action.tile);
  return state.round.hands[action.seat].some((tile) => halves(tile).includes(number));
}

test('covered doubles keep every law of the game, and one more', async () => {
  await checkLaws({ engine: coveredDoubles, laws: { ...laws, layerKeepsACover }, games: 10 });
});

test('the plain game breaks that law, so it does test something', async () => {
  await assert.rejects(checkLaws({ laws: { layerKeepsACover } }), { law: 'layerKeepsACover' });
});

test('Medium plays by the house rule without being told of it', async () => {
  await checkLaws({ engine: coveredDoubles, strategy: medium(), rules: { rounds: 1 }, games: 5 });
});

test('doubles that count twice keep every law of the game', async () => {
  await checkLaws({ engine: doublesCountTwice, games: 10 });
});

test('a hand costs its usual points, and the pips of its doubles again', async () => {
  const property = fc.property(arbitraryGame({ engine: doublesCountTwice }), (game) => {
    for (const { tiles, total } of game.results.flatMap((result) => result.hands)) {
      if (tiles.length === 0) continue;
      const again = scoreHand(tiles.filter(isDouble), game.rules).pips;
      assert.equal(total, scoreHand(tiles, game.rules).total + again);
    }
  });
  await fc.assert(property, { seed: 1 });
});
