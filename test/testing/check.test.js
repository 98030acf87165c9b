import { readFileSync } from 'node:fs';
import { createEngine, createGame, ruleOptions, saveGame, viewFor } from 'chickenfoot-dominoes';
import { checkLaws, laws } from 'chickenfoot-dominoes/testing';
import { describe, expect, it } from 'vitest';
import { actionFor, deal, play, refusal, throughJson } from '../helpers.js';

async function momentsOf(options) {
  const moments = [];
  const summary = await checkLaws({
    games: 3,
    laws: { note: (m) => void moments.push(m) },
    ...options,
  });
  return { moments, summary };
}

describe('checkLaws', () => {
  it('shows a law of your own every state of each game, with the step that led to it', async () => {
    const { moments, summary } = await momentsOf({ players: 3, rules: { toes: 1 } });
    expect(summary).toEqual({ games: 3, states: moments.length });
    expect(moments.filter(({ state }) => state.phase === 'game-over')).toHaveLength(3);
    for (const [index, { state, before, action, engine, strategy }] of moments.entries()) {
      expect([state.names.length, state.rules.toes, strategy]).toEqual([3, 1, null]);
      if (state.step === 0) expect([before, action]).toEqual([null, null]);
      else expect(before).toBe(moments[index - 1].state);
      if (before) expect(engine.reduce(before, action).step).toBe(state.step);
    }
  });

  it.each([undefined, 7])(
    "reaches the ends of each option's range, with the seed %s",
    async (seed) => {
      const { moments } = await momentsOf({ games: undefined, seed });
      const starts = moments.filter(({ before }) => !before).map(({ state }) => state);
      for (const { name, choices, min, max } of ruleOptions) {
        expect(
          starts.map(({ rules }) => rules[name]),
          name,
        ).toEqual(expect.arrayContaining(choices?.map(({ value }) => value) ?? [min, max]));
      }
      expect(starts.map(({ names }) => names.length)).toEqual(expect.arrayContaining([2, 12]));
    },
  );

  it('varies every option for a law or a strategy of your own too', async () => {
    const neverByChoice = ({ state }) => state.rules.draw !== 'by-choice';
    await expect(checkLaws({ laws: { neverByChoice } })).rejects.toMatchObject({
      law: 'neverByChoice',
    });
    const choose = ({ legalActions: [first, second] }) =>
      second && second.type !== first.type ? null : first;
    const strategy = { name: 'never offered a play beside a pass', choose };
    await expect(checkLaws({ strategy, rules: { set: 6, rounds: 1 } })).rejects.toMatchObject({
      law: 'strategyIsLegal',
    });
  });

  it("shows a law the host's actions too", async () => {
    const { moments } = await momentsOf({ games: 10, rules: { set: 6, missedCall: 1 } });
    expect(moments.map(({ action }) => action?.type)).toContain('missed-call');
  });

  it('plays the same games until it is given another seed', async () => {
    const last = async (seed) => saveGame((await momentsOf({ seed })).moments.at(-1).state);
    expect(await last()).toBe(await last());
    expect(await last('other')).not.toBe(await last());
  });

  it('takes false as a broken law, and keeps what a law threw as the cause', async () => {
    await expect(
      checkLaws({ laws: { short: ({ state }) => state.step < 3 } }),
    ).rejects.toMatchObject({
      law: 'short',
      message: expect.stringContaining('short is broken at step 3: It returned false.'),
    });
    const cause = new RangeError('No.');
    const never = () => {
      throw cause;
    };
    await expect(checkLaws({ laws: { never } })).rejects.toMatchObject({ law: 'never', cause });
  });

  it('names a hook that throws or gives a bad answer', async () => {
    const engine = createEngine({ name: 'halved', scoreHand: () => 0.5 });
    const error = await checkLaws({ engine, laws: { none() {} } }).catch((thrown) => thrown);
    expect(error.message).toContain("scoreHand in the variant 'halved' is 0.5");
    await expect(checkLaws({ engine, save: error.save })).rejects.toMatchObject({ law: error.law });
  });

  it.each(['standard', 'house-rules'])('checks the kept save of %s', async (name) => {
    const save = readFileSync(
      new URL(`../fixtures/format-1-${name}.json`, import.meta.url),
      'utf8',
    );
    expect(await checkLaws({ save })).toEqual({ games: 1, states: JSON.parse(save).step + 1 });
  });

  const state = play(deal(['9-1', '2-2']), '9-1 next');
  const save = saveGame(state);

  it('checks a game that starts from a position', async () => {
    const deals = [{ hands: [['4-1', '2-2'], ['8-7']], lead: 0, board: ['9-4', '9-1', '4-4'] }];
    const start = createGame({ players: 2, rules: { spokes: 2 }, seed: 1, deals });
    expect((await checkLaws({ save: saveGame(play(start, '4-1 draw')) })).states).toBe(3);
  });

  it('checks a game with a fixed deal', async () => {
    expect(await checkLaws({ save })).toEqual({ games: 1, states: 3 });
  });

  it.each([
    [null, 'invalid-argument', 'options'],
    [{ numRuns: 5 }, 'unknown-option', 'options.numRuns'],
    [{ games: 0 }, 'invalid-argument', 'games'],
    [{ seed: NaN }, 'invalid-seed', 'seed'],
    [{ rules: { toes: 0 } }, 'invalid-rules', 'rules.toes'],
    [{ engine: {} }, 'invalid-variant', 'engine'],
    [{ strategy: () => {} }, 'invalid-strategy', 'strategy'],
    [{ laws: [laws.joinsMatch] }, 'invalid-argument', 'laws'],
    [{ laws: {} }, 'invalid-argument', 'laws'],
    [{ laws: { typo: laws.joinMatch } }, 'invalid-argument', 'laws.typo'],
    [{ laws: { later: async () => true } }, 'invalid-argument', 'laws.later'],
    [{ save: save.slice(0, -9) }, 'invalid-save', undefined],
    [{ save, engine: createEngine({ name: 'other' }) }, 'wrong-variant', 'variant'],
    [{ save: save.replace('"9-9:0"', '"9-9:7"') }, 'inconsistent-save', 'actions[0]'],
  ])('refuses bad options, case %#', async (options, code, field) => {
    await expect(checkLaws(options)).rejects.toMatchObject({ code, field });
  });
});

