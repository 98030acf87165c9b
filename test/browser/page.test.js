import { createGame, presets } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { randomRound } from '../ui/measure.js';
import { DESKTOP, middleOf, PHONE, SAVE_KEY, SCREENS, stopClock, withGame } from './game-page.js';
import { axeFindings } from './support.js';

const open = withGame();

const crowded = randomRound({ players: 8, rules: { set: 12, handSize: 10 }, seed: 3 }).findLast(
  ({ phase, round }) => phase === 'playing' && round.turn === 0,
);

describe('a new game', () => {
  it('opens on threeSpoke, with your turn to take', async () => {
    const game = await open();
    const { rules, names, step } = await game.state();
    expect([rules, names.length, step]).toEqual([presets.threeSpoke, 4, 0]);
    expect(await game.page.locator('.hand button').count()).toBe(10);
    expect(await game.text('.prompt')).toMatch(/^(Your turn|Nothing fits)/);
  });

  it('takes a preset, a length and house rules, and seats more where the set allows', async () => {
    const game = await open({ before: stopClock });
    const { page, button } = game;
    const choose = (name) => page.getByRole('radio', { name: new RegExp(`^${name}\\b`) }).check();
    await button('New game').click();
    for (const name of ['Easy', 'Short', '6 spokes']) await choose(name);
    await page.getByText('House rules').click();
    await page.getByLabel('Set', { exact: true }).fill('12');
    await page.getByLabel('Going out on a double').selectOption('penalty');
    await page.getByLabel('Penalty', { exact: true }).fill('30');
    await choose('11');
    await button('Deal').click();
    const { rules, names } = await game.state();
    const changes = { set: 12, rounds: 7, goOutOnDouble: 'penalty', goOutPenalty: 30 };
    expect([rules, names.length]).toEqual([{ ...presets.sixSpoke, ...changes }, 12]);
    expect((await game.saved()).level).toBe('Easy');
  });

  it.each([
    ['Hand size', '20', 'Use set 12 or more, or hand size 13.'],
    ['Spokes', '9', 'Spokes is 9. Use a whole number from 2 to 6.'],
    ['Toes', '', 'Toes is empty.'],
  ])('will not deal with %s at "%s", and says why', async (label, value, message) => {
    const game = await open();
    const before = await game.saved();
    await game.button('New game').click();
    await game.page.getByText('House rules').click();
    await game.page.getByLabel(label, { exact: true }).fill(value);
    expect(await game.text('.error')).toContain(message);
    await game.button('Deal').click({ force: true });
    expect(await game.saved()).toEqual(before);
  });
});

describe('the saved game', () => {
  const start = deal(['9-6 6-1 8-8', '9-1 7-7 5-5'], { spokes: 2 });

  it.each(SCREENS)('comes back after a reload on a %s', async (_, screen) => {
    const game = await open({ state: start, screen });
    await game.tap(game.held('9-6'));
    await game.tap(game.end('9-9:1'));
    await game.laid('9-1').waitFor();
    const shown = () => Promise.all(['.picture', '.hand'].map((s) => game.page.innerHTML(s)));
    const before = await shown();
    await game.page.reload();
    await game.laid('9-1').waitFor();
    expect(await shown()).toEqual(before);
  });

  it.each([
    ['cut short', (text) => text.slice(0, 200)],
    ['edited', (text) => text.replace('9-1', '9-6')],
    ['of another kind', () => 'null'],
  ])('is kept aside, with a message and a new game, if it is %s', async (_, damage) => {
    const stored = damage(JSON.stringify(await (await open({ state: start })).saved()));
    const game = await open({ stored });
    expect(await game.text('[role="alert"]')).toContain('damaged, so this is a new one');
    expect((await game.state()).rules).toEqual(presets.threeSpoke);
    const { [SAVE_KEY]: current, ...aside } = await game.page.evaluate(() => ({ ...localStorage }));
    expect(current).not.toBe(stored);
    expect(Object.values(aside)).toEqual([stored]);
    const download = game.page.waitForEvent('download');
    await game.button('Download it').click();
    expect((await (await (await download).createReadStream()).toArray()).join('')).toBe(stored);
  });

  it('is not needed: with storage full the game goes on, and says so', async () => {
    const fill = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    const game = await open({ state: start, before: (page) => page.addInitScript(fill) });
    await game.held('9-6').click();
    await game.end('9-9:1').click();
    await game.laid('9-1').waitFor();
    expect(await game.text('.notice')).toContain('not saving');
  });

  it('is followed by a second tab', async () => {
    const game = await open({ state: start });
    const second = await game.page.context().newPage();
    await second.goto(game.page.url());
    await second.locator('.cf-table').waitFor();
    await game.held('9-6').click();
    await game.end('9-9:1').click();
    await expect.poll(() => second.locator('.cf-table .cf-tile').count()).toBe(3);
  });
});

