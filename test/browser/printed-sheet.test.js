import { createScorecard, recordRound } from 'chickenfoot-dominoes';
import { scoreSheet } from 'chickenfoot-dominoes/ui';
import { spanish } from 'chickenfoot-dominoes/words';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser } from './support.js';

const NAMES =
  'Grandmother,Christopher,Al,Mary-Wilhelmina,Uncle Bartholomew,Jo,Maximilian,Bo,Cy,Di,Ed,Flo';
const EVERY_RULE = {
  set: 18,
  center: 'dealt',
  centerSearch: 'together',
  playAgain: 'after-double',
  missedCall: 2,
  reserve: 2,
  block: 'one-stuck',
  deadFoot: 'releases',
  goOutOnDouble: 'penalty',
};

/** The width of A4 less the sheet's margins, in CSS pixels. Letter is wider. */
const PRINTED_WIDTH = 680;

let browser;
beforeAll(async () => (browser = await launchBrowser()) && undefined);
afterAll(() => browser?.close());

function fullCard(players) {
  const startingTotals = players.map((_, seat) => 100 * seat);
  let card = createScorecard({ players, rules: EVERY_RULE, startingTotals });
  for (let round = 0; round < 19; round++)
    card = recordRound(
      card,
      players.map((_, seat) => 111 * seat),
      { anyway: true },
    );
  return card;
}

/** In the page: each word of the table that is cut across lines, or spills out of its cell. */
function brokenWords() {
  return [...document.querySelectorAll('th, td')].flatMap((cell) => {
    const text = (cell.querySelector('bdi') ?? cell).firstChild;
    const room = cell.getBoundingClientRect();
    return [...(text?.data.matchAll(/[^\s-]+/g) ?? [])].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [{ left, right }, secondLine] = range.getClientRects();
      return secondLine || left < room.left || right > room.right ? [word] : [];
    });
  });
}

describe.each([
  ['4 players', () => scoreSheet(fullCard(NAMES.split(',').slice(0, 4)), { format: 'html' })],
  ['8 players', () => scoreSheet(fullCard(NAMES.split(',').slice(0, 8)), { format: 'html' })],
  ['8 short names', () => scoreSheet(fullCard(Array(8).fill('Hannah')), { format: 'html' })],
  ['12 players', () => scoreSheet(fullCard(NAMES.split(',')), { format: 'html', words: spanish })],
  [
    '12 blank columns',
    () =>
      scoreSheet(createScorecard({ players: 12, rules: EVERY_RULE }), {
        format: 'html',
        blank: true,
      }),
  ],
])('a sheet of 19 rounds with %s', (_, sheet) => {
  it('prints on one page of A4 or Letter, with no word broken', async () => {
    const page = await browser.newPage({ viewport: { width: PRINTED_WIDTH, height: 1000 } });
    await page.emulateMedia({ media: 'print' });
    await page.setContent(sheet());
    expect(await page.evaluate(brokenWords)).toEqual([]);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
    await page.close();
  });
});
