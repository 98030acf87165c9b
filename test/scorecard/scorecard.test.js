import * as core from 'chickenfoot-dominoes';
import { createScorecard, nextCenter, recordRound, totals, winners } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { describeError, spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { exactlyOneHundred } from '../../examples/house-rules/engines.js';
import { hasFrozenPart, isDeeplyFrozen, playOut, refusal, throughJson } from '../helpers.js';

const players = ['Ana', 'Bo', 'Cy'];
const filled = (rules, ...rounds) =>
  rounds.reduce((card, entries) => recordRound(card, entries), createScorecard({ players, rules }));

describe('a scorecard', () => {
  it('takes hands, points or a mix', () => {
    const card = filled({}, ['', '6-4 0-0', 17], [5, ['3-1'], []]);
    expect([totals(card), nextCenter(card), core.roundCount(card)]).toEqual([[5, 64, 17], 7, 10]);
    expect(card.rounds[0]).toMatchObject({ wentOut: 0, entries: [[], ['6-4', '0-0'], 17] });
    expect(winners(card)).toEqual([]);
    expect(isDeeplyFrozen(card)).toBe(true);
  });

  const partners = core.createEngine({
    name: 'partners',
    scoreHand: (hand, { points }) => (hand.length ? points : -10),
    scoreRound: (scores) => scores.map((score, seat) => score + scores[(seat + 2) % 4]),
  });

  it.each([
    [core, { targetScore: 90, goOutOnDouble: 'penalty', blankHalf: 5 }],
    [core, { center: 'highest-held', rounds: [6, 5, 5, 2, 0] }],
    [partners, { rounds: 3 }],
  ])('keeps the same score as a dealt game, case %#', (engine, options) => {
    const setup = {
      players: 4,
      rules: { set: 6, handSize: 4, ...options },
      startingTotals: [7, 0, 0, 0],
    };
    let card = engine.createScorecard(setup);
    for (const state of playOut(engine.createGame({ ...setup, seed: 2 }), 2, engine)) {
      if (state.phase === 'playing') continue;
      const { center, hands, board } = state.round;
      const { inner, outer } = board.tiles.at(-1);
      const wentOutOnDouble = inner === outer && hands.some((hand) => hand.length === 0);
      card = engine.recordRound(throughJson(card), hands, { center, wentOutOnDouble });
      expect([totals(card), winners(card)]).toEqual([totals(state), winners(state)]);
      expect(nextCenter(card) === null).toBe(state.phase === 'game-over');
    }
    expect(refusal(() => engine.recordRound(card, [0, 1, 2, 3])).code).toBe('wrong-phase');
  });

  it("gives a variant's hook null for typed points, and is refused by other engines", () => {
    const seen = [];
    const engine = core.createEngine({
      name: 'spy',
      scoreRound: (scores, { hands, wentOut }) => seen.push(hands, wentOut) && scores,
    });
    const card = engine.recordRound(engine.createScorecard({ players }), [4, 0, '6-1']);
    expect(seen).toEqual([[null, null, ['6-1']], 1]);
    expect(refusal(() => recordRound(card, [0, 1, 2])).code).toBe('wrong-variant');
  });

  it('lets a variant give points to the seat that went out', () => {
    const card = partners.createScorecard({ players: 4 });
    expect(totals(partners.recordRound(card, [5, 1, 2, 3], { wentOut: 0 }))).toEqual([7, 4, 7, 4]);
    expect(refusal(() => partners.recordRound(card, ['6-1', 1, 2, 3], { wentOut: 0 })).field).toBe(
      'entries[0]',
    );
  });

  it('charges for going out on a double, and takes a block with a hand worth nothing', () => {
    const card = filled({ goOutOnDouble: 'penalty', doubleBlank: 0 });
    expect(totals(recordRound(card, [9, 0, 4], { wentOutOnDouble: true }))).toEqual([9, 50, 4]);
    expect(recordRound(card, [9, 0, 4], { wentOut: null }).rounds[0].wentOut).toBeNull();
  });

  it("takes the center under 'highest-held', once each", () => {
    const card = recordRound(filled({ center: 'highest-held', rounds: 3 }), [0, 1, 2], {
      center: 8,
    });
    expect(nextCenter(card)).toBe(9);
    expect(nextCenter(recordRound(card, [0, 1, 2]))).toBe(7);
    expect(recordRound(card, [3, 0, 2], { round: 0 }).rounds[0].center).toBe(8);
    const error = refusal(() => recordRound(card, [0, 1, 2], { center: 8 }));
    expect(describeError(error)).toBe('The center has to be 9-9 or 7-7.');
  });
});

describe('a correction', () => {
  const card = filled({ targetScore: 100 }, [0, 10, 20], [30, 0, 5], [1, 2, 0]);

  it('keeps all that it does not mention', () => {
    const start = filled({ goOutOnDouble: 'penalty', doubleBlank: 0 });
    const corrected = (entries, options, again) =>
      recordRound(recordRound(start, entries, options), again, { round: 0 }).rounds[0];
    expect(corrected([9, 0, 4], { wentOutOnDouble: true }, [7, 0, 4]).scores).toEqual([7, 50, 4]);
    expect(corrected([0, 0, 4], { wentOut: 1 }, [0, 0, 5]).wentOut).toBe(1);
    expect(corrected([9, 0, 4], { wentOut: null }, [7, 0, 4]).wentOut).toBeNull();
    // The entries themselves may say that it ended otherwise.
    expect(corrected([9, 0, 4], { wentOutOnDouble: true }, [9, 3, 4]).scores).toEqual([9, 3, 4]);
    expect(corrected([9, 3, 4], {}, [9, 0, 4]).wentOut).toBe(1);
  });

  it('scores the later rounds again for a variant that goes by the totals', () => {
    const { createScorecard, recordRound, amendCard } = exactlyOneHundred;
    const card = recordRound(recordRound(createScorecard({ players }), [0, 60, 5]), [0, 40, 5]);
    expect(totals(card)).toEqual([0, 50, 10]);
    expect(totals(recordRound(card, [0, 61, 95], { round: 0 }))).toEqual([0, 101, 50]);
    expect(totals(recordRound(card, null, { round: 0 }))).toEqual([0, 40, 5]);
    expect(totals(amendCard(card, { type: 'total', seat: 2, total: 90 }))).toEqual([0, 50, 50]);
  });

  it('changes one round and no other', () => {
    expect(totals(recordRound(card, [0, 11, 20], { round: 0 }))).toEqual([31, 13, 25]);
  });

  it('that ends the game sooner loses no entry', () => {
    const ended = recordRound(card, [0, 100, 20], { round: 0 });
    expect([totals(ended), winners(ended), nextCenter(ended)]).toEqual([[0, 100, 20], [0], null]);
    expect(scoreSheet(ended)).toMatch(/\(30\).*\n.*\(1\)[^]*do not count/);
    expect(recordRound(throughJson(ended), [0, 10, 20], { round: 0 })).toEqual(card);
  });

  it('may open a finished game again', () => {
    const ended = recordRound(card, [99, 0, 1]);
    expect(nextCenter(ended)).toBeNull();
    expect(describeError(refusal(() => recordRound(ended, [0, 1, 2])))).toBe('The game is over.');
    expect(scoreSheet(ended)).not.toContain('(');
    expect(nextCenter(recordRound(ended, [9, 0, 1], { round: 3 }))).toBe(5);
  });

  it('takes back the last round, or leaves a gap that is filled next', () => {
    expect(recordRound(card, null)).toEqual(filled({ targetScore: 100 }, [0, 10, 20], [30, 0, 5]));
    const gap = recordRound(card, null, { round: 1 });
    expect([totals(gap), nextCenter(gap)]).toEqual([[1, 12, 20], 8]);
    expect(recordRound(gap, [30, 0, 5])).toEqual(card);
    expect(recordRound(card, [0, 1, 2], { round: 3 })).toEqual(recordRound(card, [0, 1, 2]));
    expect(refusal(() => recordRound(card, null, { round: 3 })).field).toBe('round');
    expect(refusal(() => recordRound(filled(), null)).code).toBe('nothing-to-undo');
  });

  it.each([-1, 4, 1.5, '1', null])('refuses the round %j', (round) => {
    expect(refusal(() => recordRound(card, [0, 1, 2], { round })).field).toBe('round');
  });
});

describe('an impossible entry', () => {
  it.each([
    [['', '6-4 4-6', 3], {}, 'Bo: 6-4 is there twice, and a set has only one.'],
    [['', '6-4', '4-6'], {}, 'Cy: 6-4 is there twice, and a set has only one.'],
    [['', '9-9', 3], {}, 'Bo: 9-9 is the center, so it cannot be in a hand.'],
    [['', '12-1', 3], {}, 'Bo: A double-9 set has no 12-1.'],
    [[0, 1, -3], {}, 'Cy: Use a whole number'],
    [[0, 2.5, 3], {}, 'Bo: Use a whole number'],
    [[0, NaN, 3], {}, 'Bo: Use a whole number'],
    [[0, null, 3], {}, 'Bo: Enter the tiles that are left, or their points.'],
    [[0, ' 57 ', 3], {}, 'Bo: That could be 57 points or the tile 5-7. Say which.'],
    [[0, '125', 3], {}, 'Bo: That could be 125 points or a tile. Say which.'],
    [[0, '99', 3], {}, 'Bo: That could be 99 points or the tile 9-9. Say which.'],
    [[0, '5 7', 3], {}, 'Bo: "5" is not a tile.'],
    [[0, '５', 3], {}, 'Bo: That could be 5 points or a tile. Say which.'],
    [['', 4, ''], {}, 'Cy: Only the one player who went out has no tiles.'],
    [['', 4, 5], { wentOut: null }, 'Ana: Only the one player who went out has no tiles.'],
    [[0, 4, 5], { wentOut: 1 }, 'Bo: Whoever goes out has no tiles left.'],
  ])('%j %j names the player and the cause', (entries, options, sentence) => {
    const card = throughJson(filled());
    const error = refusal(() => recordRound(card, entries, options));
    expect(describeError(error)).toContain(sentence);
    expect(error.message.slice(0, 3)).toBe(sentence.slice(0, 3));
    expect(describeError(error, { words: spanish })).not.toBe(describeError(error));
    expect(card).toEqual(filled());
    expect(hasFrozenPart(card)).toBe(false);
  });

  it.each([
    [[0, 1], {}, 'entries'],
    [[0, 1, 2], { wentOut: 3 }, 'wentOut'],
    [[5, 1, 2], { wentOutOnDouble: true }, 'wentOutOnDouble'],
  ])('%j %j is refused for the whole round', (entries, options, field) => {
    expect(refusal(() => recordRound(filled(), entries, options)).field).toBe(field);
  });

  it('gives the programmer both readings of digits, and the other holder of a tile', () => {
    expect(refusal(() => filled({}, [0, '57', 3])).message).toContain('57 points or the tile 5-7');
    expect(refusal(() => filled({}, ['', '6-4', '6-4'])).message).toMatch(/^Cy: .*Bo has it too/);
  });
});

describe('a stored card', () => {
  const card = filled({}, [0, 10, 20]);

  it.each([
    [{ version: 4 }, 'newer-format'],
    [{ version: 0 }, 'invalid-state'],
    [{ format: 'other' }, 'invalid-state'],
    [{ rounds: [{ ...card.rounds[0], entries: [0, 1, ['x']] }] }, 'invalid-state'],
    [{ rounds: null }, 'invalid-state'],
    [{ rounds: [{ ...card.rounds[0], scores: [1] }] }, 'invalid-state'],
    [{ rounds: Array(11).fill(card.rounds[0]) }, 'invalid-state'],
    [{ rules: {} }, 'invalid-state'],
  ])('that is damaged or newer is refused, case %#', (change, code) => {
    for (const read of [totals, nextCenter, scoreSheet, (one) => recordRound(one, [0, 1, 2])]) {
      expect(refusal(() => read({ ...card, ...change })).code).toBe(code);
    }
  });

  it('opens from its text, however an editor has saved it, or from the parsed object', () => {
    const edited = `\ufeff${JSON.stringify(card, null, 2).replaceAll('\n', '\r\n')}\r\n`;
    for (const stored of [edited, throughJson(card)]) {
      expect(core.loadScorecard(stored)).toEqual(card);
      expect(isDeeplyFrozen(core.loadScorecard(stored))).toBe(true);
    }
  });

  it.each(
    [
      [JSON.stringify(card).slice(0, -9), 'invalid-save'],
      [JSON.stringify({ ...card, names: ['Ana'] }), 'invalid-save'],
      [core.saveGame(core.createGame({ players: 2 })), 'invalid-save'],
      ['null', 'invalid-save'],
      [JSON.stringify({ ...card, version: 4 }), 'newer-format'],
      [`{"rounds":[${'{},'.repeat(700_000)}{}]}`, 'limit-exceeded'],
    ].map(([text, code]) => ({ text, code })),
  )('is refused as text with $code, case %#', ({ text, code }) => {
    expect(refusal(() => core.loadScorecard(text)).code).toBe(code);
  });

  it('is filled without scoring its earlier rounds again', () => {
    let calls = 0;
    const engine = core.createEngine({
      name: 'counted',
      scoreRound: (scores) => ++calls && scores,
    });
    let long = engine.createScorecard({ players, rules: { rounds: Array(200).fill(9) } });
    while (nextCenter(long) !== null) long = engine.recordRound(long, ['', '6-1', '2-1']);
    expect([calls, totals(long)]).toEqual([200, [0, 1400, 600]]);
  });

  it('that is still text says what to do', () => {
    expect(refusal(() => nextCenter(JSON.stringify(card))).message).toContain('loadScorecard');
  });
});

describe("a card's sheet", () => {
  const head = (text) => text.split('\n').find((line) => line.includes('Round |'));

  it("is blank with the family's names, or with room to write them", () => {
    expect(head(scoreSheet(filled({}, [0, 10, 20]), { blank: true }))).toMatch(/Ana.*Bo.*Cy/);
    expect(head(scoreSheet(createScorecard({ players: 2 }), { blank: true }))).toBe(
      '| Round | Center |            |            |',
    );
  });

  it('shows the starting totals, and the house rules', () => {
    const engine = core.createEngine({ name: 'pot', houseRules: ['The pot is <shared>.'] });
    const card = engine.createScorecard({ players, startingTotals: [40, 0, 12] });
    expect(scoreSheet(card)).toMatch(
      /- The pot is <shared>\.[^]*\| Start \| +\| +40 \| +0 \| +12 \|/,
    );
    expect(scoreSheet(card, { format: 'html' })).toContain('The pot is &#60;shared&#62;.');
  });
});
