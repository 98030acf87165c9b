import { ChickenFootError, createEngine, halves, loadGame, presets } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { arbitraryGame, checkLaws, LawBrokenError, laws } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cases } from '../effort.js';
import { endlessGame, endlessRound, faults as ofTheGame, lostTile, wrongScore } from './faults.js';
import { faults as ofHouseRules } from './house-rule-faults.js';
import { withView } from './planting.js';

const faults = { ...ofTheGame, ...ofHouseRules };

async function failure(options) {
  const error = await checkLaws(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LawBrokenError);
  return error;
}

const first = (view) => view.legalActions[0];
let calls = 0;
const strategies = {
  'always draws': ['strategyIsLegal', (view) => ({ type: 'draw', seat: view.seat })],
  'returns nothing': ['strategyIsLegal', () => {}],
  throws: ['strategyIsLegal', (view) => view.hands[0]],
  'is async': ['strategyIsLegal', async (view) => first(view)],
  'sorts its hand in place': ['strategyChangesNothing', (view) => view.hand.sort() && first(view)],
  'keeps a count': ['strategyRepeats', (view) => view.legalActions.at(++calls % 2 ? 0 : -1)],
};

describe('a planted fault is caught', () => {
  // Shrinking plays many games, so the law is run alone, and all of them only on the game it finds.
  it.each(Object.keys(faults))('in an engine: %s', async (name) => {
    const [law, engine, options] = faults[name];
    const { save, ...error } = await failure({ engine, laws: { [law]: laws[law] }, ...options });
    expect(error).toMatchObject({ code: 'law-broken', law });
    expect((await failure({ engine, save })).law).toBe(law);
  });

  it.each(Object.keys(strategies))('in a strategy that %s', async (name) => {
    const [law, choose] = strategies[name];
    const strategy = { name, choose };
    const { save, ...error } = await failure({ strategy });
    expect(error.law).toBe(law);
    expect((await failure({ strategy, save })).law).toBe(law);
    expect(await checkLaws({ strategy: medium(), save })).toMatchObject({ games: 1 });
  });

  it('in a view that misleads the tracker', async () => {
    const engine = withView((view) => (view.rules.drawnTile = 'must-play'));
    const { trackerTellsTheTruth } = laws;
    await failure({ engine, laws: { trackerTellsTheTruth }, rules: { drawnTile: 'may-keep' } });
  });

  it('by each of the laws', () => {
    const tried = [...Object.values(faults), ...Object.values(strategies)].map(([law]) => law);
    expect(new Set([...tried, 'trackerTellsTheTruth'])).toEqual(new Set(Object.keys(laws)));
  });
});

describe('with its defaults, the kit', { timeout: 300_000 }, () => {
  it('catches a hook that goes wrong only on the largest sets', async () => {
    const scoreHand = (_, { points, rules }) => (rules.set > 12 ? NaN : points);
    const engine = createEngine({ name: 'up-to-12', scoreHand });
    for (const seed of cases([undefined], [undefined, 1, 2])) {
      expect((await failure({ engine, seed })).message).toContain('NaN');
    }
  });

  it.each([
    ['no double', (tile) => new Set(halves(tile)).size > 1],
    ['a heavy tile', (tile) => halves(tile)[1] > 2],
  ])('catches a hook that remembers who has played, and first asks for %s', async (_, mayOpen) => {
    const played = new Set();
    const allows = ({ seat, tile }) => played.has(seat) || (mayOpen(tile) && !!played.add(seat));
    expect((await failure({ engine: createEngine({ name: 'memory', allows }) })).law).toBe(
      'answersRepeat',
    );
  });

  it.each([
    ['turnOrder', (isFirst) => (seat) => (isFirst(seat) ? seat : (seat + 1) % 3)],
    [
      'nextSeat',
      (isFirst) =>
        ({ seat }, { next }) =>
          isFirst(seat) ? seat : next,
    ],
    [
      'scoreHand',
      (isFirst) =>
        (hand, { points }) =>
          isFirst(hand.length) ? 0 : points,
    ],
    [
      'scoreRound',
      (isFirst) => (scores) => (isFirst(scores.length) ? scores.map(() => 0) : scores),
    ],
  ])('catches a memory in %s, which asking twice in a row would miss', async (hook, hookWith) => {
    const seen = new Set();
    const isFirst = (key) => !seen.has(key) && !!seen.add(key);
    const engine = createEngine({ name: 'memory', [hook]: hookWith(isFirst) });
    const error = await failure({ engine, games: 1, players: 3, rules: { set: 6, handSize: 2 } });
    expect(error.law).toBe('answersRepeat');
  });

  it('passes a hook that reads the order of the hand', async () => {
    const allows = ({ tile }, { hand }) => hand.length === 1 || tile !== hand.at(-1);
    const engine = createEngine({ name: 'order', allows });
    const games = cases(4, 30);
    expect((await checkLaws({ engine, games })).games).toBe(games);
  });
});

describe('a failure', () => {
  it('names the law, and shrinks to two players and one plain round', async () => {
    const error = await failure({ engine: lostTile });
    const { rules, names, step, round } = loadGame(error.save);
    expect(error).toBeInstanceOf(ChickenFootError);
    expect(error.message.split('\n').slice(0, 2)).toEqual([
      `The law tilesAreConserved is broken at step ${step}: ${round.boneyard.at(-1)} is not on the ` +
        'board, in a hand or in the boneyard.',
      'The game has 2 players, and the rules {"rounds":1}.',
    ]);
    expect([names.length, rules]).toEqual([2, { ...presets.standard, rounds: 1 }]);
    expect(round.events.filter(({ type }) => type === 'drew')).toHaveLength(1);
  });

  it('has a save that passes once the fault is mended', async () => {
    const { save } = await failure({ engine: wrongScore, laws: { score: laws.scoresAddUp } });
    expect(await checkLaws({ save })).toEqual({ games: 1, states: JSON.parse(save).step + 1 });
  });
});

describe('an engine that never stops cannot hang', () => {
  const small = { players: 2, rules: { ...presets.standard, set: 6, rounds: 1 } };
  const replaying = {
    ...endlessGame,
    reduce: (state, action) =>
      action.type === 'next-round'
        ? endlessGame.createGame(small)
        : endlessGame.reduce(state, action),
  };

  it.each([
    ['everyRoundEnds', endlessRound],
    ['everyRoundEnds', { ...endlessRound, reduce: (state) => state }],
    ['gameEndsOnTime', replaying],
  ])('a check that leaves out %s, or an arbitrary', async (law, engine) => {
    expect((await failure({ ...small, engine, laws: { none() {} } })).law).toBe(law);
    expect(() => fc.sample(arbitraryGame({ ...small, engine }))).toThrow(law);
  });
});
