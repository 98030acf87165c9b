import { createGame, legalActions, tracker, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { play, refusal, throughJson } from '../../../helpers.js';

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
      expect(tracker(throughJson(view))).toEqual(tracker(view));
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
    expect(refusal(() => tracker(view)).field).toBe('view.seat');
  });
});
