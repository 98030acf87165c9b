// What the element shows, and how it is driven from a page.

import { createGame, legalActions, reduce, tileSet, viewFor } from 'chickenfoot-dominoes';
import { english } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { crowded, crowdedRound, twoEnds, withElement } from './element-page.js';
import { axeFindings } from './support.js';
import { areInSight, DESKTOP, middleOf, PHONE, SCREENS, SMALL_SCREENS } from './table.js';

const open = withElement();

/** A hand of so many tiles, of which only the very last one, 1-0, fits. */
function onlyLastFits(count) {
  const others = tileSet(12).filter((tile) => !/\b[01]\b/.test(tile));
  const hands = [['1-0', ...others.slice(0, count - 1)], ['0-0']];
  return createGame({ players: 2, rules: { set: 12, rounds: [1] }, deals: [{ hands, lead: 0 }] });
}

describe.each(SMALL_SCREENS)('at %s', (_, screen) => {
  it('shows the one tile that fits in a hand of any size, and counts those out of sight', async () => {
    const table = await open(twoEnds, screen);
    for (const count of [7, 10, 16, 34, 60]) {
      // Each hand comes at the same step as the last, as one does when the device is passed.
      await table.show(onlyLastFits(count));
      const vital = table.page.locator('.hand [value="1-0"], .boneyard, .prompt');
      await expect.poll(() => areInSight(vital)).toEqual([true, true, true]);
      const hidden = (await areInSight(table.page.locator('.row button'))).filter((is) => !is);
      const counts = await table.page.locator('.more:visible').allInnerTexts();
      const counted = counts.reduce((sum, text) => sum + Number(text), 0);
      expect(counted).toBeGreaterThanOrEqual(hidden.length);
    }
  });

  it('keeps every end of a crowded table legible, and clear of the others', async () => {
    const table = await open(crowded, screen);
    const ends = table.page.locator('.cf-end');
    expect(await ends.count()).toBeGreaterThan(15);
    expect(new Set(await areInSight(ends))).toEqual(new Set([true]));
    expect((await ends.first().boundingBox()).width).toBeGreaterThan(23.9);
    const fontSize = await ends
      .first()
      .evaluate((end) => parseFloat(getComputedStyle(end).fontSize));
    expect(fontSize).toBeGreaterThanOrEqual(13);
  });
});

describe('a hand that scrolls', () => {
  const scrolled = ({ page }) => page.locator('.scroller').evaluate((node) => node.scrollLeft);

  it('scrolls at a swipe, also from a tile that fits, which can still be dragged up', async () => {
    const table = await open(onlyLastFits(40), PHONE);
    const [before, from] = [await scrolled(table), await middleOf(table.held('1-0'))];
    await table.drag(from, await middleOf(table.end('1-1:0')));
    await expect.poll(table.actions).toHaveLength(1);
    await table.drag(from, { x: from.x + 60, y: from.y });
    await expect.poll(() => scrolled(table)).toBeLessThan(before);
    expect([await table.lit(), (await table.actions()).length]).toEqual([[], 1]);
  });

  it('says which side hides a tile that fits, and brings a hinted one into view', async () => {
    const state = onlyLastFits(60);
    const table = await open(state, PHONE);
    await table.page.locator('.scroller').evaluate((node) => (node.scrollLeft = 0));
    await table.page.getByRole('button', { name: /^\d+ more tiles, 1 playable$/ }).waitFor();
    await table.set({ hint: { action: legalActions(state)[0] } });
    expect(await areInSight(table.held('1-0'))).toEqual([true]);
  });
});

