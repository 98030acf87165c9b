import { createNextState } from '@reduxjs/toolkit';
import * as core from 'chickenfoot-dominoes';
import { Immer, produce, setAutoFreeze } from 'immer';
import { describe, expect, it } from 'vitest';
import {
  actionFor,
  deal,
  hasFrozenPart,
  isDeeplyFrozen,
  play,
  playOut,
  refusal,
  throughJson,
} from '../../../helpers.js';

const { createGame, legalActions, reduce, viewFor } = core;
const state = play(deal(['9-1 9-3 5-5', '9-2 7-7']), '9-1');
const action = actionFor(state, '9-2');
const next = reduce(state, action);

describe('a state', () => {
  it('is plain frozen JSON all game', () => {
    for (const one of playOut(createGame({ players: 3, rules: { rounds: 2 }, seed: 1 }))) {
      expect(isDeeplyFrozen(one)).toBe(true);
      expect(throughJson(one)).toStrictEqual(one);
    }
  });

  it('shares what an action left alone', () => {
    expect(next.rules).toBe(state.rules);
    expect(next.round.hands[0]).toBe(state.round.hands[0]);
    expect(next.round.boneyard).toBe(state.round.boneyard);
  });

  it.each([
    ['JSON', throughJson],
    ['structuredClone', structuredClone],
  ])('plays on after %s, and the copy is neither frozen nor changed', (_, copy) => {
    const theirs = copy(state);
    const result = reduce(theirs, action);
    expect(result).toStrictEqual(next);
    expect(isDeeplyFrozen(result)).toBe(true);
    expect(viewFor(theirs, 1)).toStrictEqual(viewFor(state, 1));
    expect(theirs).toStrictEqual(state);
    expect(hasFrozenPart(theirs)).toBe(false);
  });

  it('that is frozen only on top keeps its insides unfrozen', () => {
    const theirs = Object.freeze(throughJson(state));
    expect(isDeeplyFrozen(reduce(theirs, action))).toBe(true);
    expect(hasFrozenPart(theirs.round)).toBe(false);
  });

  it("leaves the caller's options and actions alone", () => {
    const options = {
      players: ['A', 'B'],
      rules: { rounds: [9, 3] },
      deals: [{ hands: [['1-9'], ['2-2']], lead: 0 }],
    };
    const theirs = { type: 'play', seat: 0, tile: '1-9', end: '9-9:0', meta: {} };
    const before = structuredClone([options, theirs]);
    reduce(createGame(options), theirs);
    expect([options, theirs]).toEqual(before);
    expect(hasFrozenPart([options, theirs])).toBe(false);
  });
});

describe("a host's immer", () => {
  it.each([
    ['Redux Toolkit', createNextState],
    ['an instance of its own', new Immer().produce],
  ])('may hand over a draft: %s', (_, hostProduce) => {
    for (const game of [state, throughJson(state)]) {
      const store = hostProduce({ game }, (draft) => {
        expect(legalActions(draft.game)).toEqual(legalActions(state));
        draft.game = reduce(draft.game, action);
      });
      expect(store.game).toStrictEqual(next);
    }
  });

  it('gets back the parts that did not change', () => {
    const store = produce(
      { game: state },
      (draft) => void (draft.game = reduce(draft.game, action)),
    );
    expect(store.game.rules).toBe(state.rules);
  });

  it('keeps its own settings', () => {
    setAutoFreeze(false);
    try {
      expect(isDeeplyFrozen(reduce(state, action))).toBe(true);
      expect(Object.isFrozen(produce({ count: 0 }, (draft) => void draft.count++))).toBe(false);
    } finally {
      setAutoFreeze(true);
    }
  });
});

