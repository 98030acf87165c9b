// What release 0.4.0 stored. If a test fails, mend the code, never the fixture.

import { readFileSync } from 'node:fs';
import { absentSeats, loadScorecard, recordRound, totals, winners } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { exactlyOneHundred } from '../../examples/house-rules/engines.js';

const stored = (name) =>
  readFileSync(new URL(`../fixtures/0.4.0/${name}.json`, import.meta.url), 'utf8');

it('opens a card on which one total was typed and one is the default', () => {
  const card = loadScorecard(stored('scorecard-3'));
  expect([totals(card), absentSeats(card), winners(card)]).toEqual([[74, 60, 21, 67], [2], [1]]);
  expect(totals(recordRound(card, ['', '6-4', 12, null], { round: 0 }))).toEqual([74, 10, 21, 19]);
});

it('opens a save that was scored by the totals', () => {
  expect(totals(exactlyOneHundred.loadGame(stored('save-4')))).toEqual([0, 50]);
});