describe('the camera', () => {
  /** How many tiles are not wholly inside the table's frame. */
  const outOfView = ({ page }) =>
    page.locator('.frame').evaluate((frame) => {
      const { left, top, right, bottom } = frame.getBoundingClientRect();
      return [...frame.querySelectorAll('.cf-face')].filter((part) => {
        const box = part.getBoundingClientRect();
        return box.left < left || box.top < top || box.right > right || box.bottom > bottom;
      }).length;
    });
  async function zoomIn(table, times) {
    for (let time = 0; time < times; time++) await table.page.locator('.frame').press('+');
    return table.scale();
  }

  it('zooms about the pointer, pans, and fits again', async () => {
    const table = await open(crowded, DESKTOP);
    expect(await outOfView(table)).toBe(0);
    const [fitted, from] = [await table.scale(), await middleOf(table.laid('12-12'))];
    await table.page.mouse.move(from.x, from.y);
    await table.page.mouse.wheel(0, -100);
    await expect.poll(table.scale).toBeGreaterThan(1.2 * fitted);
    await table.drag(from, { x: from.x + 90, y: from.y + 60 });
    const offBy = async (x, y) => {
      const now = await middleOf(table.laid('12-12'));
      return Math.hypot(now.x - from.x - x, now.y - from.y - y);
    };
    await expect.poll(() => offBy(90, 60)).toBeLessThan(2);
    expect(await outOfView(table)).toBeGreaterThan(0);
    await table.button('Fit the table').click();
    await expect.poll(() => offBy(0, 0)).toBeLessThan(1);
  });

  it('zooms and pans by keyboard', async () => {
    const table = await open(crowded);
    const fitted = await table.scale();
    expect(await zoomIn(table, 1)).toBeCloseTo(1.3 * fitted);
    const { x } = await middleOf(table.laid('12-12'));
    await table.page.keyboard.press('ArrowLeft');
    expect((await middleOf(table.laid('12-12'))).x).toBeCloseTo(x + 60, 0);
    await table.page.keyboard.press('0');
    await expect.poll(table.scale).toBeCloseTo(fitted);
  });

  it('zooms with a pinch', async () => {
    const table = await open(crowded, PHONE);
    const [fitted, { x, y }] = [await table.scale(), await middleOf(table.page.locator('.frame'))];
    await table.pinch({ x, y }, 30, 90);
    await expect.poll(table.scale).toBeGreaterThan(2 * fitted);
  });

  it("keeps the player's zoom when a tile is picked, with each of its ends in reach", async () => {
    const table = await open(crowded, PHONE);
    const zoomed = await zoomIn(table, 7);
    const { tile } = legalActions(crowded).find((one, at, all) => all[at + 1]?.tile === one.tile);
    await table.tap(table.held(tile));
    await table.settle();
    expect(await table.scale()).toBeCloseTo(zoomed);
    expect(new Set(await areInSight(table.page.locator('.cf-lit')))).toEqual(new Set([true]));
  });

  it('brings a tile that is played, and the ends of one that is picked, to a size that can be read', async () => {
    const table = await open(
      crowdedRound.findLast(
        ({ round }) => round.board.tiles.length < crowded.round.board.tiles.length,
      ),
      PHONE,
    );
    const fitted = await table.scale();
    expect(fitted).toBeLessThan(15);
    const { tile } = legalActions(crowded).find((one, at, all) => all[at + 1]?.tile === one.tile);
    const latest = crowded.round.board.tiles.at(-1).tile;
    for (const [act, wanted] of [
      [() => table.show(crowded), table.laid(latest)],
      [() => table.tap(table.held(tile)), table.page.locator('.cf-lit')],
    ]) {
      await act();
      await table.settle();
      expect(await table.scale()).toBeCloseTo(24);
      expect(new Set(await areInSight(wanted))).toEqual(new Set([true]));
      await table.tap(table.button('Fit the table'));
      await expect.poll(table.scale).toBeLessThan(15);
    }
  });

  it('brings a move that lands off screen into view, at the same zoom', async () => {
    const [before, after] = crowdedRound.slice(-2);
    const table = await open(before, PHONE);
    const zoomed = await zoomIn(table, 8);
    await table.show(after);
    await table.settle();
    const latest = table.laid(after.round.board.tiles.at(-1).tile);
    expect([await areInSight(latest), await table.scale()]).toEqual([
      [true],
      expect.closeTo(zoomed),
    ]);
  });
});

describe('from one view to the next', () => {
  const watch = ({ page }) =>
    page.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = [];
      Element.prototype.animate = function (...given) {
        window.animated.push(this.dataset.tile);
        return animate.apply(this, given);
      };
      window.before = [...window.table.shadowRoot.querySelectorAll('.cf-tile, .cf-end')];
    });

  it('keeps the nodes that stay, slides the new tiles in, and announces each turn', async () => {
    const table = await open(twoEnds);
    await watch(table);
    await table.show(play(twoEnds, '6-4 4-0'));
    const gone = await table.page.evaluate(() =>
      window.before
        .filter((node) => !node.isConnected)
        .map(({ dataset }) => dataset.tile ?? dataset.end),
    );
    expect(gone).toEqual(['9-6:0', '6-4']);
    expect(await table.page.evaluate(() => window.animated)).toEqual(['6-4', '4-0']);
    expect(await table.page.locator('[aria-live] p').allTextContents()).toEqual([
      'You play 6-4.',
      'Player 2 plays 4-0.',
      'Your turn. Play a tile.',
    ]);
  });

  it('shows the first in its place, although another property is set at once', async () => {
    const table = await open(null);
    const moving = await table.page.evaluate(
      (view) => {
        Object.assign(window.table, { view, message: 'Welcome' });
        return window.table.shadowRoot.getAnimations().length;
      },
      viewFor(twoEnds, 0),
    );
    expect(moving).toBe(0);
  });

  it('moves nothing for someone who prefers that', async () => {
    const table = await open(twoEnds, { ...DESKTOP, reducedMotion: 'reduce' });
    await table.tap(table.held('6-1'));
    const running = () => table.page.evaluate(() => window.table.shadowRoot.getAnimations().length);
    expect(await running()).toBe(0);
    await table.show(play(twoEnds, '6-4 4-0'));
    expect(await running()).toBe(0);
  });

  it('leaves no tile of a hand behind for a spectator', async () => {
    const table = await open(twoEnds);
    await table.tap(table.held('6-1'));
    await table.show(twoEnds, null);
    expect(await table.page.evaluate(() => window.table.shadowRoot.innerHTML)).not.toMatch(
      /8-8|6-1/,
    );
  });
});

