// The element and the app in Firefox and WebKit. test/browser tests them in depth, in Chromium.

import { createGame, legalActions, loadGame, saveGame, viewFor } from '../../../dist/index.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serve } from '../../browser/support.js';
import { deal } from '../../helpers.js';
import { BROWSERS } from './drivers.js';
import { playerOf } from './player.js';

const SAVE_KEY = 'chickenfoot.game';
const FITS = '[part~="fits"]';
const DUE = '.boneyard[data-due], [part~="pass"]:not([hidden])';
const ROUND_END = '[part~="round-end-screen"]';

let app, checkout;
beforeAll(async () => {
  [app, checkout] = await Promise.all([serve('dist/app'), serve('.')]);
});
afterAll(() => Promise.all([app?.close(), checkout?.close()]));

/** Each takes one turn. `play` is the first legal play, if there is one. */
const WAYS = {
  async tap(player, play) {
    await player.tap(play ? `.row [value="${play.tile}"]` : DUE);
    if (await player.has('.cf-lit')) await player.tap('.cf-lit');
  },
  async drag(player, play) {
    if (play) await player.drag(`.row [value="${play.tile}"]`, `[data-end="${play.end}"]`);
    else await player.tap(DUE);
  },
  async keyboard(player) {
    for (let tabs = 0; !(await player.has(`:is(${FITS}, ${DUE}):focus`)); tabs++) {
      expect(tabs).toBeLessThan(30);
      await player.press('TAB');
    }
    await player.press('ENTER');
    if (await player.has('.cf-lit')) await player.press('ENTER');
  },
};

describe.each(Object.keys(BROWSERS))('in %s', (name) => {
  let browser, driver, player;
  beforeAll(async () => {
    browser = await BROWSERS[name]();
    driver = browser.driver;
    player = playerOf(driver);
  });
  afterAll(() => browser?.stop());

  const storedState = async () => {
    const text = await driver.executeScript((key) => localStorage.getItem(key), SAVE_KEY);
    return loadGame(JSON.parse(text).save);
  };

  it.each(Object.keys(WAYS))('the app plays a round by %s', async (way) => {
    const save = saveGame(
      createGame({ players: 2, rules: { set: 6, handSize: 6, rounds: 2 }, seed: 2 }),
    );
    await driver.get(`${app.url}#game`);
    // The page that is open would store its own game over this one, so a new one is loaded at once.
    await driver.executeScript(
      (key, text) => addEventListener('pagehide', () => localStorage.setItem(key, text)),
      SAVE_KEY,
      JSON.stringify({ level: 'Medium', pace: 'Fast', save }),
    );
    await driver.navigate().refresh();

    for (;;) {
      await player.waitFor(`${FITS}, ${DUE}, ${ROUND_END}`);
      if (await player.has(ROUND_END)) break;
      await player.settle();
      const before = await storedState();
      await WAYS[way](
        player,
        legalActions(before).find(({ type }) => type === 'play'),
      );
      await player.waitFor(`[data-step]:not([data-step="${before.step}"])`);
    }
    const { phase, round, rules } = await storedState();
    expect([phase, rules.set]).toEqual(['round-over', 6]);
    expect(round.board.tiles.filter(({ seat }) => seat === 0).length).toBeGreaterThan(3);
    expect(await player.ask('.frame', (frame) => frame.querySelectorAll('.cf-tile').length)).toBe(
      round.board.tiles.length,
    );
  });

  it.each(['transform: scale(.5)', 'zoom: .5'])(
    'the element takes a drop under %s',
    async (style) => {
      await driver.get(`${checkout.url}test/browser/element.html`);
      await driver.wait(() => driver.executeScript('return Boolean(window.actions)'), 30_000);
      const view = viewFor(deal(['9-6 8-8', '9-1']), 0);
      await driver.executeScript(
        (json) => void (window.table.view = JSON.parse(json)),
        JSON.stringify(view),
      );
      await player.settle();
      const places = [
        await player.middleOf('[value="9-6"]'),
        await player.middleOf('[data-end="9-9:1"]'),
      ];
      await driver.executeScript((text) => {
        const { style, offsetWidth, offsetHeight } = document.querySelector('main');
        style.cssText = `width: ${offsetWidth}px; transform-origin: 0 0; ${text}`;
        window.table.style.height = `${offsetHeight}px`;
      }, style);
      await player.settle();
      await player.dragBetween(
        ...places.map(({ x, y }) => ({ x: Math.round(x / 2), y: Math.round(y / 2) })),
      );
      await expect
        .poll(() => driver.executeScript('return window.actions'))
        .toMatchObject([{ tile: '9-6', end: '9-9:1' }]);
    },
  );

  it('the score keeper opens what it stored, and shows the totals', async () => {
    const { betweenRounds } = (await import('../../fixtures/0.2.0/score-keeper.json')).default;
    await driver.get(`${app.url}score-keeper/`);
    await driver.executeScript((items) => void Object.assign(localStorage, items), betweenRounds);
    await driver.navigate().refresh();
    await expect.poll(() => player.text('table')).toMatch(/Cy\D*17.*Ana\D*50.*Bo\D*60/s);
  });
});
