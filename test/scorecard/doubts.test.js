import {
  amendCard,
  createEngine,
  createScorecard,
  doubtsAbout,
  recordRound,
  totals,
} from 'chickenfoot-dominoes';
import { describeError, spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { refusal } from '../helpers.js';

const players = ['North', 'East', 'South'];
const card = createScorecard({ players });
/** A double-9 set is worth 545 with the double blank at 50, and the first center takes 18. */
const LEFT = 527;

describe('doubtsAbout', () => {
  it('has none about entries that can be true', () => {
    expect(doubtsAbout(card, ['', '6-4', 17])).toEqual([]);
    expect(doubtsAbout(card, ['', '6-4', LEFT - 10])).toEqual([]);
  });

  it('names a seat with more than the tiles left are worth', () => {
    const [doubt, ...others] = doubtsAbout(card, ['', 1717, 5]);
    expect([doubt, others]).toMatchObject([{ seat: 1, points: 1717, most: LEFT }, []]);
    expect(doubt.message).toMatch(/East.*1717.*527/);
  });

  it("leaves out the tiles in others' hands", () => {
    expect(doubtsAbout(card, ['', '6-4', LEFT - 9])).toMatchObject([{ seat: 2, most: LEFT - 10 }]);
  });

  it('names no seat when only the sum is too much', () => {
    expect(doubtsAbout(card, ['', 300, 300])).toMatchObject([{ seat: null, points: 600 }]);
  });

  it('doubts two seats at 0, unless a tile is free and is not the center', () => {
    expect(doubtsAbout(card, [0, 0, 5])).toMatchObject([{ seat: null, seats: [0, 1] }]);
    expect(doubtsAbout(card, ['', 0, 5])).toMatchObject([{ seat: 1, type: 'too-many-zeros' }]);
    const free = (rules) => createScorecard({ players, rules: { doubleBlank: 0, ...rules } });
    expect(doubtsAbout(free(), [0, 0, 5])).toEqual([]);
    expect(doubtsAbout(free(), [0, 0, 0])).toHaveLength(1);
    expect(doubtsAbout(free({ rounds: [0] }), [0, 0, 5])).toHaveLength(1);
  });

  it('doubts one seat at 0 in a blocked round, and none that is absent', () => {
    expect(doubtsAbout(card, [0, 3, 5], { wentOut: null })).toMatchObject([{ seat: 0 }]);
    expect(doubtsAbout(amendCard(card, { type: 'leave', seat: 0 }), [null, 0, 5])).toEqual([]);
  });

  it("counts tiles by a variant's scoring", () => {
    const engine = createEngine({ name: 'doubled', scoreHand: (_, { points }) => 2 * points });
    const doubled = engine.createScorecard({ players });
    expect(engine.doubtsAbout(doubled, ['', 1000, 6])).toEqual([]);
    expect(engine.doubtsAbout(doubled, ['', 1100, 6])).toMatchObject([{ most: 2 * LEFT }]);
  });

  it('speaks Spanish, and refuses what recordRound would', () => {
    expect(doubtsAbout(card, ['', 1717, 5], { words: spanish })[0].message).toContain('puntos');
    expect(refusal(() => doubtsAbout(card, ['', '6-4', '6-4'])).message).toContain('South');
  });
});

describe('a doubt', () => {
  const played = recordRound(recordRound(card, ['', '0-0', 50]), [0, 5, 9]);
  const away = recordRound(amendCard(played, { type: 'leave', seat: 0 }), [null, 0, 3]);
  const gap = recordRound(played, null, { round: 0 });
  const amend = (before, change) => (options) => amendCard(before, change, options);

  it.each([
    ['too-many-points', /East has 1717/, (options) => recordRound(card, ['', 1717, 5], options)],
    ['too-many-zeros', /North and East/, (options) => recordRound(card, [0, 0, 5], options)],
    ['unlikely-total', /West.*1717/, amend(played, { type: 'join', name: 'West', total: 1717 })],
    ['unlikely-total', /North.*-5/, amend(away, { type: 'return', seat: 0, total: -5 })],
    ['unlikely-total', /East.*1717/, amend(played, { type: 'total', seat: 1, total: 1717 })],
    ['round-missing', /Round 1 has no/, amend(gap, { type: 'end' })],
    [
      'round-missing',
      /Round 1 has no/,
      (options) => recordRound(amendCard(played, { type: 'end' }), null, { round: 0, ...options }),
    ],
    ['points-stay', /Rounds 1 and 2/, amend(played, { type: 'rules', rules: { doubleBlank: 0 } })],
    ['has-played', /South.*2 rounds/, amend(played, { type: 'remove', seat: 2 })],
  ])('of %s refuses with %s, unless the caller says anyway', (type, sentence, change) => {
    const error = refusal(() => change());
    expect(error).toMatchObject({ code: 'doubtful', facts: { doubts: [{ type }] } });
    expect(error.message).toMatch(sentence);
    expect(describeError(error)).toMatch(sentence);
    expect(describeError(error, { words: spanish })).not.toBe(describeError(error));
    expect(change({ anyway: true }).format).toBe(card.format);
  });

  it('is not raised again by a correction of something else', () => {
    const bonus = recordRound(card, ['', 1717, 5], { anyway: true });
    expect(totals(recordRound(bonus, ['', 1717, '6-1'], { round: 0 }))).toEqual([0, 1717, 7]);
    expect(refusal(() => recordRound(bonus, ['', 1718, 5], { round: 0 })).code).toBe('doubtful');
  });

  it('is not raised by new rules that reach every round', () => {
    const tiles = recordRound(card, [0, '0-0', '6-1']);
    expect(totals(amendCard(tiles, { type: 'rules', rules: { doubleBlank: 0 } }))).toEqual([
      0, 0, 7,
    ]);
    expect(totals(amendCard(played, { type: 'rules', rules: { rounds: 5 } }))).toEqual([0, 55, 59]);
  });
});
