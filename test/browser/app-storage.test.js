// No game gets lost.

import { reduce } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { deafen, refuseKeys, SAVE_KEY, storedAs, withApp } from './app-page.js';
import { twoEnds } from './element-page.js';
import { stopClock } from './table.js';

const open = withApp();
const COMPUTER = /^Play the computer/;

it('comes back after a reload', async () => {
  const app = await open({ state: twoEnds, before: stopClock });
  await app.tap(app.held('6-4'));
  const tiles = () =>
    app.page
      .locator('[data-tile]')
      .evaluateAll((all) => all.map((one) => [one.dataset.tile, one.getAttribute('transform')]));
  const before = await tiles();
  await app.page.reload();
  await app.laid('6-4').waitFor();
  expect(await tiles()).toEqual(before);
});

describe('a game that will not open is kept aside, within reach after a reload', () => {
  const whole = storedAs(twoEnds);
  it.each([
    ['cut short', whole.slice(0, 200), 'damaged'],
    ['edited', whole.replace('9-1', '9-6'), 'damaged'],
    ['of another kind', 'null', 'damaged'],
    ['saved by a newer library', whole.replace(/version\\":\d+/, 'version\\":99'), 'newer version'],
    ['stored by a newer page', storedAs(twoEnds, { version: 99 }), 'newer version'],
  ])('if it is %s', async (_, stored, why) => {
    const app = await open({ storage: { [SAVE_KEY]: stored } });
    expect(await app.text('.notice')).toContain(why);
    expect((await app.downloaded('Download')).text).toBe(stored);
    await app.page.reload();
    await app.press('Past games');
    expect((await app.text('.item')).toLowerCase()).toContain(why);
    expect((await app.downloaded('Download')).text).toBe(stored);
  });
});

describe('a game in which a person has moved', () => {
  const keptNames = ({ page }) => page.locator('.item small').allInnerTexts();
  const NAME = 'Player 1, Player 2 · Round 1 of 10';

  it('is kept aside through any number of deals, and opens again', async () => {
    const app = await open({ state: twoEnds, pace: 'Slow' });
    await app.press('Menu', 'New game', 'Deal', 'Menu', 'New game', 'Deal');
    await app.press('Menu', 'Home', 'Past games');
    await expect.poll(() => keptNames(app)).toEqual([NAME]);
    await app.press('Open');
    expect(await app.state()).toEqual(twoEnds);
    await app.press('Menu', 'Home', 'Past games');
    await app.reads('Each game that you finish');
  });

  it('does not take the place of another that is kept, and is deleted only after a question', async () => {
    const long = storedAs(reduce(play(deal(['9-4', '8-6']), '9-4'), { type: 'next-round' }));
    const app = await open({ state: twoEnds, at: '', storage: { 'chickenfoot.replaced': long } });
    await app.press(COMPUTER, 'Deal', 'Menu', 'Home', 'Past games');
    const other = NAME.replace('Round 1', 'Round 2');
    await expect.poll(() => keptNames(app)).toEqual([NAME, other]);
    await app.press(app.button('Delete').first(), 'Cancel');
    expect(await keptNames(app)).toHaveLength(2);
    await app.press(app.button('Delete').first(), app.page.locator('dialog').getByText(/^Delete$/));
    await app.page.reload();
    await expect.poll(() => keptNames(app)).toEqual([other]);
  });

  it('is lost to a deal only after a question, when storage has no room for it', async () => {
    const app = await open({ state: twoEnds, at: '', before: refuseKeys(/replaced/) });
    await app.press(COMPUTER, 'Deal');
    await app.reads('no room to keep it');
    await app.press('Cancel');
    expect(await app.state()).toEqual(twoEnds);
    await app.press(COMPUTER, 'Deal', 'Lose it');
    await app.page.locator('.frame').waitFor();
    expect((await app.state()).seed).not.toBe(twoEnds.seed);
  });
});

it('never deals over a game that will not open and that it cannot keep aside', async () => {
  const stored = storedAs(twoEnds, { version: 99 });
  const app = await open({ storage: { [SAVE_KEY]: stored }, before: refuseKeys(/damaged/) });
  await app.press(COMPUTER, 'Deal');
  await app.page.locator('.frame').waitFor();
  expect(await app.saved()).toEqual(JSON.parse(stored));
  expect((await app.downloaded('Download')).text).toBe(stored);
});

it('goes on with storage full, and says so', async () => {
  const app = await open({ state: twoEnds, before: refuseKeys(/./) });
  await app.held('6-4').click();
  await expect.poll(app.step).toBeGreaterThan(twoEnds.step + 1);
  expect(await app.text('.notice')).toContain('not saving');
});

describe('with two tabs', () => {
  const theirTurn = play(twoEnds, '6-4');
  const asleep = (page) => stopClock(page).then(() => deafen(page));
  const put = ({ page }, text) =>
    page.evaluate(([key, one]) => localStorage.setItem(key, one), [SAVE_KEY, text]);

  /** A tab that has slept through a move in another. */
  async function tabLeftBehind() {
    const first = await open({ state: twoEnds, before: asleep });
    const second = await first.newTab();
    await second.held('6-4').click();
    await expect.poll(first.state).toEqual(theirTurn);
    return first;
  }

  it('each follows the other, and one takes over when the other is closed', async () => {
    const first = await open({ state: twoEnds, pace: 'Slow' });
    const second = await first.newTab();
    await first.held('6-4').click();
    await first.page.close();
    await second.laid('6-4').waitFor();
    await expect.poll(second.step).toBeGreaterThan(theirTurn.step);
  });

  it('one that comes back from the back-forward cache takes up the newer moves', async () => {
    const first = await tabLeftBehind();
    expect(await first.step()).toBe(twoEnds.step);
    await first.page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    );
    await expect.poll(first.step).toBe(theirTurn.step);
  });

  it('a move in one that is out of date does not write over newer ones', async () => {
    const first = await tabLeftBehind();
    await first.tap(first.held('6-1'));
    await first.tap(first.page.locator('.cf-lit').first());
    await first.laid('6-4').waitFor();
    expect(await first.state()).toEqual(theirTurn);
  });

  it("a computer's move does not write over an undo of which its tab has not yet heard", async () => {
    const first = await open({ state: theirTurn, before: asleep });
    const second = await first.newTab();
    await second.button('Undo').click();
    await expect.poll(async () => (await first.state()).step).toBe(twoEnds.step);
    await first.page.clock.runFor(1000);
    await expect.poll(first.step).toBe(twoEnds.step);
    expect(await second.state()).toEqual(twoEnds);
  });

  it("a newer release's game is kept aside once, just before this tab writes over it", async () => {
    const first = await open({ state: twoEnds, before: stopClock });
    const second = await first.newTab(deafen);
    const newer = [1, 2, 3].map((revision) => storedAs(theirTurn, { version: 99, revision }));
    for (const text of newer) await put(second, text);
    await expect.poll(first.saved).toMatchObject({ version: 99, revision: 3 });
    await first.tap(first.held('6-4'));
    const { [SAVE_KEY]: current, ...aside } = await first.storage();
    expect([JSON.parse(current).version, Object.values(aside)]).toEqual([3, [newer[2]]]);
  });

  it("a computer's move that crosses a deal is put right", async () => {
    const first = await open({ state: theirTurn, before: stopClock });
    const second = await first.newTab(deafen);
    for (const name of ['Menu', 'New game', 'Deal']) await first.tap(first.button(name));
    const dealt = await first.saved();
    await put(second, storedAs(play(theirTurn, '4-0'), { revision: 0 }));
    await expect.poll(second.saved).toEqual(dealt);
    expect(await first.step()).toBe(0);
  });
});
