// Making moves in the element.

import { legalActions } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { crowded, twoEnds, withElement } from './element-page.js';
import { middleOf, PHONE, SCREENS } from './table.js';

const open = withElement();
const played = (tile, end, { step } = twoEnds) => [{ type: 'play', seat: 0, tile, end, step }];

describe.each(SCREENS)('on a %s', (_, screen) => {
  it('plays a tapped tile on its one fitting end', async () => {
    const table = await open(twoEnds, screen);
    await table.tap(table.held('6-4'));
    expect(await table.actions()).toEqual(played('6-4', '9-6:0'));
  });

  it('lights up the ends when a tapped tile fits several', async () => {
    const table = await open(twoEnds, screen);
    await table.tap(table.held('6-1'));
    expect(await table.lit()).toEqual(['9-6:0', '9-1:0']);
    await table.tap(table.end('9-1:0'));
    expect(await table.actions()).toEqual(played('6-1', '9-1:0'));
  });

  it('plays a dragged tile on the glowing end that it is dropped on', async () => {
    const table = await open(twoEnds, screen);
    const [from, to] = [await middleOf(table.held('6-1')), await middleOf(table.end('9-1:0'))];
    await table.drag(from, to, () => expect.poll(table.lit).toEqual(['9-6:0', '9-1:0']));
    await expect.poll(table.actions).toEqual(played('6-1', '9-1:0'));
  });

  it('plays a tile that covers its end, although the pointer is far from it', async () => {
    const table = await open(twoEnds, screen);
    const { x, y, width, height } = await table.held('6-1').boundingBox();
    const end = await middleOf(table.end('9-6:0'));
    // It is held by its bottom edge, and its upper half goes over the end.
    await table.drag(
      { x: x + width / 2, y: y + height - 3 },
      { x: end.x, y: end.y + 0.8 * height },
    );
    await expect.poll(table.actions).toEqual(played('6-1', '9-6:0'));
  });

  it('puts back a tile that is dropped on an end that it does not fit, and says why', async () => {
    const table = await open(twoEnds, screen);
    await table.drag(await middleOf(table.held('6-4')), await middleOf(table.end('9-1:0')));
    await expect.poll(() => table.text('.news')).toBe('6-4 has no 1 to match that end.');
    expect([await table.lit(), await table.actions()]).toEqual([[], []]);
  });

  it('calls a drag off on Esc, wherever the focus is', async () => {
    const table = await open(twoEnds, screen);
    await table.drag(
      await middleOf(table.held('6-4')),
      await middleOf(table.end('9-6:0')),
      async () => {
        await table.page.locator('.ghost').waitFor();
        await table.page.evaluate(() => window.table.shadowRoot.activeElement?.blur());
        await table.page.keyboard.press('Escape');
        expect(await table.page.locator('.ghost').count()).toBe(0);
      },
    );
    expect([await table.lit(), await table.actions()]).toEqual([[], []]);
  });

  it('plays nothing through a panel that lies over the table', async () => {
    const table = await open(twoEnds, screen);
    await table.addToSlot('overlay', 'div', 'Panel');
    await table.drag(await middleOf(table.held('6-4')), await middleOf(table.end('9-6:0')));
    await expect.poll(table.lit).toEqual([]);
    expect(await table.actions()).toEqual([]);
  });
});

it('never takes a tap or a drop on an unlit end for a lit one nearby', async () => {
  const table = await open(crowded, PHONE);
  const plays = legalActions(crowded);
  const places = new Map();
  for (const { id } of crowded.round.board.ends) places.set(id, await middleOf(table.end(id)));
  const endsFor = (tile) => plays.filter((one) => one.tile === tile).map(({ end }) => end);
  const [{ tile, unlit, away }] = plays
    .filter((one) => endsFor(one.tile).length > 1)
    .flatMap(({ tile, end }) =>
      [...places]
        .filter(([id]) => !endsFor(tile).includes(id))
        .map(([, at]) => ({
          tile,
          unlit: at,
          away: Math.hypot(at.x - places.get(end).x, at.y - places.get(end).y),
        })),
    )
    .sort((a, b) => a.away - b.away);
  expect(away).toBeLessThan(40);
  await table.drag(await middleOf(table.held(tile)), unlit);
  await expect.poll(() => table.text('.news')).toContain(`${tile} has no`);
  await table.tap(table.held(tile));
  await table.page.touchscreen.tap(unlit.x, unlit.y);
  await expect.poll(() => table.text('.news')).toContain(`${tile} has no`);
  expect(await table.actions()).toEqual([]);
});

describe('a tap that comes at once after a flick', () => {
  it.each([
    ['a tile', (table) => table.held('6-1'), { x: 0, y: -200 }],
    ['the table', (table) => table.page.locator('.frame'), { x: 20, y: -200 }],
  ])('of %s is not lost', async (_, flicked, by) => {
    const table = await open(twoEnds, PHONE);
    const [from, tile] = [await middleOf(flicked(table)), await middleOf(table.held('8-8'))];
    await table.drag(from, { x: from.x + by.x, y: from.y + by.y });
    await table.page.touchscreen.tap(tile.x, tile.y);
    await expect.poll(() => table.text('.news')).toBe('8-8 matches no open end.');
  });
});

