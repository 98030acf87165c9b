import * as core from 'chickenfoot-dominoes';
import { arbitraryGame, arbitrarySetup } from 'chickenfoot-dominoes/testing';
import { arbitraryState, arbitraryTile } from 'chickenfoot-dominoes/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { refusal } from '../helpers.js';

const { presets } = core;
const plainest = { ...presets.standard, rounds: 1 };
const valuesOf = (items, read) => new Set(items.map(read));

/** The value that fast-check shrinks to, among those that `isWanted`. */
const smallest = (arbitrary, isWanted = () => true) =>
  fc.check(
    fc.property(arbitrary, (value) => !isWanted(value)),
    { seed: 1 },
  ).counterexample[0];

describe('arbitraryTile', () => {
  it.each([
    [undefined, 9],
    [{ set: 6 }, 6],
  ])('with %j gives every tile of double-%i and no other', (constraints, set) => {
    expect(new Set(fc.sample(arbitraryTile(constraints), 2000))).toEqual(
      new Set(core.tileSet(set)),
    );
    expect(smallest(arbitraryTile(constraints))).toBe('0-0');
  });
});

describe('arbitrarySetup', () => {
  const setups = fc.sample(arbitrarySetup(), 2000);

  it('gives resolved rules that can be dealt', () => {
    for (const { rules, players } of setups)
      expect(core.resolveRules(rules, players)).toEqual(rules);
  });

  it('reaches every table size, every choice and each small range in full', () => {
    expect(valuesOf(setups, ({ players }) => players).size).toBe(11);
    for (const { name, choices, min, max } of core.ruleOptions) {
      const values = valuesOf(setups, ({ rules }) => rules[name]);
      expect(values.size, name).toBeGreaterThanOrEqual(
        choices?.length ?? Math.min(13, max - min + 1),
      );
    }
    expect(valuesOf(setups, ({ rules }) => typeof rules.rounds).size).toBe(3);
  });

  it.each([
    { players: 12, rules: { handSize: 15 } },
    { rules: { set: 6, handSize: 9 } },
    { rules: { handSize: 1 } },
    { rules: { handSize: 94 } },
    { rules: { center: 'highest-held' } },
    { rules: { nextLead: 'most-matching' } },
    { rules: { rounds: [17, 0] } },
    { rules: { rounds: 13, targetScore: null } },
    { players: 4, rules: presets.threeSpoke },
  ])('keeps the pins %j, and fits the rest to them', (pins) => {
    for (const setup of fc.sample(arbitrarySetup(pins), 200)) {
      expect(setup).toMatchObject(pins);
      expect(core.resolveRules(setup.rules, setup.players)).toEqual(setup.rules);
    }
  });

  it('takes the table sizes from a table of hand sizes, and an undefined option as no pin', () => {
    const pinned = fc.sample(
      arbitrarySetup({ rules: { handSize: { 3: 14, 5: 9 }, toes: undefined } }),
    );
    expect(valuesOf(pinned, (one) => `${one.players}: ${one.rules.handSize}`)).toEqual(
      new Set(['3: 14', '5: 9']),
    );
    expect(valuesOf(pinned, ({ rules }) => rules.toes).size).toBe(3);
  });

  it('shrinks to two players and one standard round, but for what the failure needs', () => {
    expect(smallest(arbitrarySetup())).toEqual({ players: 2, rules: plainest });
    expect(smallest(arbitrarySetup(), (one) => one.players > 4 && one.rules.toes === 1)).toEqual({
      players: 5,
      rules: { ...plainest, toes: 1 },
    });
  });
});

