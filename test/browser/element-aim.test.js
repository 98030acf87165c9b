// Taps and drops that are not squarely on an end, and small screens.

import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { twoEnds, withElement } from './element-page.js';
import { middleOf, PHONE, SCREENS, SIDEWAYS } from './table.js';

const open = withElement();
const endsPlayed = async (table) =>
  (await table.actions()).map(({ tile, end }) => `${tile} on ${end}`);

/** A point of a laid tile, from -1 at its inner edge to 1 at its outer one. */
const along = (table, tile, x) =>
  table
    .laid(tile)
    .evaluate((node, at) => new DOMPoint(at, 0).matrixTransform(node.getScreenCTM()).toJSON(), x);

describe.each(SCREENS)('on a %s', (_, screen) => {
  it('plays a tile that is dropped or tapped on the matching half of a tile', async () => {
    const table = await open(twoEnds, screen);
    await table.drag(await middleOf(table.held('6-1')), await along(table, '9-6', 0.15));
    await table.tap(table.held('6-1'));
    const { x, y } = await along(table, '9-1', 0.15);
    await table.page.mouse.click(x, y);
    expect(await endsPlayed(table)).toEqual(['6-1 on 9-6:0', '6-1 on 9-1:0']);
  });

  it('says what to do after a drop on no end, in place of an earlier message', async () => {
    const table = await open(twoEnds, screen);
    await table.set({ message: 'Taken back.' });
    await table.drag(await middleOf(table.held('6-1')), await middleOf(table.laid('9-9')));
    await expect
      .poll(() => table.text('.news'))
      .toBe('6-1 went back. Drop it on an end that lights up, or just tap it.');
    expect(await table.actions()).toEqual([]);
  });
});

it('plays a tile that is dropped on a double on one of its open sides', async () => {
  const table = await open(deal(['9-6 8-8', '9-1']));
  await table.drag(await middleOf(table.held('9-6')), await middleOf(table.laid('9-9')));
  expect(await endsPlayed(table)).toEqual([expect.stringMatching(/^9-6 on 9-9:/)]);
});

it('keeps a tile picked up at a tap on a tile with no open end, and says why', async () => {
  const table = await open(twoEnds);
  await table.tap(table.held('6-1'));
  const { x, y } = await along(table, '9-9', 0.5);
  await table.page.mouse.click(x, y);
  expect(await table.text('.news')).toBe('A tile cannot go there. Pick an open end.');
  expect(await table.lit()).toHaveLength(2);
});

describe('sideways, with a hand that scrolls', () => {
  const state = deal(['9-8 8-8 8-7 8-6 8-5 8-4 8-3 8-2 8-1 8-0 7-7 7-6', '9-1']);

  it('drags a tile straight across to the board', async () => {
    const table = await open(state, SIDEWAYS);
    expect(await table.page.locator('.more:visible').count()).toBe(2);
    await table.drag(await middleOf(table.held('9-8')), await middleOf(table.end('9-9:2')));
    await expect.poll(() => endsPlayed(table)).toEqual(['9-8 on 9-9:2']);
  });

  it('scrolls at a swipe from a dimmed tile, and says nothing', async () => {
    const table = await open(state, SIDEWAYS);
    const [news, from] = [await table.text('.news'), await middleOf(table.held('8-4'))];
    await table.drag(from, { x: from.x - 90, y: from.y });
    await expect
      .poll(() => table.page.locator('.scroller').evaluate((node) => node.scrollLeft))
      .toBeGreaterThan(0);
    expect(await table.text('.news')).toBe(news);
  });
});

it('says why a dimmed tile cannot be dragged to the board with a mouse', async () => {
  const table = await open(twoEnds);
  await table.drag(await middleOf(table.held('8-8')), await middleOf(table.laid('9-9')));
  expect(await table.text('.news')).toBe('8-8 matches no open end.');
});

describe('with 6-1 hinted for the 6', () => {
  async function openHinted() {
    const table = await open(twoEnds, PHONE);
    await table.set({ hint: { action: { type: 'play', seat: 0, tile: '6-1', end: '9-6:0' } } });
    return table;
  }

  it('plays it on the open 1 at a tap there', async () => {
    const table = await openHinted();
    await table.tap(table.end('9-1:0'));
    expect(await endsPlayed(table)).toEqual(['6-1 on 9-1:0']);
  });

  it.each([
    ['Esc', ({ page }) => page.keyboard.press('Escape')],
    [
      'a tap on the bare table',
      ({ page }) => page.locator('.frame').tap({ position: { x: 8, y: 8 } }),
    ],
  ])('clears the hint at %s', async (_, clear) => {
    const table = await openHinted();
    await clear(table);
    expect([await table.text('.prompt'), await table.lit()]).toEqual([
      'Your turn. Play a tile.',
      [],
    ]);
  });
});

it('gives a foot that cannot be finished two lines, sideways in Spanish', async () => {
  const start = deal(['6-1 2-1 3-1 5-4 1-1 0-0', '6-0 3-2 4-1 5-1 2-2'], { set: 6, spokes: 2 });
  const table = await open(play(start, '6-1 6-0 1-2 2-3 3-1 1-4 4-5 5-1 1-1'), SIDEWAYS);
  await table.page.evaluate(() => void (window.table.words = window.library.spanish));
  expect((await table.page.locator('.foot').boundingBox()).height).toBeLessThan(40);
});

it("keeps a seat's count of tiles legible with dark backs", async () => {
  const table = await open(twoEnds);
  const colours = () =>
    table.page
      .locator('.count')
      .first()
      .evaluate((node) => {
        const { color, backgroundColor, boxShadow } = getComputedStyle(node);
        return { text: [color, backgroundColor], boxShadow };
      });
  const { text } = await colours();
  await table.page.evaluate(() =>
    document.styleSheets[0].insertRule(':root { --cf-back: #7f4f24 }'),
  );
  expect(await colours()).toEqual({ text, boxShadow: expect.stringContaining('127, 79, 36') });
});
