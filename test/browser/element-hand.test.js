// A hand that is one's own: its order, and the tiles that are new in it.

import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { twoEnds, withSession } from './element-page.js';
import { middleOf, SCREENS } from './table.js';

const open = withSession();

/** The tiles from left to right, as they are seen. */
const seen = ({ page }) =>
  page.locator('.row button').evaluateAll((all) =>
    all
      .sort((a, b) => a.offsetLeft - b.offsetLeft)
      .map(({ value }) => value)
      .join(' '),
  );
const dragOnto = async (table, tile, other, midway) =>
  table.drag(await middleOf(table.held(tile)), await middleOf(table.held(other)), midway);

describe.each(SCREENS)('on a %s', (_, screen) => {
  it('drags any tile to any place, plays none, and sorts again at one tap', async () => {
    const table = await open(twoEnds, { screen });
    expect([await seen(table), await table.button('Sort').count()]).toEqual(['8-8 6-4 6-1', 0]);
    await dragOnto(table, '8-8', '6-1');
    await expect.poll(() => seen(table)).toBe('6-4 6-1 8-8');
    await dragOnto(table, '6-4', '6-1', async () => expect(await table.lit()).toEqual([]));
    await expect.poll(() => seen(table)).toBe('6-1 6-4 8-8');
    await table.press('Sort');
    expect([await seen(table), await table.actions()]).toEqual(['8-8 6-4 6-1', []]);
  });
});

it('moves a tile by Shift and an arrow key, and says where it is', async () => {
  const table = await open(twoEnds);
  await table.held('6-1').focus();
  for (let presses = 0; presses < 3; presses++) await table.page.keyboard.press('Shift+ArrowLeft');
  expect(await seen(table)).toBe('6-1 8-8 6-4');
  expect(await table.page.locator('.hand [role="status"]').textContent()).toBe(
    '6-1 is now 1 of 3.',
  );
});

it('goes on with a drag while another player moves', async () => {
  const table = await open(play(twoEnds, '6-4'));
  await dragOnto(table, '8-8', '6-1', () =>
    expect.poll(() => table.wait(600).then(table.step)).toBe(twoEnds.step + 2),
  );
  await expect.poll(() => seen(table)).toBe('6-1 8-8');
});

it('keeps each person’s order through a move, passing the phone and a reload, and not into another deal', async () => {
  const table = await open(twoEnds, { people: 2 });
  const takeDevice = (number) => table.press(`I am Player ${number}: show my tiles`);
  await takeDevice(1);
  await dragOnto(table, '8-8', '6-1');
  await table.press(table.held('6-4'));
  await takeDevice(2);
  expect(await seen(table)).toBe('7-7 4-4 4-0 3-1');
  await table.press(table.held('4-0'));
  await takeDevice(1);
  expect(await seen(table)).toBe('6-1 8-8');

  await table.page.reload();
  await table.show(play(twoEnds, '6-4 4-0'));
  expect(await seen(table)).toBe('6-1 8-8');
  await table.show(deal(['6-1 8-8', '2-2']));
  expect(await seen(table)).toBe('8-8 6-1');
});

it('opens an order as it is stored, puts a drawn tile last, and marks it until the next turn', async () => {
  const { default: stored } = await import('../fixtures/0.4.0/element-storage.json');
  const prepare = (page) =>
    page.addInitScript((items) => Object.assign(localStorage, items), stored);
  const table = await open(null, { prepare });
  const drawn = play(deal(['8-7 2-1', '9-1 2-2'], { top: '8-8 9-0' }), 'draw pass 9-1');
  const marked = () =>
    table.page.locator('[part~="drawn"]').evaluateAll((all) => all.map(({ value }) => value));
  await table.show(drawn);
  expect([await seen(table), await marked()]).toEqual(['2-1 8-7 8-8', ['8-8']]);
  await table.show(play(drawn, 'draw'));
  expect([await seen(table), await marked()]).toEqual(['2-1 8-7 8-8 9-0', ['9-0']]);
});