describe('arbitraryState', () => {
  const isPlaying = (state) => state.phase === 'playing';
  const stages = {
    opening: (state) => isPlaying(state) && core.openFoot(state).isCenter,
    'mid-foot': (state) => isPlaying(state) && !core.openFoot(state).isCenter,
    'empty-boneyard': (state) =>
      isPlaying(state) && state.round.boneyard.length <= state.rules.reserve,
    'round-over': (state) => state.phase === 'round-over',
  };

  it.each(Object.keys(stages))('at the stage %s gives states that legal play reaches', (stage) => {
    const states = fc.sample(arbitraryState({ stage }), 30);
    expect(valuesOf(states, stages[stage])).toEqual(new Set([true]));
    expect(valuesOf(states, ({ step }) => step).size).toBeGreaterThan(10);
    for (const state of states) expect(core.loadGame(core.saveGame(state))).toEqual(state);
  });

  it('with no stage gives every phase', () => {
    const states = fc.sample(arbitraryState({ rules: { set: 6, handSize: 1, rounds: 2 } }), 200);
    expect(valuesOf(states, ({ phase }) => phase).size).toBe(3);
  });

  it('shrinks to the start of a plain game, or to the first state of its stage', () => {
    expect(smallest(arbitraryState())).toMatchObject({ step: 0, rules: plainest });
    expect(smallest(arbitraryState({ stage: 'round-over' }))).toMatchObject({
      names: ['Player 1', 'Player 2'],
      rules: { ...plainest, rounds: expect.anything() },
      round: { index: 0 },
    });
  });

  it('gives up on a stage that the pins rule out', () => {
    const rules = { set: 6, handSize: 1, rounds: 1 };
    const never = arbitraryState({ stage: 'round-over', rules });
    expect(refusal(() => fc.sample(never, 1))).toMatchObject({
      field: 'stage',
      message: expect.stringContaining('pin fewer options'),
    });
  });
});

describe('arbitraryGame', () => {
  it('gives finished games of the variant and the pins asked for', () => {
    const engine = core.createEngine({ name: 'no-0-0', allows: ({ tile }) => tile !== '0-0' });
    for (const game of fc.sample(arbitraryGame({ engine, players: 3, rules: { toes: 2 } }), 20)) {
      expect(game).toMatchObject({ phase: 'game-over', variant: 'no-0-0', rules: { toes: 2 } });
      expect(game.names).toHaveLength(3);
      expect(core.eventsSince(game).filter((e) => e.type === 'played' && e.tile === '0-0')).toEqual(
        [],
      );
    }
  });

  it("has starting totals and the host's actions", () => {
    const novelties = fc.sample(arbitraryGame({ rules: { set: 6 } }), 60).flatMap((game) => [
      ...(game.startingTotals ? ['startingTotals'] : []),
      ...core
        .eventsSince(game)
        .map(({ type }) => type)
        .filter((type) => type === 'missed-call' || type === 'game-ended'),
    ]);
    expect(new Set(novelties)).toEqual(new Set(['startingTotals', 'missed-call', 'game-ended']));
  });

  it('shrinks to two players and one standard round', () => {
    const game = smallest(arbitraryGame());
    expect([game.names.length, game.rules]).toEqual([2, plainest]);
  });
});

describe('bad constraints are refused at once', () => {
  it.each([
    [arbitraryTile, { set: 19 }, 'invalid-argument', 'set'],
    [arbitraryTile, 9, 'invalid-argument', 'constraints'],
    [arbitrarySetup, { spokes: 3 }, 'unknown-option', 'constraints.spokes'],
    [arbitrarySetup, { players: 13 }, 'invalid-players', 'players'],
    [arbitrarySetup, { rules: null }, 'invalid-rules', 'rules'],
    [arbitrarySetup, { rules: { spoke: 3 } }, 'unknown-option', 'rules.spoke'],
    [arbitrarySetup, { rules: { toes: 4 } }, 'invalid-rules', 'rules.toes'],
    [arbitrarySetup, { players: 8, rules: presets.standard }, 'deal-too-large', 'rules.handSize'],
    [
      arbitrarySetup,
      { rules: { handSize: 1, center: 'dealt' } },
      'invalid-rules',
      'rules.handSize',
    ],
    [arbitraryState, { stage: 'middle' }, 'invalid-argument', 'stage'],
    [arbitraryState, null, 'invalid-argument', 'constraints'],
    [arbitraryGame, { stage: 'opening' }, 'unknown-option', 'constraints.stage'],
    [arbitraryGame, { engine: null }, 'invalid-variant', 'engine'],
    [arbitraryGame, { engine: { name: 'hooks', allows: () => true } }, 'invalid-variant', 'engine'],
  ])('case %#', (arbitrary, constraints, code, field) => {
    expect(refusal(() => arbitrary(constraints))).toMatchObject({ code, field });
  });
});
