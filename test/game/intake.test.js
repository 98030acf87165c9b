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
} from '../helpers.js';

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
    'boardTree',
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
    ['state.results[0].scores', (one) => one.results.push({})],
    ['state', (one) => (one.self = one)],
  ])('has the damage named: %s', (field, damage) => {
    const copy = throughJson(state);
    damage(copy);
    expect(refusal(() => reduce(copy, action))).toMatchObject({ code: 'invalid-state', field });
  });

  it('may be from a later release', () => {
    expect(refusal(() => legalActions({ format: 2 }))).toMatchObject({
      code: 'newer-format',
      message: 'This state is in format 2, from a later release. Upgrade chickenfoot-dominoes.',
    });
  });
});