describe('a law called by itself', () => {
  const before = deal(['9-1 5-5', '9-2 7-7']);
  const state = play(before, '9-1');

  it.each(Object.keys(laws))('%s needs only a state, and refuses anything less', (name) => {
    for (const one of [before, state, play(deal(['9-1', '2-2']), '9-1')]) {
      expect(laws[name]({ state: one })).toBeUndefined();
    }
    expect(refusal(() => laws[name]({ state: viewFor(state, 0) })).code).toBe('invalid-state');
    expect(refusal(() => laws[name](state)).code).toBe('unknown-option');
  });

  it('throws an error with its name and the game', () => {
    const damaged = throughJson(state);
    damaged.round.hands[0].push('7-7');
    expect(refusal(() => laws.tilesAreConserved({ state: damaged }))).toMatchObject({
      code: 'law-broken',
      law: 'tilesAreConserved',
      save: saveGame(state),
      message: expect.stringContaining('7-7 is in two places'),
    });
  });

  it('checks an action when it is given one, written either way round', () => {
    const action = { ...actionFor(before, '9-1'), tile: '1-9' };
    laws.actionsTakeEffect({ state, before, action });
    const elsewhere = { state, before, action: { ...action, end: '9-9:1' } };
    expect(refusal(() => laws.actionsTakeEffect(elsewhere)).law).toBe('actionsTakeEffect');
  });

  it("needs a variant's engine", () => {
    const engine = createEngine({ name: 'mine' });
    const theirs = engine.createGame({ players: 2, seed: 1 });
    laws.savesLoad({ state: theirs, engine });
    expect(refusal(() => laws.savesLoad({ state: theirs })).code).toBe('wrong-variant');
    const plain = createGame({ players: 2, seed: 1 });
    expect(refusal(() => laws.savesLoad({ state: plain, engine })).code).toBe('wrong-variant');
  });
});
