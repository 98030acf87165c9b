// Property tests for the house rules. They work the same in any test runner.
//   node examples/house-rules/engines.test.js

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { halves, openFoot, scoreHand, scoreRound, totals } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { arbitraryGame, checkLaws, laws } from 'chickenfoot-dominoes/testing';
import * as fc from 'fast-check';
import { coveredDoubles, doublesCountTwice, doublesSkip, drawnToeWaits } from './engines.js';
import {
  doublesReverse,
  exactlyOneHundred,
  lastRoundCountsDouble,
  noDeadFeet,
  partners,
  winnerTakesAll,
} from './engines.js';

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

/** Shows that a variant keeps the game's laws and one of its own, which the plain game breaks. */
function testVariant(engine, pins, law) {
  const options = { ...pins, games: 10 };
  test(`${engine.name}: ${law.name}`, async () => {
    await checkLaws({ ...options, engine, laws: { ...laws, law } });
    await assert.rejects(checkLaws({ ...options, laws: { law } }), { law: 'law' });
  });
}

testVariant(partners, { players: 4 }, function partnersScoreTheirSum({ state }) {
  return state.results.every(({ scores, hands }) => {
    if (hands.some(({ tiles }) => tiles.length === 0)) return scores[0] === scores[2];
    const tiles = hands.map((hand) => hand.tiles);
    const [north, east, south, west] = scoreRound(tiles, { rules: state.rules }).scores;
    return `${scores}` === `${[north + south, east + west, north + south, east + west]}`;
  });
});

testVariant(winnerTakesAll, { rules: { goOutOnDouble: 'allowed' } }, function sumIsZero({ state }) {
  const won = state.results.filter(({ wentOut }) => wentOut !== null);
  return won.every(({ scores }) => scores.reduce((sum, score) => sum + score) === 0);
});

testVariant(doublesSkip, { rules: { playAgain: 'never' } }, function skips({ state, action }) {
  if (action?.type !== 'play' || state.phase !== 'playing') return true;
  return state.round.turn === (action.seat + (isDouble(action.tile) ? 2 : 1)) % state.names.length;
});

testVariant(drawnToeWaits, { rules: { draw: 'one' } }, function toeWaits({ before, action }) {
  if (action?.type !== 'play' || openFoot(before)?.isCenter !== false) return true;
  return before.round.events.at(-1).type !== 'drew';
});

testVariant(noDeadFeet, {}, function everyFootCanBeFinished({ state }) {
  const foot = openFoot(state);
  return !foot || foot.isCenter || foot.canFinish;
});

testVariant(
  doublesReverse,
  { players: 4, rules: { playAgain: 'never' } },
  function directionFollowsDoubles({ state, action }) {
    if (!['play', 'pass'].includes(action?.type) || state.phase !== 'playing') return true;
    const feet = state.round.events.filter(({ type }) => type === 'foot-opened');
    return state.round.turn === (action.seat + (feet.length % 2 ? 3 : 1)) % 4;
  },
);

testVariant(
  lastRoundCountsDouble,
  { rules: { rounds: 2, goOutOnDouble: 'allowed' } },
  function secondOfTwoIsDoubled({ state: { results, rules } }) {
    return results.every(({ scores, hands }, round) =>
      hands.every(
        ({ tiles }, seat) => scores[seat] === scoreHand(tiles, rules).total * (round + 1),
      ),
    );
  },
);

// Many seats and many short rounds, so that some total lands on 100.
const crowded = { set: 6, handSize: 2, doubleBlank: 0, blankHalf: 0, targetScore: 120 };

testVariant(
  exactlyOneHundred,
  { players: 12, rules: { ...crowded, rounds: Array(12).fill(6) } },
  function noRoundEndsOnOneHundred({ state }) {
    return state.results.length === 0 || !totals(state).includes(100);
  },
);
