import * as core from 'chickenfoot-dominoes';
import {
  absentSeats,
  amendCard,
  createScorecard,
  nextCenter,
  recordRound,
  roundCount,
  settle,
  totals,
  winners,
} from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { describeError, spanish } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { isDeeplyFrozen, refusal, throughJson } from '../helpers.js';

const players = ['North', 'East', 'South'];
const END = { type: 'end' };
const ANYWAY = { anyway: true };
const SKIP = { type: 'skip' };
const JOIN = { type: 'join', name: 'West' };
const leave = (seat) => ({ type: 'leave', seat });
const rules = (changed) => ({ type: 'rules', rules: changed });

/** Each step is a round's entries or a change. The card goes through JSON between them. */
function after(start, steps, engine = core) {
  const take = (card, step) =>
    step?.type ? engine.amendCard(card, step, ANYWAY) : engine.recordRound(card, step);
  return steps.reduce((card, step) => take(throughJson(card), step), start);
}

const evening = (agreed, ...steps) => after(createScorecard({ players, rules: agreed }), steps);

describe('a player who joins', () => {
  it('starts on the highest total at the table, and is absent from the earlier rounds', () => {
    const card = evening({}, [0, 30, 12], JOIN, [5, 0, 1, 2]);
    expect([card.names[3], totals(card)]).toEqual(['West', [5, 30, 13, 32]]);
    expect(card.rounds.map((round) => round.absent)).toEqual([[3], undefined]);
    expect(isDeeplyFrozen(card)).toBe(true);
  });

  it('does not take the total of one who has left, and may be given another', () => {
    expect(totals(evening({}, [0, 30, 12], leave(1), JOIN))[3]).toBe(12);
    expect(totals(evening({}, [0, 30, 12], { ...JOIN, total: 0 }))[3]).toBe(0);
  });

  it('has no entry when an earlier round is corrected', () => {
    const card = evening({}, [0, 30, 12], JOIN);
    expect(totals(recordRound(card, [0, 3, 12, null], { round: 0 }))).toEqual([0, 3, 12, 12]);
    const error = refusal(() => recordRound(card, [0, 3, 12, 4], { round: 0 }));
    expect(error.message).toContain('West');
    expect(error.facts.type).toBe('not-at-table');
  });

  it('may be one more than the hand size first allowed for, but not a thirteenth', () => {
    const seven = createScorecard({ players: 7, rules: { handSize: 7 } });
    const eight = after(seven, [JOIN, rules({ doubleBlank: 25 }), [0, 1, 2, 3, 4, 5, 6, 7]]);
    expect(totals(eight)).toHaveLength(8);
    const full = createScorecard({ players: 12, rules: { set: 15 } });
    expect(refusal(() => amendCard(full, JOIN)).code).toBe('invalid-players');
  });
});

describe('a player who leaves', () => {
  const card = evening({}, [0, 30, 12], leave(0), [null, 0, 9]);

  it('keeps their scores, and wins neither a round nor the game', () => {
    expect(card.rounds[1]).toMatchObject({ absent: [0], entries: [0, 0, 9], wentOut: 1 });
    expect(recordRound(card, [null, 7, 4]).rounds[2].winners).toEqual([2]);
    expect([totals(card), winners(amendCard(card, END))]).toEqual([[0, 30, 21], [2]]);
  });

  it('is absent from then on, as a joiner is until then', () => {
    const joined = amendCard(card, JOIN);
    expect([0, 1, 2].map((round) => absentSeats(joined, round))).toEqual([[3], [0, 3], [0]]);
    expect(absentSeats(joined)).toEqual([0]);
    expect(refusal(() => absentSeats(joined, -1)).field).toBe('round');
  });

  it('pays nothing for a round that they missed', () => {
    expect(settle(card.rounds[1])).toEqual([0, 1, -1]);
    expect(settle(amendCard(card, END))).toEqual([0, -1, 1]);
  });

  it('comes back on the highest total, or on their own if they missed nothing', () => {
    const back = { type: 'return', seat: 0 };
    expect(totals(amendCard(card, back))[0]).toBe(30);
    expect(totals(amendCard(card, { ...back, total: 4 }))[0]).toBe(4);
    expect(totals(evening({}, [3, 30, 0], leave(0), back))[0]).toBe(3);
    expect(winners(after(card, [back, [0, 20, 20], END]))).toEqual([0]);
  });

  it('cannot leave twice, go out, or leave one player alone', () => {
    expect(refusal(() => amendCard(card, leave(0))).facts.type).toBe('not-at-table');
    expect(refusal(() => recordRound(card, [null, 1, 2], { wentOut: 0 })).field).toBe('wentOut');
    expect(refusal(() => amendCard(card, leave(1))).code).toBe('invalid-players');
  });

  it('is the only one whose entry may be null', () => {
    expect(refusal(() => recordRound(card, [null, null, 2])).message).toContain('East');
  });
});

