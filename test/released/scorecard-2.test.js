// A scorecard in version 2, as release 0.3.0 stored it. If this fails, mend the code, never the fixture.

import { readFileSync } from 'node:fs';
import { amendCard, nextCenter, recordRound, totals, winners } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';

const file = new URL('../fixtures/0.3.0/scorecard-2.json', import.meta.url);
const card = JSON.parse(readFileSync(file, 'utf8'));

it('opens a card with a joiner, a leaver, a return, a skipped center and an early end', () => {
  expect([card.version, totals(card), winners(card)]).toEqual([2, [68, 60, 21, 67], [1]]);
  const reopened = amendCard(card, { type: 'reopen' });
  expect(nextCenter(reopened)).toBe(5);
  expect(totals(recordRound(reopened, ['', 1, null, 2]))).toEqual([68, 61, 21, 69]);
});