describe('a tap that does nothing says why', () => {
  const lastDouble = play(
    deal(['9-4 4-4', '9-1 2-2'], { spokes: 2, goOutOnDouble: 'forbidden' }),
    '9-4 9-1',
  );
  const onFoot = play(deal(['9-6 6-4 1-0 4-3', '9-1 4-4 7-7'], { spokes: 2 }), '9-6 9-1 6-4 4-4');
  const waits = play(deal(['8-7', '2-2'], { top: '9-0', drawnTile: 'waits' }), 'draw');

  it.each([
    ['8-8', twoEnds, '8-8 matches no open end.'],
    ['1-0', onFoot, '4-4 needs 3 more tiles first.'],
    ['4-4', lastDouble, 'You may not go out on a double.'],
    ['9-0', waits, 'After a draw, you wait a turn to play.'],
    ['6-1', play(twoEnds, '6-4'), "It is Player 2's turn."],
  ])('on the tile %s', async (tile, state, reason) => {
    const table = await open(state);
    await table.tap(table.held(tile));
    expect([await table.text('.news'), await table.actions()]).toEqual([reason, []]);
  });

  it('on the boneyard, until the game moves on', async () => {
    const table = await open(twoEnds);
    await table.tap(table.button('Boneyard 45 left'));
    expect(await table.text('.news')).toMatch(/^6-[14] fits, so you have to play\.$/);
    await table.show(play(twoEnds, '6-4'));
    expect(await table.text('.news')).toBe('You play 6-4.');
  });
});

it('drops a reason when another game comes at the same step', async () => {
  const table = await open(deal(['8-8 9-1', '2-2']));
  await table.tap(table.held('8-8'));
  await table.show(deal(['7-7 9-2', '2-2']));
  expect(await table.text('.news')).toBe('9-9 is the center. You play first.');
});

describe('the choices of the house rules', () => {
  it('are a draw although a tile fits, and then a pass that keeps it', async () => {
    const start = deal(['9-1 8-7', '2-2'], {
      top: '9-0',
      draw: 'by-choice',
      drawnTile: 'may-keep',
    });
    const table = await open(start);
    await table.tap(table.button('Draw 51 left'));
    await table.show(play(start, 'draw'));
    await table.tap(table.button('Keep and pass'));
    expect(await table.actions()).toEqual([
      { type: 'draw', seat: 0, step: 0 },
      { type: 'pass', seat: 0, step: 1 },
    ]);
  });
});

it('offers the next round, unless that is turned off', async () => {
  const table = await open(play(deal(['9-4', '8-6']), '9-4'));
  expect(await table.text('[data-seat="1"] .points')).toBe('14 pts (+14)');
  await table.tap(table.button('Next round'));
  expect(await table.actions()).toEqual([{ type: 'next-round', step: 1 }]);
  await table.set({ hideNextRound: true });
  expect(await table.button('Next round').count()).toBe(0);
});

describe('a hint', () => {
  const hint = [{ action: played('6-1', '9-1:0')[0], reasons: ['sheds 7 points', 'is neat'] }];

  it('names and lights its end, and a tap on its tile takes it', async () => {
    const table = await open(twoEnds);
    await table.set({ hint });
    expect(await table.text('.prompt')).toBe(
      'Hint: play 6-1 on the 1 of 9-1 (sheds 7 points; is neat).',
    );
    expect(await table.lit()).toEqual(['9-1:0']);
    await table.tap(table.held('6-1'));
    expect(await table.actions()).toEqual(played('6-1', '9-1:0'));
  });

  it('goes when the game moves on, although its move is legal again', async () => {
    const table = await open(twoEnds);
    await table.set({ hint });
    await table.show(play(twoEnds, '6-4 4-0'));
    expect([await table.text('.prompt'), await table.lit()]).toEqual([
      'Your turn. Play a tile.',
      [],
    ]);
  });
});

it('leaves a tile with several ends picked up after a double click', async () => {
  const table = await open(twoEnds);
  await table.held('6-1').dblclick();
  expect(await table.lit()).toHaveLength(2);
});

describe('the keyboard', () => {
  const focused = ({ page }) =>
    page.evaluate(() => {
      const node = window.table.shadowRoot.activeElement;
      return node.value || node.dataset.end || node.textContent;
    });

  it('moves along the hand, puts a tile back, and picks among the ends', async () => {
    const table = await open(twoEnds);
    const press = async (key, then) => {
      await table.page.keyboard.press(key);
      expect(await focused(table)).toBe(then);
    };
    await table.held('6-4').focus();
    await press('ArrowRight', '6-1');
    await press('Enter', '9-6:0');
    await press('Escape', '6-1');
    await press('Enter', '9-6:0');
    await press('ArrowRight', '9-1:0');
    await table.page.keyboard.press('Space');
    expect(await table.actions()).toEqual(played('6-1', '9-1:0'));
  });

  it('follows the game, and a key that is held down acts once', async () => {
    const start = deal(['8-7', '9-1 2-2'], { top: '3-0' });
    const table = await open(start);
    await table.page.evaluate(() => window.table.focus());
    await table.page.keyboard.down('Enter');
    await table.show(play(start, 'draw'));
    expect(await focused(table)).toBe('Pass');
    await table.page.keyboard.down('Enter');
    expect(await table.actions()).toHaveLength(1);
  });
});