describe('a page', () => {
  it('can give it a language, which leaves no English', async () => {
    const table = await open(play(twoEnds, '6-4 4-4'));
    const unmarked = await table.page.evaluate((keys) => {
      window.table.words = Object.fromEntries(keys.map((key) => [key, () => '§']));
      return [...window.table.shadowRoot.querySelectorAll('*')]
        .flatMap((node) => [node.getAttribute('aria-label'), node.title, node.textContent])
        .filter((text) => /[a-z]/i.test(text ?? ''));
    }, Object.keys(english));
    expect(unmarked).toEqual([]);
  });

  it('can theme it by properties and parts', async () => {
    const table = await open(twoEnds);
    await table.page.evaluate(() => {
      document.styleSheets[0].insertRule(':root { --cf-tile: #010203; --cf-pips-6: #040506 }');
      document.styleSheets[0].insertRule('::part(boneyard) { color: #070809 }');
    });
    const styleOf = (locator, name) =>
      locator.evaluate((node, one) => getComputedStyle(node)[one], name);
    expect(await styleOf(table.laid('9-6').locator('.cf-face'), 'fill')).toBe('rgb(1, 2, 3)');
    expect(await styleOf(table.held('6-1').locator('.cf-pips').first(), 'fill')).toBe(
      'rgb(4, 5, 6)',
    );
    expect(await styleOf(table.page.locator('.boneyard'), 'color')).toBe('rgb(7, 8, 9)');
  });

  it('hears when the player asks for numerals', async () => {
    const table = await open(twoEnds);
    await table.page.evaluate(() =>
      window.table.addEventListener('numeralschange', ({ detail }) => (window.heard = detail)),
    );
    await table.button('Numerals in place of pips').click();
    expect(await table.page.evaluate(() => window.heard)).toBe(true);
    expect([await table.laid('9-6').textContent(), await table.held('6-1').textContent()]).toEqual([
      '96',
      '61',
    ]);
  });

  it('can hold several, and set one up before it is defined', async () => {
    const table = await open(twoEnds);
    const second = viewFor(play(twoEnds, '6-4'), 1);
    await table.page.evaluate((view) => {
      const early = document.implementation.createHTMLDocument().createElement('chickenfoot-table');
      document.body.append(Object.assign(early, { view, id: 'second' }));
    }, second);
    await table.tap(table.held('6-1'));
    expect(await table.page.locator('#second .cf-lit').count()).toBe(0);
    await table.held('4-0').click();
    expect(await table.actions()).toMatchObject([{ seat: 1, tile: '4-0' }]);
  });

  it('shows markup in a name as text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const start = createGame({ players: [name, 'B'], rules: { firstLead: 'first-seat' } });
    const table = await open(reduce(start, legalActions(start)[0]));
    await table.show(start, 1);
    expect(await table.page.locator('.name').first().textContent()).toBe(name);
    expect(await table.page.locator('img').count()).toBe(0);
  });

  it.each([
    ['view', deal(['9-1', '2-2']), 'invalid-state'],
    ['words', { 'no.such': 1 }, 'unknown-option'],
    ['hint', '6-1', 'invalid-argument'],
    ['message', 7, 'invalid-argument'],
  ])('is told of a bad %s, and the table stays as it was', async (name, value, code) => {
    const table = await open(twoEnds);
    const thrown = await table.page.evaluate(
      (given) => {
        try {
          return Object.assign(window.table, given) && null;
        } catch (error) {
          return error.code;
        }
      },
      { [name]: value },
    );
    expect(thrown).toBe(code);
    await table.tap(table.held('6-4'));
    expect(await table.actions()).toHaveLength(1);
  });
});

it.each(SCREENS)('has no serious axe finding on a %s', async (_, screen) => {
  for (const state of [crowded, onlyLastFits(40), play(twoEnds, '6-4 4-4')]) {
    const table = await open(state, screen);
    expect(await axeFindings(table.page)).toEqual([]);
  }
});

it('keeps the count of the boneyard legible while a draw is due', async () => {
  const table = await open(deal(['6-4', '9-1']));
  await table.page.locator('.boneyard[data-due]').waitFor();
  expect(await axeFindings(table.page)).toEqual([]);
});