describe('something that is not a state', () => {
  const ofState = [
    'reduce',
    'legalActions',
    'viewFor',
    'saveGame',
    'stateAt',
    'undo',
    'commitDeal',
    'openDeal',
  ];
  const ofEither = [
    'openEnds',
    'openFoot',
    'totals',
    'winners',
    'roundCount',
    'eventsSince',
    'describeEvent',
    'distinctActions',
    'fittingEnds',
    'previewUndo',
    'verifyDeal',
  ];

  it.each([...ofState, ...ofEither, 'tracker'])('is refused by %s', (name) => {
    for (const junk of [undefined, null, 7, 'state', {}, [], core.saveGame(state)]) {
      expect(refusal(() => core[name](junk)).code).toBe('invalid-state');
    }
  });

  it.each(ofState)('includes a view, for %s', (name) => {
    for (const view of [viewFor(state, 0), throughJson(viewFor(state, 0))]) {
      expect(refusal(() => core[name](view))).toMatchObject({
        code: 'invalid-state',
        message: expect.stringContaining('a view will not do'),
      });
    }
  });

  it.each([
    ['state.format', (one) => delete one.format],
    ['state.phase', (one) => (one.phase = 'paused')],
    ['state.step', (one) => (one.step = -1)],
    ['state.names[1]', (one) => (one.names[1] = null)],
    ['state.seed', (one) => delete one.seed],
    ['state.rules.toes', (one) => delete one.rules.toes],
    ['state.round', (one) => (one.round.turn = 2)],
    ['state.round', (one) => one.round.hands.pop()],
    ['state.round', (one) => (one.round.board.tiles = [])],
    ['state.round.hands[0][1]', (one) => (one.round.hands[0][1] = '3-9')],
    ['state.round.boneyard', (one) => delete one.round.boneyard],
    ['state.round.board.ends[0].value', (one) => (one.round.board.ends[0].value = '9')],
    ['state.round.events[0]', (one) => (one.round.events[0] = null)],
    ['state.history[0]', (one) => one.history.push([])],
    ['state.results[0].center', (one) => one.results.push({})],
    ['state.round', (one) => (one.round.board.tiles[1].seat = 2)],
    ['state.round', (one) => (one.round.events = [])],
    ['state', (one) => (one.self = one)],
  ])('has the damage named: %s', (field, damage) => {
    const copy = throughJson(state);
    damage(copy);
    expect(refusal(() => reduce(copy, action))).toMatchObject({ code: 'invalid-state', field });
  });

  /** The path to each part of a value, by way of the first and the last few items of each list. */
  const pathsIn = (value) =>
    Object.keys(typeof value === 'object' ? (value ?? {}) : {})
      .filter((_, index, keys) => !Array.isArray(value) || index < 1 || index >= keys.length - 4)
      .flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);

  function without(table, path) {
    const copy = throughJson(table);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = undefined;
    return copy;
  }

  it('never causes an error of another kind, whichever part is missing', () => {
    const deals = [
      { hands: [['9-1'], ['2-2']], lead: 0 },
      { hands: [['8-1', '8-2'], ['3-3']], lead: 0 },
    ];
    const game = play(createGame({ players: 2, seed: 3, deals }), '9-1 next 8-1 draw 8-5');
    const [commitment, opening] = [core.commitDeal(game, 0), core.openDeal(game, 0)];
    const ofTable = [
      core.openEnds,
      core.openFoot,
      core.totals,
      core.distinctActions,
      core.previewUndo,
      (table) => core.verifyDeal(table, commitment, opening),
    ];
    const cases = [
      [game, [...ofTable, (one) => reduce(one, actionFor(game, '8-2')).phase, core.commitDeal]],
      [viewFor(game, 0), [...ofTable, core.tracker]],
    ];
    for (const [table, questions] of cases) {
      for (const path of pathsIn(table)) {
        for (const ask of questions) {
          try {
            ask(without(table, path));
          } catch (error) {
            expect(error, path.join('.')).toBeInstanceOf(core.ChickenFootError);
          }
        }
      }
    }
  });

  it.each([
    'variant',
    'restricted',
    'round.hasDrawn',
    'round.index',
    'round.board.foot',
    'round.board.tiles[1].on',
    'round.board.tiles[1].seat',
    'round.board.tiles[1].inner',
    'round.board.ends[0].id',
    'round.events[1].step',
    'round.events[1].type',
  ])('is refused without its %s', (field) => {
    const error = refusal(() => legalActions(without(state, field.match(/\w+/g))));
    expect(error.code).toBe('invalid-state');
    expect(error.field).toBe(`state.${field.replace(/\.(step|type)$/, '')}`);
  });

  it.each([
    'seat',
    'hand',
    'legalActions[0]',
    'round.handSizes',
    'round.boneyardSize',
    'round.events[0].center',
    'round.events[0].handSizes',
    'round.events[1].seat',
    'round.events[1].tile',
    'round.events[1].end',
  ])('is refused as a view without its %s', (field) => {
    const error = refusal(() => core.tracker(without(viewFor(state, 1), field.match(/\w+/g))));
    expect(error.field).toBe(`view.${field.replace(/\]\..*/, ']')}`);
  });

  it('may be from a later release', () => {
    expect(refusal(() => legalActions({ format: 2 }))).toMatchObject({
      code: 'newer-format',
      message: 'This state is in format 2, from a later release. Upgrade chickenfoot-dominoes.',
    });
  });
});
