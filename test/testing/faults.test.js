import { ChickenFootError, loadGame, presets } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { arbitraryGame, checkLaws, LawBrokenError, laws } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endlessGame, endlessRound, faults, lostTile, wrongScore } from './faults.js';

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

  it('by each of the laws', () => {
    const tried = [...Object.values(faults), ...Object.values(strategies)].map(([law]) => law);
    expect(new Set(tried)).toEqual(new Set(Object.keys(laws)));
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
        ? endlessGame.stateAt(state, 0)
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