describe('a change of rules', () => {
  it('scores tiles again, and leaves points as they were typed', () => {
    const card = evening({}, ['', '0-0 6-4', 50]);
    expect(totals(amendCard(card, rules({ doubleBlank: 25 }), ANYWAY))).toEqual([0, 35, 50]);
  });

  it.each([
    ['another first center', { set: 12 }, 0],
    ['a set without a tile that was entered', { set: 8, rounds: [8, 7] }, 0],
    ['fewer rounds than were played', { rounds: 1 }, 1],
    ['no going out on a double', { goOutOnDouble: 'forbidden' }, 1],
  ])('is refused with the round for %s', (_, changed, round) => {
    const first = evening({}, ['', '9-4', 5]);
    const card = recordRound(first, [3, '', 5], { wentOutOnDouble: true });
    const error = refusal(() => amendCard(card, rules(changed)));
    expect(error).toMatchObject({ code: 'invalid-rules', facts: { round } });
    expect(error.message).toContain(`Round ${round + 1}`);
    expect(describeError(error, { words: spanish })).toContain(`La ronda ${round + 1}`);
  });

  it('shortens a game to its end, and extends one that was over', () => {
    const short = evening({}, [0, 30, 12], rules({ rounds: 1 }));
    expect([nextCenter(short), winners(short)]).toEqual([null, [0]]);
    const longer = amendCard(short, rules({ rounds: 3 }));
    expect([nextCenter(longer), winners(longer), roundCount(longer)]).toEqual([8, [], 3]);
  });
});

describe('the length of a game', () => {
  it('loses a center that is skipped, through a later change of rules too', () => {
    const card = evening({ rounds: 4 }, [0, 1, 2], SKIP);
    expect([nextCenter(card), roundCount(card)]).toEqual([7, 3]);
    const later = after(card, [[0, 1, 2], rules({ rounds: 5 })]);
    expect([later.rounds[1].center, nextCenter(later), roundCount(later)]).toEqual([7, 6, 4]);
  });

  it("skips the highest center that is left, under 'highest-held'", () => {
    const card = recordRound(evening({ center: 'highest-held' }), [0, 1, 2], { center: 8 });
    expect(nextCenter(amendCard(card, SKIP))).toBe(7);
  });

  it('is over once the last center is skipped, unless it was the only one', () => {
    expect(winners(evening({ rounds: 2 }, [4, 0, 2], SKIP))).toEqual([1]);
    expect(refusal(() => evening({ rounds: 1 }, SKIP)).code).toBe('invalid-rules');
  });

  it('ends now with a winner, and reopens as it was', () => {
    const open = evening({}, [9, 0, 2]);
    const ended = amendCard(open, END);
    expect([nextCenter(ended), winners(ended)]).toEqual([null, [1]]);
    expect(refusal(() => recordRound(ended, [0, 1, 2])).code).toBe('wrong-phase');
    expect(refusal(() => amendCard(ended, JOIN)).code).toBe('wrong-phase');
    expect(amendCard(ended, { type: 'reopen' })).toEqual(open);
  });

  it('is not reopened once the target is reached', () => {
    const error = refusal(() => evening({ targetScore: 20 }, [0, 30, 2], { type: 'reopen' }));
    expect(error.facts.type).toBe('over-by-rules');
  });
});

describe('amendCard', () => {
  it('corrects a name, even once the game is over', () => {
    const card = evening({ rounds: 1 }, [0, 1, 2], { type: 'rename', seat: 1, name: 'Este' });
    expect(card.names).toEqual(['North', 'Este', 'South']);
  });

  it.each([
    [null, 'change'],
    [{ type: 'quit' }, 'change.type'],
    [leave(3), 'change.seat'],
    [{ type: 'return', seat: 0 }, 'change.seat'],
    [{ type: 'join', name: '' }, 'change.name'],
    [{ ...JOIN, total: 1.5 }, 'change.total'],
  ])('refuses %j', (change, field) => {
    expect(refusal(() => amendCard(evening({}), change)).field).toBe(field);
  });

  it('follows a variant, whose hooks neither score the absent nor see a later joiner', () => {
    const engine = core.createEngine({
      name: 'a point for each seat',
      scoreRound: (scores) => scores.map((score) => score + scores.length),
    });
    const steps = [['', '0-0', 2], JOIN, leave(0), [null, 0, 1, 2], rules({ doubleBlank: 10 })];
    const card = after(engine.createScorecard({ players }), steps, engine);
    expect(card.rounds.map(({ scores }) => scores)).toEqual([
      [3, 13, 5, 0],
      [0, 4, 5, 6],
    ]);
    expect(refusal(() => amendCard(card, END)).code).toBe('wrong-variant');
  });
});

