// No game gets lost.

import { presets, reduce, saveGame } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { twoEnds } from './element-page.js';
import { SAVE_KEY, withGame } from './game-page.js';
import { stopClock } from './table.js';

const open = withGame();
const storedAs = (state, more) =>
  JSON.stringify({ level: 'Medium', pace: 'Fast', save: saveGame(state), ...more });

async function downloaded({ page, button }, name) {
  const download = page.waitForEvent('download');
  await button(name).click();
  return (await (await (await download).createReadStream()).toArray()).join('');
}

it('comes back after a reload', async () => {
  const game = await open({ state: twoEnds, before: stopClock });
  await game.tap(game.held('6-4'));
  const tiles = () =>
    game.page
      .locator('[data-tile]')
      .evaluateAll((all) => all.map((one) => [one.dataset.tile, one.getAttribute('transform')]));
  const before = await tiles();
  await game.page.reload();
  await game.laid('6-4').waitFor();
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
    const game = await open({ stored });
    expect(await game.text('.notice')).toContain(why);
    expect((await game.state()).rules).toEqual(presets.threeSpoke);
    expect(await downloaded(game, 'Download it')).toBe(stored);
    await game.page.reload();
    await game.button('New game').click();
    expect((await game.text('.kept')).toLowerCase()).toContain(why);
    expect(await downloaded(game, 'Download')).toBe(stored);
  });
});

describe('a game in which a person has moved', () => {
  const tapEach = async (game, ...names) => {
    for (const name of names) await game.tap(game.button(name).first());
  };
  const keptNames = ({ page }) => page.locator('.kept p span').allInnerTexts();
  const NAME = 'Player 1, Player 2 · Round 1 of 10';

  it('is kept aside through any number of deals, and opens again', async () => {
    const game = await open({ state: twoEnds, before: stopClock });
    await tapEach(game, 'New game', 'Deal', 'New game', 'Deal', 'New game');
    expect(await keptNames(game)).toEqual([NAME]);
    await tapEach(game, 'Open');
    expect(await game.state()).toEqual(twoEnds);
    await tapEach(game, 'New game');
    expect(await keptNames(game)).toEqual([]);
  });

  it('does not take the place of another that is kept, and is deleted only by name', async () => {
    const long = storedAs(reduce(play(deal(['9-4', '8-6']), '9-4'), { type: 'next-round' }));
    const storage = { [SAVE_KEY]: storedAs(twoEnds), 'chickenfoot.replaced': long };
    const game = await open({ storage, before: stopClock });
    await tapEach(game, 'New game', 'Deal', 'New game');
    const other = NAME.replace('Round 1', 'Round 2');
    expect(await keptNames(game)).toEqual([NAME, other]);
    await tapEach(game, `Delete: ${NAME}`);
    expect(await game.text('dialog dialog p')).toBe(NAME);
    await game.page.keyboard.press('Escape');
    await tapEach(game, `Delete: ${NAME}`, 'Delete');
    await game.page.reload();
    await tapEach(game, 'New game');
    expect(await keptNames(game)).toEqual([other]);
  });

  it('is named before a deal loses it, when storage has no room for it', async () => {
    const refuseNewKeys = () => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (this.getItem(key) === null) throw new DOMException('Full', 'QuotaExceededError');
        setItem.call(this, key, text);
      };
    };
    const before = (page) => stopClock(page).then(() => page.addInitScript(refuseNewKeys));
    const game = await open({ state: twoEnds, before });
    await tapEach(game, 'New game', 'Deal');
    await game.page.getByText(`no room to keep it aside: ${NAME}`).waitFor();
    await tapEach(game, 'Cancel');
    expect(await game.state()).toEqual(twoEnds);
    await tapEach(game, 'Deal', 'Lose it');
    expect((await game.state()).step).toBe(0);
  });
});

it('never deals over a game that will not open and that it cannot keep aside', async () => {
  const stored = storedAs(twoEnds, { version: 99 });
  const refuseToKeep = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes('damaged')) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  };
  const game = await open({ stored, before: (page) => page.addInitScript(refuseToKeep) });
  for (const name of ['New game', 'Deal']) await game.tap(game.button(name));
  expect(await game.saved()).toEqual(JSON.parse(stored));
  expect(await downloaded(game, 'Download it')).toBe(stored);
});

it('goes on with storage full, and says so', async () => {
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const game = await open({ state: twoEnds, before: (page) => page.addInitScript(fill) });
  await game.held('6-4').click();
  await expect.poll(game.step).toBeGreaterThan(twoEnds.step + 1);
  expect(await game.text('.notice')).toContain('not saving');
});

describe('with two tabs', () => {
  const theirTurn = play(twoEnds, '6-4');
  const deafen = (page) =>
    page.addInitScript(() =>
      addEventListener('storage', (event) => event.stopImmediatePropagation()),
    );

  it('each follows the other, and one takes over when the other is closed', async () => {
    const first = await open({ state: twoEnds, pace: 'Slow' });
    const second = await first.secondTab();
    await first.held('6-4').click();
    await first.page.close();
    await second.laid('6-4').waitFor();
    await expect.poll(second.step, { timeout: 20_000 }).toBeGreaterThan(theirTurn.step);
  });

  it("a computer's move does not write over an undo of which its tab has not yet heard", async () => {
    const first = await open({
      state: theirTurn,
      before: (page) => stopClock(page).then(() => deafen(page)),
    });
    const second = await first.secondTab();
    await second.button('Undo').click();
    await expect.poll(async () => (await first.state()).step).toBe(twoEnds.step);
    await first.page.clock.runFor(1000);
    await expect.poll(first.step).toBe(twoEnds.step);
    expect(await second.state()).toEqual(twoEnds);
  });

  it("a newer release's game is kept aside once, just before this tab writes over it", async () => {
    const first = await open({ state: twoEnds, before: stopClock });
    const second = await first.secondTab(deafen);
    const newer = [1, 2, 3].map((revision) => storedAs(theirTurn, { version: 99, revision }));
    for (const text of newer) {
      await second.page.evaluate(([key, one]) => localStorage.setItem(key, one), [SAVE_KEY, text]);
    }
    await expect.poll(first.saved).toMatchObject({ version: 99, revision: 3 });
    await first.tap(first.held('6-4'));
    const { [SAVE_KEY]: current, ...aside } = await first.page.evaluate(() => ({
      ...localStorage,
    }));
    expect([JSON.parse(current).version, Object.values(aside)]).toEqual([2, [newer[2]]]);
  });

  it("a computer's move that crosses a deal is put right", async () => {
    const first = await open({ state: theirTurn, before: stopClock });
    const second = await first.secondTab(deafen);
    for (const name of ['New game', 'Deal']) await first.tap(first.button(name));
    const dealt = await first.saved();
    const late = storedAs(play(theirTurn, '4-0'), { revision: 0 });
    await second.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, late]);
    await expect.poll(second.saved).toEqual(dealt);
    expect(await first.step()).toBe(0);
  });
});
