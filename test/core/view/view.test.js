import {
  createGame,
  distinctActions,
  fittingEnds,
  legalActions,
  viewFor,
} from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, isDeeplyFrozen, play, playOut, refusal, throughJson } from '../../helpers.js';

describe('a view', () => {
  const state = deal(['9-1 5-5', '9-2 7-7 8-8']);

  it('holds the table, its own hand, and only counts of the rest', () => {
    const { hands, boneyard, ...round } = state.round;
    expect(viewFor(state, 0)).toStrictEqual({
      format: 1,
      variant: null,
      restricted: false,
      rules: state.rules,
      names: state.names,
      phase: 'playing',
      step: 0,
      round: { ...round, handSizes: [2, 3], boneyardSize: boneyard.length },
      history: [],
      results: [],
      seat: 0,
      hand: hands[0],
      legalActions: legalActions(state),
    });
  });

  it('lists no actions off turn, for a spectator, or between rounds', () => {
    expect(viewFor(state, 1)).toMatchObject({ hand: ['9-2', '7-7', '8-8'], legalActions: [] });
    expect(viewFor(state, null)).toMatchObject({ seat: null, hand: [], legalActions: [] });
    const over = play(deal(['9-1', '2-2']), '9-1');
    for (const seat of [0, 1]) expect(viewFor(over, seat).legalActions).toEqual([]);
  });

  it('is the same whatever the others hold or drew, and whatever the seed', () => {
    const one = play(deal(['9-1 5-5', '7-7 8-8'], { top: '3-2' }), '9-1 draw pass');
    const other = play(deal(['9-1 5-5', '6-1 3-2'], { top: '7-7' }), '9-1 draw pass');
    for (const seat of [0, null])
      expect(viewFor({ ...other, seed: 'else' }, seat)).toEqual(viewFor(one, seat));
  });

  it('does not show which of the tiles turned up at the end were drawn', () => {
    const end = (held, top) =>
      viewFor(play(deal(['9-1 9-2', held], { top }), '9-1 draw pass 9-2'), 0);
    expect(end('7-7', '3-2')).toEqual(end('3-2', '7-7'));
  });

  it('is frozen JSON without the seed all game', () => {
    for (const one of playOut(createGame({ players: 2, rules: { rounds: 2 }, seed: 'sesame' }))) {
      for (const view of [viewFor(one, 0), viewFor(one, null)]) {
        expect(JSON.stringify(view)).not.toContain('sesame');
        expect(isDeeplyFrozen(view)).toBe(true);
        expect(throughJson(view)).toStrictEqual(view);
      }
    }
  });

  it.each([2, -1, '0', undefined, 0.5])('is not given for the seat %j', (seat) => {
    expect(refusal(() => viewFor(state, seat))).toMatchObject({
      code: 'invalid-argument',
      field: 'seat',
      message: expect.stringContaining('0 to 1, or null'),
    });
  });
});

describe('the choices', () => {
  const state = play(
    deal(['9-1 9-3 3-1 5-1 8-8', '9-2 2-1 3-3 6-1'], { spokes: 3 }),
    '9-1 9-2 9-3 2-1',
  );
  const tables = [state, viewFor(state, 0), throughJson(viewFor(state, 0))];

  it('count equal ends once', () => {
    expect(legalActions(state)).toHaveLength(5);
    for (const table of tables) {
      expect(distinctActions(table).map(({ tile, end }) => `${tile}@${end}`)).toEqual([
        '3-1@9-1:0',
        '3-1@9-3:0',
        '5-1@9-1:0',
      ]);
    }
    expect(distinctActions(viewFor(state, 1))).toEqual([]);
  });

  it('say which ends a tile fits, whoever holds it', () => {
    for (const table of [...tables, viewFor(state, 1), viewFor(state, null)]) {
      expect(fittingEnds(table, '1-3')).toEqual(['9-1:0', '9-3:0', '2-1:0']);
      expect(fittingEnds(table, '3-3')).toEqual(['9-3:0']);
      expect(fittingEnds(table, '7-3')).toEqual(['9-3:0']);
      expect(fittingEnds(table, '8-8')).toEqual([]);
      expect(fittingEnds(table, '2-1')).toEqual([]);
    }
    expect(refusal(() => fittingEnds(state, '12-1'))).toMatchObject({
      code: 'invalid-tile',
      field: 'tile',
    });
  });

  it('leave out frozen ends, a forbidden last double, and everything once the round is over', () => {
    const frozen = play(deal(['9-1 5-1', '2-2']), '9-1');
    expect([fittingEnds(frozen, '5-1'), fittingEnds(frozen, '7-1')]).toEqual([[], []]);
    const lone = play(
      deal(['9-1 1-1', '9-2 8-8'], { spokes: 2, goOutOnDouble: 'forbidden' }),
      '9-1 9-2',
    );
    expect([fittingEnds(lone, '1-1'), fittingEnds(viewFor(lone, 0), '1-1')]).toEqual([[], []]);
    expect(fittingEnds(play(deal(['9-1', '9-2']), '9-1'), '9-2')).toEqual([]);
  });
});

it('gives the view of seat -0 as that of seat 0, which JSON can hold', () => {
  expect(viewFor(deal(['9-1', '2-2']), -0).seat).toBe(0);
});
