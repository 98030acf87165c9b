import {
  ChickenFootError,
  createGame,
  limits,
  reduce,
  tryReduce,
  viewFor,
  whyRefused,
} from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal } from '../../helpers.js';

const start = deal(['9-4 9-1 5-1 2-2', '9-2 7-7'], { top: '3-3' });
const second = play(start, '9-1');
const stuck = deal(['2-1', '9-2 7-7'], { top: '3-3' });
const over = play(deal(['9-1', '2-2']), '9-1');
const ended = play(deal(['9-1', '2-2'], { rounds: 1 }), '9-1');
const lay = (tile, end, seat = 0) => ({ type: 'play', seat, tile, end });

describe('a refused action', () => {
  it.each([
    [start, null, 'invalid-action', 'action', 'is null'],
    [
      start,
      { type: 'Play' },
      'invalid-action',
      'action.type',
      "'play', 'draw', 'pass' or 'next-round'",
    ],
    [start, { type: 'draw' }, 'invalid-action', 'action.seat', 'is undefined'],
    [start, { type: 'draw', seat: '0' }, 'invalid-action', 'action.seat', "is '0'"],
    [start, { type: 'draw', seat: 2 }, 'invalid-action', 'action.seat', 'from 0 to 1'],
    [start, { type: 'draw', seat: 0, step: NaN }, 'invalid-action', 'action.step', 'is NaN'],
    [start, lay('nine', '9-9:0'), 'invalid-tile', 'action.tile', "such as '9-4'"],
    [start, lay('12-9', '9-9:0'), 'invalid-tile', 'action.tile', 'from 0 to 9'],
    [start, lay('9-4', 0), 'invalid-action', 'action.end', "such as '4-4:0'"],
    [start, lay('9-4', '9-9'), 'invalid-action', 'action.end', "is '9-9'"],
    [
      start,
      { ...lay('9-4', '9-9:0'), step: 3 },
      'stale-action',
      'action.step',
      'for step 3, and the game is at step 0',
    ],
    [
      start,
      lay('9-2', '9-9:0', 1),
      'out-of-turn',
      'action.seat',
      "Seat 1 has to wait: it is seat 0's turn.",
    ],
    [start, lay('9-2', '9-9:0'), 'tile-not-held', 'action.tile', 'Seat 0 does not hold 9-2'],
    [
      start,
      lay('9-4', '9-9:4'),
      'end-not-open',
      'action.end',
      '9-9:4 is not an open end. Play on 9-9:0, 9-9:1, 9-9:2 or 9-9:3.',
    ],
    [second, lay('9-2', '9-9:0', 1), 'end-not-open', 'action.end', 'Play on 9-9:1,'],
    [
      play(second, '9-2'),
      lay('5-1', '9-1:0'),
      'frozen-end',
      'action.end',
      '9-1:0 is frozen: 9-9 needs 2 more tiles. Play on 9-9:2 or 9-9:3.',
    ],
    [start, lay('5-1', '9-9:0'), 'tile-does-not-match', 'action.tile', 'the number 9'],
    [start, { type: 'draw', seat: 0 }, 'must-play', 'action.type', 'Seat 0 cannot draw: 9-4 fits'],
    [start, { type: 'pass', seat: 0 }, 'must-play', 'action.type', 'cannot pass: 9-4 fits'],
    [stuck, { type: 'pass', seat: 0 }, 'must-draw', 'action.type', 'draw first'],
    [play(stuck, 'draw'), { type: 'draw', seat: 0 }, 'must-pass', 'action.type', 'has to pass'],
    [
      start,
      { type: 'next-round' },
      'wrong-phase',
      'action.type',
      "'next-round' is not possible now. The round is not over",
    ],
    [over, { type: 'draw', seat: 1 }, 'wrong-phase', 'action.type', "{ type: 'next-round' }"],
    [over, { type: 'next-round', step: 0 }, 'stale-action', 'action.step', 'Choose again'],
    [ended, { type: 'next-round' }, 'wrong-phase', 'action.type', 'The game is over'],
  ])(
    'case %#: is thrown, returned and explained alike, from a view too',
    (state, action, code, field, words) => {
      const expected = { code, field, message: expect.stringContaining(words) };
      expect(refusal(() => reduce(state, action))).toMatchObject(expected);
      expect(tryReduce(state, action)).toMatchObject({ ok: false, error: expected });
      expect(whyRefused(state, action)).toMatchObject(expected);
      expect(whyRefused(viewFor(state, state.round.turn), action)).toMatchObject(expected);
    },
  );

  it("is not judged from a view that cannot see the seat's hand", () => {
    for (const seat of [1, null]) {
      expect(whyRefused(viewFor(start, seat), lay('9-4', '9-9:0')).code).toBe('not-your-seat');
    }
  });

  it('is not confused with an error that is none of ours', () => {
    const action = {
      get type() {
        throw new RangeError('theirs');
      },
    };
    expect(() => tryReduce(start, action)).toThrow(RangeError);
    expect(() => whyRefused(start, action)).toThrow(RangeError);
  });
});

