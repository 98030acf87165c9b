// The element inside other people's pages.

import { createGame, legalActions, reduce, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { play } from '../helpers.js';
import { crowded, twoEnds, withElement } from './element-page.js';
import { DESKTOP, middleOf, PHONE } from './table.js';

const open = withElement();

const addStyle = ({ page }, rule) =>
  page.evaluate((text) => void document.styleSheets[0].insertRule(text), rule);
const styleOf = (locator, name) =>
  locator.evaluate((node, one) => getComputedStyle(node)[one], name);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe.each([
  'transform: scale(.5)',
  'transform: translate(60px, 20px) scale(.6, .9)',
  'transform: rotate(160deg) scale(.6)',
  'transform: perspective(900px) rotateX(35deg) scale(.8)',
  'zoom: .5',
  'zoom: 1.5; width: 600px; --height: 500px',
])('under a parent with %s', (style) => {
  it('draws a dragged tile at the pointer, plays it where it is dropped, and pans with the pointer', async () => {
    const table = await open(twoEnds, { ...DESKTOP, reducedMotion: 'reduce' });
    await addStyle(table, `main { ${style} }`);
    await addStyle(table, 'main chickenfoot-table { height: var(--height, 100dvh) }');
    await table.nextFrames();

    for (const end of ['9-6:0', '9-1:0']) {
      const to = await middleOf(table.end(end));
      await table.drag(await middleOf(table.held('6-1')), to, async () => {
        expect(distance(await middleOf(table.page.locator('.ghost')), to)).toBeLessThan(4);
      });
    }
    expect((await table.actions()).map(({ end }) => end)).toEqual(['9-6:0', '9-1:0']);

    const from = await middleOf(table.laid('9-9'));
    const to = { x: from.x + 48, y: from.y };
    await table.drag(from, to);
    expect(distance(await middleOf(table.laid('9-9')), to)).toBeLessThan(3);
  });
});

it('keeps its styles and plays in an iframe, and again when it is moved back', async () => {
  const table = await open(twoEnds);
  await table.page.evaluate(() => {
    const frame = Object.assign(document.createElement('iframe'), { width: 600, height: 600 });
    document.body.prepend(frame);
    frame.contentDocument.body.append(window.table);
    window.table.addEventListener('action', ({ detail }) => (window.heard = detail));
  });
  const inside = (selector) => table.page.frameLocator('iframe').locator(selector);
  expect(await styleOf(inside('.root'), 'display')).toBe('grid');
  await inside('[value="6-1"]').click();
  await table.page.keyboard.press('Escape');
  expect(await inside('.cf-lit').count()).toBe(0);
  await table.nextFrames();
  await table.drag(
    await middleOf(inside('[value="6-4"]')),
    await middleOf(inside('[data-end="9-6:0"]')),
  );
  expect(await table.page.evaluate(() => window.heard.tile)).toBe('6-4');

  await table.page.evaluate(() => {
    document.querySelector('main').append(window.table);
    document.querySelector('iframe').remove();
  });
  expect(await styleOf(table.page.locator('.root'), 'display')).toBe('grid');
});

describe('properties that were set before it was defined', () => {
  const view = viewFor(twoEnds, 0);
  const action = { type: 'play', seat: 0, tile: '6-1', end: '9-1:0' };
  /** Returns the codes of the errors that were reported. */
  const upgrade = ({ page }, properties) =>
    page.evaluate((given) => {
      const reported = [];
      addEventListener('error', (event) => {
        reported.push(event.error.code);
        event.preventDefault();
      });
      const early = document.implementation.createHTMLDocument().createElement('chickenfoot-table');
      early.setAttribute('message', 'From the markup');
      window.table.replaceWith(Object.assign(early, given));
      return reported;
    }, properties);

  it('all take effect', async () => {
    const table = await open(twoEnds);
    const properties = { hint: [{ action }], numerals: true, message: 'Hello', words: {}, view };
    expect(await upgrade(table, properties)).toEqual([]);
    expect(await table.lit()).toEqual(['9-1:0']);
    expect([await table.text('.news'), await table.held('6-1').textContent()]).toEqual([
      'Hello',
      '61',
    ]);
  });

  it('take effect although one of them is bad, and that one is reported', async () => {
    const table = await open(twoEnds);
    expect(await upgrade(table, { words: 7, view, hint: { action } })).toEqual([
      'invalid-argument',
    ]);
    expect(await table.lit()).toEqual(['9-1:0']);
  });
});

describe('in a page that scrolls', () => {
  async function openLongPage(screen) {
    const table = await open(crowded, { ...screen, reducedMotion: 'reduce' });
    await addStyle(table, 'body { height: 300vh }');
    const middle = await middleOf(table.page.locator('.frame'));
    const scrolled = () => table.page.evaluate(() => scrollY);
    return { ...table, middle, scrolled, fitted: await table.scale() };
  }

  it('lets the wheel scroll the page', async () => {
    const { page, middle, scrolled, scale, fitted } = await openLongPage(DESKTOP);
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(100);
    expect(await scale()).toBeCloseTo(fitted);
  });

  it('zooms with Ctrl and the wheel, and keeps the wheel while part of the table is out of sight', async () => {
    const { page, middle, scrolled, scale, fitted } = await openLongPage(DESKTOP);
    await page.mouse.move(middle.x, middle.y);
    await page.keyboard.down('Control');
    for (let notch = 0; notch < 2; notch++) await page.mouse.wheel(0, -100);
    await expect.poll(scale).toBeCloseTo(1.3 ** 2 * fitted);
    await page.keyboard.up('Control');
    await page.mouse.wheel(0, 100);
    await expect.poll(scale).toBeCloseTo(1.3 * fitted);
    expect(await scrolled()).toBe(0);
  });

  it('lets a swipe scroll the page', async () => {
    const { middle, drag, scrolled } = await openLongPage(PHONE);
    await drag(middle, { x: middle.x, y: middle.y - 120 });
    await expect.poll(scrolled).toBeGreaterThan(50);
  });

  it('zooms with a pinch, after which a swipe pans the table', async () => {
    const table = await openLongPage(PHONE);
    const { middle } = table;
    await table.pinch(middle, 30, 90);
    await expect.poll(table.scale).toBeGreaterThan(2 * table.fitted);
    const before = await middleOf(table.laid('12-12'));
    await table.drag(middle, { x: middle.x, y: middle.y - 80 });
    await expect
      .poll(async () => (await middleOf(table.laid('12-12'))).y)
      .toBeCloseTo(before.y - 80, -1);
    expect(await table.scrolled()).toBe(0);
  });

  it('lets the wheel scroll the page around its iframe', async () => {
    const table = await openLongPage(DESKTOP);
    await table.page.evaluate(() => {
      const frame = Object.assign(document.createElement('iframe'), { width: 600, height: 600 });
      document.body.prepend(frame);
      frame.contentDocument.body.append(window.table);
    });
    await table.page.frameLocator('iframe').locator('.frame').hover();
    await table.page.mouse.wheel(0, 100);
    await expect.poll(table.scrolled).toBe(100);
  });
});

describe('text', () => {
  const start = createGame({
    players: ['Ana', 'דן'],
    deals: [
      {
        hands: [
          ['9-4', '1-1'],
          ['9-1', '2-2'],
        ],
        lead: 0,
      },
    ],
  });
  /** The left edge of a word on the screen. */
  const leftOf = (locator, word) =>
    locator.evaluate((node, text) => {
      const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
      while (!walker.nextNode().data.includes(text));
      const range = new Range();
      range.setStart(walker.currentNode, walker.currentNode.data.indexOf(text));
      range.setEnd(walker.currentNode, range.startOffset + text.length);
      return range.getBoundingClientRect().left;
    }, word);

  it('runs from the right in Hebrew, also where it starts with a Latin name', async () => {
    const table = await open(start);
    await table.show(start, 1);
    await table.page.evaluate(() => {
      window.table.words = {
        language: () => 'he',
        'status.waiting': ({ name }) => `${name} משחקת עכשיו.`,
      };
    });
    const prompt = table.page.locator('.prompt');
    expect(await prompt.locator('bdi').allTextContents()).toEqual(['Ana']);
    expect(await leftOf(prompt, 'Ana')).toBeGreaterThan(await leftOf(prompt, 'משחקת'));
    expect(await leftOf(prompt, '.')).toBeLessThan(await leftOf(prompt, 'עכשיו'));
    expect(await styleOf(table.page.locator('.row'), 'direction')).toBe('ltr');
  });

  it('runs from the left in English, in a page that does not, with a Hebrew name isolated', async () => {
    const table = await open(reduce(start, legalActions(start)[0]));
    await table.page.evaluate(() => (document.dir = 'rtl'));
    const prompt = table.page.locator('.prompt');
    expect(await prompt.textContent()).toBe('דן to play.');
    expect(await prompt.locator('bdi').allTextContents()).toEqual(['דן']);
    expect(await leftOf(prompt, 'דן')).toBeLessThan(await leftOf(prompt, 'play'));
    const seat = table.page.locator('[data-seat="1"]');
    expect(await leftOf(seat, 'דן')).toBeCloseTo(await leftOf(seat, '0 pts'));
  });
});

it('marks the focus unlike a tile that fits, in forced colours', async () => {
  const table = await open(twoEnds, { ...DESKTOP, forcedColors: 'active' });
  await table.held('6-4').focus();
  await table.page.keyboard.press('ArrowRight');
  for (const name of ['outlineStyle', 'outlineColor']) {
    expect(await styleOf(table.held('6-1'), name)).not.toBe(await styleOf(table.held('6-4'), name));
  }
  expect(await styleOf(table.held('6-4'), 'outlineStyle')).toBe('solid');
});

it('draws tiles on a page that requires Trusted Types, and lets it make no policy', async () => {
  const table = await open(play(twoEnds, '6-4'));
  const refusal = table.page.evaluate(() => (document.createElement('p').innerHTML = '<b></b>'));
  await expect(refusal).rejects.toThrow('TrustedHTML');
  await expect.poll(() => table.problems.splice(0).join()).toContain('TrustedHTML');
  expect(await table.laid('6-4').locator('circle').count()).toBe(10);
  expect(await table.held('6-1').locator('circle').count()).toBe(7);
});
