import * as core from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal, throughJson } from '../helpers.js';

const { createGame, eventsSince, legalActions, openFoot, scoreHand, settle, viewFor } = core;

describe('a JSON copy', () => {
  const deals = [
    { hands: [['9-1'], ['2-2']], lead: 0 },
    { hands: [['8-1'], ['3-3']], lead: 0 },
  ];
  const after = (moves) =>
    play(createGame({ players: 2, rules: { rounds: 2 }, seed: 1, deals }), moves);

  it.each(['9-1', '9-1 next', '9-1 next 8-1'])('after %s is read as the original is', (moves) => {
    const state = after(moves);
    expect(legalActions(throughJson(state))).toEqual(legalActions(state));
    for (const view of [viewFor(state, 0), viewFor(state, null)]) {
      expect(core.tracker(throughJson(view))).toEqual(core.tracker(view));
    }
  });

  it.each([
    ['history[0]', (one) => (one.history[0] = 'log')],
    ['history[0]', (one) => (one.history[0][1] = null)],
    ['results[0].scores[1]', (one) => (one.results[0].scores[1] = '4')],
    ['results[0].winners[0]', (one) => (one.results[0].winners[0] = -1)],
    ['results[0].hands[1].tiles', (one) => (one.results[0].hands[1] = {})],
    ['deals[1].hands[0][0]', (one) => (one.deals[1].hands[0][0] = 81)],
    ['round.board.tiles[0].tile', (one) => (one.round.board.tiles[0].tile = '8')],
  ])('is refused for damage at %s', (field, damage) => {
    const copy = throughJson(after('9-1 next'));
    damage(copy);
    expect(refusal(() => legalActions(copy)).field).toBe(`state.${field}`);
  });

  it.each(['set-aside', 'dealt', 'highest-held'])(
    'that is edited to go past its last round is refused, under %s',
    (center) => {
      const rules = { center, rounds: 1 };
      const over = play(
        createGame({ players: 2, rules, deals: [{ ...deals[0], center: 9 }] }),
        '9-1',
      );
      expect(refusal(() => play({ ...over, phase: 'round-over' }, 'next'))).toMatchObject({
        code: 'invalid-state',
        field: 'state.results',
        message: expect.stringContaining('a round left'),
      });
    },
  );

  it('of a view is refused for a seat that is none', () => {
    const view = { ...viewFor(after(''), 0), seat: 'north' };
    expect(refusal(() => core.tracker(view)).field).toBe('view.seat');
  });
});

describe('a round', () => {
  it('logs a block as one', () => {
    const blocked = deal(['9-1', '*'], {
      engine: core.createEngine({ name: 'none', allows: () => false }),
    });
    expect(eventsSince(blocked).map(({ type }) => type)).toEqual(['dealt', 'blocked', 'scored']);
  });

  it('counts a tile against a foot whichever half it lies on', () => {
    const state = deal(['5-5', '7-7'], { spokes: 2, board: '9-1 9-2 1-1' });
    expect(openFoot(state).unplayed).toBe(8);
    const start = deal(['9-1 1-1 5-5', '9-2 7-7']);
    expect(openFoot(start).unplayed).toBe(9);
  });

  it('is led by the most matching tiles, wherever that seat sits', () => {
    const hands = [['1-1'], ['9-2'], ['9-3', '9-4']];
    const rules = { firstLead: 'most-matching' };
    expect(createGame({ players: 3, rules, deals: [{ hands }] }).round.lead).toBe(2);
  });

  it('gives the view of seat -0 as that of seat 0, which JSON can hold', () => {
    expect(viewFor(deal(['9-1', '2-2']), -0).seat).toBe(0);
  });
});

describe('a typed hand', () => {
  it.each(['[9:4][2|1]', '(9-4)2-1', '9-4[2:1]', '9 -4   2- 1', '[  9  |  4  ]  2/1'])(
    'may be spaced as %j',
    (text) => expect(scoreHand(text).tiles).toEqual(['9-4', '2-1']),
  );
});

describe('settling up', () => {
  it('counts points from the lowest of the winners', () => {
    const outcome = { scores: [2, 6, 10], winners: [0, 1] };
    expect(settle(outcome, { method: 'per-point' })).toEqual([4, 4, -8]);
  });

  it('takes the largest pot that adds exactly', () => {
    const stake = Number.MAX_SAFE_INTEGER;
    expect(settle([0, 1], { stake })).toEqual([stake, -stake]);
  });
});