describe('the table', () => {
  const scale = ({ page }) => page.locator('.cf-table').evaluate((svg) => svg.getScreenCTM().a);

  /** The tiles and ends that are not wholly inside the table's frame. */
  const outOfView = ({ page }) =>
    page.locator('.frame').evaluate((frame) => {
      const { left, top, right, bottom } = frame.getBoundingClientRect();
      return [...frame.querySelectorAll('.cf-face, .cf-dot')].filter((part) => {
        const box = part.getBoundingClientRect();
        return box.left < left || box.top < top || box.right > right || box.bottom > bottom;
      }).length;
    });

  it.each([
    [360, 640],
    [800, 360],
    [768, 1024],
    [1920, 1080],
  ])('fits a crowded double-12 game, and all the controls, in %i by %i', async (width, height) => {
    const game = await open({ state: crowded, screen: { viewport: { width, height } } });
    expect(crowded.round.board.tiles.length).toBeGreaterThan(50);
    await game.settle();
    expect(await outOfView(game)).toBe(0);
    const onTurn = game.page.locator('[aria-current="true"]');
    const row = await game.page.locator('.seats').boundingBox();
    expect((await onTurn.boundingBox()).x).toBeGreaterThanOrEqual(row.x);
    for (const button of await game.page.locator('button:visible').all()) {
      const box = await button.boundingBox();
      expect(
        Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
      ).toBeGreaterThanOrEqual(0);
    }
  });

  it('zooms about the pointer, pans, and fits again', async () => {
    const game = await open({ state: crowded, screen: DESKTOP });
    const { page } = game;
    const [fitted, from] = [await scale(game), await middleOf(game.laid('12-12'))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.wheel(0, -100);
    await expect.poll(() => scale(game)).toBeGreaterThan(1.2 * fitted);
    await page.mouse.down();
    await page.mouse.move(from.x + 15, from.y + 10);
    await page.mouse.move(from.x + 90, from.y + 60, { steps: 3 });
    await page.mouse.up();
    const offBy = async (x, y) => {
      const now = await middleOf(game.laid('12-12'));
      return Math.hypot(now.x - from.x - x, now.y - from.y - y);
    };
    await expect.poll(() => offBy(90, 60)).toBeLessThan(2);
    expect(await outOfView(game)).toBeGreaterThan(0);
    await game.button('Fit the table').click();
    await expect.poll(() => offBy(0, 0)).toBeLessThan(1);
  });

  it('zooms and pans by keyboard', async () => {
    const game = await open({ state: crowded });
    const fitted = await scale(game);
    await game.page.locator('.frame').press('+');
    await expect.poll(() => scale(game)).toBeCloseTo(1.3 * fitted);
    const { x } = await middleOf(game.laid('12-12'));
    await game.page.keyboard.press('ArrowLeft');
    await expect.poll(async () => (await middleOf(game.laid('12-12'))).x).toBeCloseTo(x + 60, 0);
    await game.page.keyboard.press('0');
    await expect.poll(() => scale(game)).toBeCloseTo(fitted);
  });

  it('zooms with a pinch', async () => {
    const game = await open({ state: crowded, screen: PHONE });
    const [fitted, { x, y }] = [await scale(game), await middleOf(game.page.locator('.frame'))];
    const session = await game.page.context().newCDPSession(game.page);
    const touch = (type, apart) => {
      const touchPoints = apart ? [-apart, apart].map((dx, id) => ({ x: x + dx, y, id })) : [];
      return session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', 30);
    for (const apart of [50, 70, 90]) await touch('touchMove', apart);
    await touch('touchEnd');
    await expect.poll(() => scale(game)).toBeGreaterThan(2 * fitted);
  });
});

describe('the score sheet', () => {
  it('prints on its own, filled or blank', async () => {
    const game = await open({ state: play(deal(['9-4', '8-6 0-0']), '9-4') });
    await game.button('Score sheet').click();
    const sheet = game.page.frameLocator('iframe');
    const total = () => sheet.locator('.total td').allInnerTexts();
    await expect.poll(total).toEqual(['0', '64']);
    await sheet
      .locator('body')
      .evaluate(() => (window.print = () => (parent.printed = document.title)));
    await game.button('Print').click();
    expect(await game.page.evaluate(() => window.printed)).toBe('Chicken Foot score sheet');
    await game.page.getByLabel('Blank sheet').check();
    await expect.poll(total).toEqual(['', '']);
  });

  it('shows markup in a name as text, as the rest of the page does', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const game = await open({
      state: createGame({ players: ['You', name], rules: presets.threeSpoke }),
    });
    expect(await game.text('[data-seat="1"] b')).toBe(name);
    await game.button('Scores').click();
    expect(await game.page.frameLocator('iframe').locator('thead th').last().innerText()).toBe(
      name,
    );
  });
});

it.each(SCREENS)('has no serious axe finding on a %s', async (_, screen) => {
  const state = play(deal(['9-6 6-4 4-3 8-8', '9-1 4-4 7-7'], { spokes: 2 }), '9-6 9-1 6-4 4-4');
  const game = await open({ state, screen });
  const check = async () => {
    await game.settle();
    expect(await axeFindings(game.page)).toEqual([]);
  };
  await game.held('4-3').click();
  await check();
  for (const name of ['Scores', 'Rules', 'New game']) {
    await game.button(name).click();
    if (name === 'Scores') await game.page.frameLocator('iframe').locator('table').waitFor();
    if (name === 'New game') await game.page.getByText('House rules').click();
    await check();
    await game.button('Close').click();
  }
  if (screen.isMobile) await game.button('Tracker').click();
  await check();
});