describe('an accepted action', () => {
  it('may carry the current step, other keys, and tiles either way round', () => {
    const loose = { ...lay('2-9', '1-9:0', 1), step: 2, meta: {} };
    const state = play(deal(['9-1 8-8', '9-2 2-1 7-7'], { spokes: 2, lead: 1 }), '9-2 9-1');
    const next = reduce(state, { ...loose, tile: '1-2' });
    expect(next).toEqual(reduce(state, lay('2-1', '9-1:0', 1)));
    expect(tryReduce(state, { ...loose, tile: '1-2' })).toEqual({ ok: true, state: next });
    expect(whyRefused(viewFor(state, 1), { ...loose, tile: '1-2' })).toBeNull();
    expect(whyRefused(viewFor(over, 0), { type: 'next-round' })).toBeNull();
  });
});

describe('the players', () => {
  it('are numbered, or keep their names as given', () => {
    expect(createGame({ players: 2 }).names).toEqual(['Player 1', 'Player 2']);
    const names = [' <b>é\n', 'x'.repeat(limits.nameLength)];
    expect(createGame({ players: names }).names).toEqual(names);
  });

  it.each(
    [1, 13, 2.5, '4', NaN, null, undefined, ['A'], Array(13).fill('A'), ['A', 7], ['A', ' ']].map(
      (one) => [one],
    ),
  )('cannot be %j', (players) =>
    expect(refusal(() => createGame({ players })).code).toBe('invalid-players'),
  );

  it('cannot have endless names', () => {
    const players = ['A', 'x'.repeat(limits.nameLength + 1)];
    expect(refusal(() => createGame({ players }))).toMatchObject({
      code: 'limit-exceeded',
      field: 'players[1]',
    });
  });

  it('come in an object with no other keys', () => {
    for (const options of [undefined, null, 4])
      expect(refusal(() => createGame(options)).code).toBe('invalid-argument');
    expect(refusal(() => createGame({ players: 2, rule: {} })).field).toBe('options.rule');
  });
});

describe('ChickenFootError', () => {
  it('is an Error, and nothing else is one of it', () => {
    const error = new ChickenFootError('invalid-seed', 'No.');
    expect(error).toBeInstanceOf(Error);
    expect(String(error)).toBe('ChickenFootError: No.');
    for (const other of [new Error('No.'), { ...error }, null, 'invalid-seed']) {
      expect(other instanceof ChickenFootError).toBe(false);
    }
  });

  it('can be extended', () => {
    class Special extends ChickenFootError {}
    expect(new Special('invalid-seed', '')).toBeInstanceOf(ChickenFootError);
    expect(new Special('invalid-seed', '')).toBeInstanceOf(Special);
    expect(new ChickenFootError('invalid-seed', '')).not.toBeInstanceOf(Special);
  });

  it('shows a value briefly, and as text', () => {
    const { message } = refusal(() => reduce(start, { type: `\u001b[2J\u202e${'x'.repeat(500)}` }));
    expect(message).toContain(`'\ufffd[2J\ufffd${'x'.repeat(35)}…'`);
  });
});
