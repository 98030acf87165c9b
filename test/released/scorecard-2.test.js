// A scorecard in version 2, as release 0.3.0 stored it. If this fails, mend the code, never the fixture.

import { readFileSync } from 'node:fs';
import {
  amendCard,
  loadScorecard,
  nextCenter,
  recordRound,
  totals,
  winners,
} from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';

const file = new URL('../fixtures/0.3.0/scorecard-2.json', import.meta.url);
const card = JSON.parse(readFileSync(file, 'utf8'));

it('opens a card with a joiner, a leaver, a return, a skipped center and an early end', () => {
  expect([card.version, totals(card), winners(card)]).toEqual([2, [68, 60, 21, 67], [1]]);
  const reopened = amendCard(card, { type: 'reopen' });
  expect(nextCenter(reopened)).toBe(5);
  expect(totals(recordRound(reopened, ['', 1, null, 2]))).toEqual([68, 61, 21, 69]);
});

// Version 2 left a change where it was when the rounds before it were taken back.
it.each(
  [
    ['a leaver who was not away at the end', true, [['leave', 3, 5, 0]], [8, 60, 21, 7], [0]],
    ['a joiner after an end', true, [['join', 3, 4, 60]], [8, 60, 21, 7], [0]],
    [
      'a return before its leave',
      false,
      [
        ['leave', 1, 5, 0],
        ['return', 1, 3, 9],
      ],
      [8, 69, 21, 7],
      [],
    ],
  ].map(([name, isEnded, changes, expected, won]) => ({ name, isEnded, changes, expected, won })),
)('keeps the totals of $name', ({ isEnded, changes, expected, won }) => {
  const seatChanges = changes.map(([type, seat, round, points]) => ({ type, seat, round, points }));
  const old = { ...card, startingTotals: [4, 0, 0, 0], isEnded, seatChanges };
  expect([totals(old), winners(old)]).toEqual([expected, won]);
  expect(totals(JSON.parse(JSON.stringify(loadScorecard(old))))).toEqual(expected);
});
