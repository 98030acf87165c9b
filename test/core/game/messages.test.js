import * as core from 'chickenfoot-dominoes';
import { describe, expect, it, vi } from 'vitest';
import { actionFor, deal, play, refusal, throughJson } from '../../helpers.js';

const { createEngine, createGame, reduce, resolveRules, scoreRound, settle, viewFor } = core;
const start = () => deal(['9-1 5-5', '9-2 7-7']);
const onEnd = (end) => () => reduce(start(), { type: 'play', seat: 0, tile: '9-1', end });

function lastDouble() {
  const rules = { spokes: 2, goOutOnDouble: 'forbidden' };
  return play(deal(['9-1 1-1', '9-2 8-8'], rules), '9-1 9-2 1-1');
}

function notAllowed() {
  const engine = createEngine({ name: 'none', allows: () => false });
  return play(deal(['9-1', '9-2'], { engine }), '9-1', engine);
}

function cyclic() {
  const state = throughJson(start());
  return viewFor(Object.assign(state, { self: state }), 0);
}

describe('a refusal gives its code, the field, and the way out', () => {
  it.each([
    ['invalid-action', 'action', 'one of the legal actions', () => reduce(start(), null)],
    ['invalid-action', 'action.end', "an open end's id", onEnd(['9-9:0'])],
    ['invalid-action', 'action.end', "an open end's id", onEnd('x9-9:0')],
    ['invalid-action', 'action.end', "an open end's id", onEnd('9-9:0x')],
    ['invalid-tile', 'action.end', 'from 0 to 18', onEnd('19-9:0')],
    ['end-not-open', 'action.end', '12-11:10 is not an open end', onEnd('11-12:10')],
    ['last-double', 'action.tile', '1-1 has to wait. Draw or pass', lastDouble],
    ['not-allowed', 'action.tile', 'one of the legal actions', notAllowed],
    ['invalid-state', 'state', 'a state or a view, whole', () => core.totals(null)],
    ['invalid-state', 'state', 'plain JSON', cyclic],
    ['invalid-state', 'state.seed', 'a view will not do', () => reduce(viewFor(start(), 0))],
    ['invalid-state', 'view', 'viewFor(state, seat)', () => core.tracker(null)],
    ['invalid-state', 'view.seat', 'viewFor(state, seat)', () => core.tracker(start())],
    [
      'wrong-variant',
      'variant',
      "package's own",
      () => createEngine({ name: 'x' }).legalActions(start()),
    ],
    [
      'sampled-state',
      undefined,
      'Use the real state',
      () => core.saveGame({ ...start(), sampled: true }),
    ],
    ['invalid-argument', 'event', "this game's events", () => core.describeEvent(start(), null)],
    ['invalid-seed', 'seed', 'text or a finite number', () => core.createRandom(NaN)],
    ['limit-exceeded', 'seed', 'at most 1000', () => core.createRandom('x'.repeat(1001))],
    ['invalid-tile', 'tile', "such as '9-4'", () => core.halves('94')],
    ['invalid-tile', 'hands', 'take one out', () => scoreRound(['9-1', '1-9'])],
    ['invalid-argument', 'hands[1]', 'only one seat can go out', () => scoreRound(['', ''])],
    [
      'invalid-argument',
      'wentOutOnDouble',
      'is true. Use false',
      () => scoreRound(['2-1', '3-1'], { wentOutOnDouble: true }),
    ],
    ['unknown-option', 'options.ante', 'method or stake', () => settle([1, 2], { ante: 1 })],
    ['invalid-argument', 'outcome', 'totals(state)', () => settle('12')],
    ['invalid-argument', 'scores', 'a list of 2 to 12', () => settle([7])],
    ['invalid-argument', 'stake', 'add exactly', () => settle([0, 1, 1], { stake: 2 ** 52 })],
    ['invalid-players', 'players', 'from 2 to 12', () => resolveRules({}, 1)],
    [
      'invalid-rules',
      'rules.handSize',
      '2 to 12 players',
      () => resolveRules({ handSize: { 1: 7 } }, 2),
    ],
    [
      'invalid-rules',
      'rules.handSize[3]',
      'from 1 to 94',
      () => resolveRules({ handSize: { 2: 7, 3: 0 } }, 2),
    ],
    [
      'invalid-rules',
      'rules.nextLead',
      'another lead',
      () => resolveRules({ center: 'highest-held', nextLead: 'most-matching' }, 2),
    ],
  ])('%s at %s: %s', (code, field, words, call) => {
    expect(refusal(call)).toMatchObject({ code, field, message: expect.stringContaining(words) });
  });

  it("when a view is asked about another seat's move", () => {
    expect(core.whyRefused(viewFor(start(), 1), actionFor(start(), '9-1'))).toMatchObject({
      code: 'not-your-seat',
      field: 'action.seat',
      message: "Seat 0 is not this view's. Use its own view.",
    });
  });

  it('when there is neither a seed nor Web Crypto', () => {
    vi.stubGlobal('crypto', undefined);
    try {
      expect(refusal(() => createGame({ players: 2 })).message).toContain('Pass a seed');
    } finally {
      vi.unstubAllGlobals();
    }
  });

  it('and keeps what a hook threw as its cause', () => {
    const cause = new Error('No.');
    const scoreHand = () => {
      throw cause;
    };
    const engine = createEngine({ name: 'sulky', scoreHand });
    expect(refusal(() => engine.scoreHand('2-1')).cause).toBe(cause);
  });
});
