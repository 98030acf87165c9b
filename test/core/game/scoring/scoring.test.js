import { presets, scoreHand, scoreRound, settle } from 'chickenfoot-dominoes';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deal, play, refusal } from '../../../helpers.js';

describe('a hand', () => {
  it.each([
    ['9-4 2-2', 17],
    ['8-6', 14],
    ['', 0],
    ['9-8 3-1', 21],
    ['0-0 5-2', 57],
    ['6-6', 12],
  ])('of %j scores %i', (hand, total) => expect(scoreHand(hand).total).toBe(total));

  it('is itemised', () => {
    expect(scoreHand('0-0 5-0 3-1', presets.sixSpoke)).toEqual({
      tiles: ['0-0', '5-0', '3-1'],
      pips: 9,
      penalties: [
        { kind: 'double-blank', tile: '0-0', points: 50 },
        { kind: 'blank-half', tile: '5-0', points: 25 },
      ],
      total: 84,
    });
    expect(scoreHand('0-0 5-0', presets.threeSpoke)).toMatchObject({ penalties: [], total: 5 });
  });

  it.each(
    [
      '9-4,2-2',
      '  4|9   2 | 2 ',
      '[9:4][2:2]',
      '[ 9 : 4 ], [ 2 : 2 ],',
      '9-4;\r\n2-2\n',
      '(4/9) (2/2)',
      [' 4|9', '[2:2]'],
    ].map((one) => [one]),
  )('can be typed as %j', (hand) => expect(scoreHand(hand).tiles).toEqual(['9-4', '2-2']));

  it.each([
    ['9-4 2', 'hand[1]', "is '2'"],
    ['9-42-2', 'hand[0]', "is '9-42-2'"],
    ['12-3', 'hand[0]', 'from 0 to 9'],
    ['9-4 4-9', 'hand', '9-4 is in hand twice'],
  ])('of %j is refused', (hand, field, words) => {
    expect(refusal(() => scoreHand(hand))).toMatchObject({
      code: 'invalid-tile',
      field,
      message: expect.stringContaining(words),
    });
  });

  it('is text or a list', () => {
    expect(refusal(() => scoreHand(null))).toMatchObject({
      code: 'invalid-argument',
      field: 'hand',
    });
  });
});

describe('a round at a real table', () => {
  it('scores as the same round in a game does', () => {
    const [result] = play(deal(['9-1', '3-1 9-8', '0-0 5-2', '6-6']), '9-1').results;
    expect(result.scores).toEqual([0, 21, 57, 12]);
    expect(result).toMatchObject(scoreRound(['', '8|9 1|3', '[2:5] [0:0]', '6-6']));
  });

  it('was blocked if no hand is empty, and all the lowest scores win', () => {
    expect(scoreRound(['4-0', '9-9', '3-1'])).toMatchObject({ winners: [0, 2], wentOut: null });
  });

  it('charges for going out on a double only under the penalty', () => {
    const scores = (rules, wentOutOnDouble) =>
      scoreRound(['3-1', ''], { rules, wentOutOnDouble }).scores;
    expect(scores({ goOutOnDouble: 'penalty' }, true)).toEqual([4, 50]);
    expect(scores({ goOutOnDouble: 'penalty' })).toEqual([4, 0]);
    expect(scores({}, true)).toEqual([4, 0]);
  });

  it.each([
    [['9-4', '4-9'], {}, 'hands', '9-4 is in hands twice'],
    [['', '1-1', ''], {}, 'hands[2]', 'hands[0] is empty too'],
    [['1-1'], {}, 'hands', 'a list of 2 to 12'],
    [['1-1', '2-2'], { wentOutOnDouble: true }, 'wentOutOnDouble', 'no hand is empty'],
    [
      ['', '2-2'],
      { wentOutOnDouble: true, rules: { goOutOnDouble: 'forbidden' } },
      'wentOutOnDouble',
      'forbid',
    ],
    [['', '2-2'], { wentOutOnDouble: 'yes' }, 'wentOutOnDouble', 'true or false'],
    [['', '2-2'], { set: 12 }, 'options.set', 'Use rules or'],
  ])('is refused, case %#', (hands, options, field, words) => {
    expect(refusal(() => scoreRound(hands, options))).toMatchObject({
      field,
      message: expect.stringContaining(words),
    });
  });
});

describe('settling up', () => {
  it.each([
    [[0, 21, 57, 12], undefined, [3, -1, -1, -1]],
    [[30, 10, 20], { stake: 25 }, [-25, 50, -25]],
    [[95, 40, 40], { stake: 5 }, [-5, 3, 2]],
    [[7, 7], { stake: 5 }, [0, 0]],
    [[0, 21, 57, 12], { method: 'per-point' }, [90, -21, -57, -12]],
    [[110, 100, 103, 100], { method: 'per-point', stake: 3 }, [-30, 20, -9, 19]],
    [{ scores: [0, 0, 9], winners: [1] }, { stake: 2 }, [-2, 4, -2]],
    [{ scores: [0, 0, 9], winners: [1] }, { method: 'per-point' }, [0, 9, -9]],
    [{ scores: [-5, 0, 9], winners: [1] }, { method: 'per-point' }, [0, 9, -9]],
  ])('%j with %j gives %j', (outcome, options, gains) =>
    expect(settle(outcome, options)).toEqual(gains),
  );

  it('is in whole units that sum to zero', () => {
    const scores = fc.array(fc.nat(8), { minLength: 2, maxLength: 12 });
    fc.assert(
      fc.property(scores, fc.constantFrom('pot', 'per-point'), fc.nat(99), (all, method, stake) => {
        const gains = settle(all, { method, stake });
        expect(gains.every(Number.isInteger)).toBe(true);
        expect(gains.reduce((a, b) => a + b)).toBe(0);
      }),
    );
  });

  it.each([
    [deal(['9-1', '2-2']), {}, 'outcome'],
    [[1, NaN], {}, 'scores[1]'],
    [{ scores: [1, 2], winners: [] }, {}, 'winners'],
    [{ scores: [1, 2], winners: [2] }, {}, 'winners[0]'],
    [[1, 2], { stake: 0.5 }, 'stake'],
    [[1, 2, 3], { stake: Number.MAX_SAFE_INTEGER }, 'stake'],
    [[1, 2], { method: 'points' }, 'method'],
  ])('is refused, case %#', (outcome, options, field) => {
    expect(refusal(() => settle(outcome, options))).toMatchObject({
      code: 'invalid-argument',
      field,
    });
  });
});

describe('settling up, at the edges', () => {
  it('counts points from the lowest of the winners', () => {
    const outcome = { scores: [2, 6, 10], winners: [0, 1] };
    expect(settle(outcome, { method: 'per-point' })).toEqual([4, 4, -8]);
  });

  it('takes the largest pot that adds exactly', () => {
    const stake = Number.MAX_SAFE_INTEGER;
    expect(settle([0, 1], { stake })).toEqual([stake, -stake]);
  });
});