describe('the score sheet of such an evening', () => {
  const card = evening({}, [0, 30, 12], JOIN, leave(0), SKIP, [null, 0, 9, 4], END);

  it.each(['text', 'html'])('says who left and who won, as %s', (format) => {
    const text = scoreSheet(card, { format }).replace(/<[^>]*>/g, '');
    expect(text).toContain('Left the game: North');
    expect(text).toContain('Winner: South');
    expect(text).not.toContain('8-8');
  });

  it('adds up as CSV, and says who came back, who left and who won', () => {
    const back = after(card, [{ type: 'reopen' }, { type: 'return', seat: 0 }, leave(1), END]);
    expect(scoreSheet(back, { format: 'csv', separator: ';' }).split('\r\n')).toEqual([
      '\ufeffRound;Center;North;East;South;West',
      '1;9;0;30;12;',
      'Joins;;;;;30',
      '2;7;;0;9;4',
      'Returns;;34;;;',
      'Total;;34;30;21;34',
      'Came back: North;;;;;',
      'Left the game: East;;;;;',
      'Winner: South;;;;;',
      '',
    ]);
  });

  it.each([',', ';', '\t'])(
    'keeps every name as text with %j, whatever a reader splits on',
    (separator) => {
      const names = ['=1+1', '+1', '-1', '@A1', 'a,"b"', 'x;=1+1;', 'y, -1', 'z;"=1', 'a\t=1'];
      const tie = amendCard(createScorecard({ players: names }), END);
      const csv = scoreSheet(tie, { format: 'csv', separator });
      expect(csv).toContain(`"a,""b"""${separator}"x;'=1+1;"`);
      expect(csv.split(/[,;\t\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
    },
  );
});

describe('a correction after the players have changed', () => {
  const back = (seat, total) => ({ type: 'return', seat, total });
  const correct = (card, entries, round = 0) => recordRound(card, entries, { round });

  it('leaves a total that was typed as it is', () => {
    const card = evening({}, [0, 40, 50], leave(1), [60, null, 0], back(1, 70));
    const ended = amendCard(correct(card, [0, 4, 50]), END);
    expect([totals(ended), winners(ended)]).toEqual([[60, 70, 50], [2]]);
  });

  it('moves a default total along', () => {
    expect(totals(correct(evening({}, [0, 40, 8], JOIN), [0, 4, 8, null]))).toEqual([0, 4, 8, 8]);
  });

  it('never lets one who has left win', () => {
    const ended = evening({}, [20, 0, 30], [0, 5, 9], leave(1), null, END);
    expect([absentSeats(ended), winners(ended)]).toEqual([[1], [0]]);
  });

  it('gives one who came back a place in a round that is taken back', () => {
    const card = evening({}, leave(2), [0, 5, null], back(2), null);
    expect(totals(recordRound(card, [0, 5, 7]))).toEqual([0, 5, 7]);
  });

  it('refuses a round of nobody', () => {
    const steps = [[0, 5], JOIN, JOIN, null, leave(0), leave(1)];
    const card = after(createScorecard({ players: 2 }), steps);
    expect(refusal(() => recordRound(card, [null, null, null, null])).facts.type).toBe('no-entry');
  });

  it('that ends the game before someone joined does not let them win', () => {
    const card = evening({ targetScore: 100 }, [9, 40, 0], [0, 5, 9], { ...JOIN, total: 0 });
    const ended = correct(card, [9, 140, 5, null]);
    expect([absentSeats(ended), winners(ended)]).toEqual([[3], [2]]);
    expect(scoreSheet(ended)).not.toContain('Left');
  });
});

describe('a total that a player sat down with', () => {
  const total = (seat, points, round) => ({ type: 'total', seat, total: points, round });

  it('is corrected at the start, on joining and on coming back', () => {
    const card = evening({}, [0, 30, 12], JOIN, leave(0), [null, 0, 1, 2], {
      type: 'return',
      seat: 0,
    });
    expect(totals(amendCard(card, total(1, 10)))).toEqual([42, 40, 13, 42]);
    expect(totals(amendCard(card, total(3, 5)))).toEqual([30, 30, 13, 7]);
    expect(totals(amendCard(card, total(0, 5)))).toEqual([5, 30, 13, 32]);
    expect(amendCard(card, total(0, 5, 0)).startingTotals).toEqual([5, 0, 0, 0]);
    expect(after(card, [total(3, 5), total(1, 10), total(3), total(1)])).toEqual(card);
  });
});

describe('a player who was added by mistake', () => {
  const remove = (seat) => ({ type: 'remove', seat });

  it('goes without a trace', () => {
    const card = evening({}, ['', 30, 12], JOIN, [5, 0, 1, 2]);
    const mistaken = evening({}, ['', 30, 12], { type: 'join', name: 'Wset' }, JOIN);
    expect(recordRound(amendCard(mistaken, remove(3)), [5, 0, 1, 2])).toEqual(card);
  });

  it('takes their scores along, but never leaves a round with one player', () => {
    const card = evening({}, [7, '', 12], remove(0));
    expect(card.rounds[0]).toMatchObject({ scores: [0, 12], wentOut: 0, winners: [0] });
    expect(refusal(() => after(card, [JOIN, remove(0)])).code).toBe('invalid-players');
  });
});
