// What the browser game adds to the element and the session, in the course of a round.

import { createGame, openFoot, presets, tracker, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { crowded, twoEnds } from './element-page.js';
import { withGame } from './game-page.js';
import { axeFindings } from './support.js';
import { areInSight, NARROW, PHONE, SCREENS, SIDEWAYS, SMALL_SCREENS, stopClock } from './table.js';

const open = withGame();
const lastLaid = async (game) => (await game.state()).round.board.tiles.at(-1);

describe('a hint', () => {
  it('says which end, with its reasons', async () => {
    const game = await open({ state: twoEnds });
    await game.tap(game.button('Hint'));
    const said = /^Hint: play (6-[14]) on the \d of (9-[61]) \(\w.+\)\.$/;
    await expect.poll(() => game.text('.prompt')).toMatch(said);
    const [, tile, on] = (await game.text('.prompt')).match(said);
    await game.tap(game.held(tile));
    const laid = (await game.state()).round.board.tiles[3];
    expect(laid).toMatchObject({ tile, on: `${on}:0` });
  });

  it('mentions the penalty for going out on a double', async () => {
    const rules = { spokes: 2, goOutOnDouble: 'penalty', goOutPenalty: 35 };
    const game = await open({ state: play(deal(['9-4 4-4', '9-1 2-2'], rules), '9-4 9-1') });
    await game.tap(game.button('Hint'));
    await expect.poll(() => game.text('.prompt')).toContain('35 points for going out on a double');
  });
});

describe('the tracker', () => {
  const state = play(deal(['9-6 9-3 7-7', '5-4 2-2'], { top: '3-0' }), '9-6 draw pass');

  it.each(SCREENS)(
    'counts the unseen tiles, and what an opponent lacks, on a %s',
    async (_, screen) => {
      const game = await open({ state, screen });
      expect(await game.text('.lacks')).toBe('no 9');
      for (const name of screen.isMobile ? ['Tracker', 'More'] : []) await game.press(name);
      const counts = await game.page.locator('.unseen-tiles .count').allInnerTexts();
      expect(counts.map(Number)).toEqual(tracker(viewFor(state, 0)).unseen);
      expect(await game.page.locator('[data-lacked="true"] b').allInnerTexts()).toEqual(['9']);
      expect(await game.text('.lacking')).toMatch(/Player 2 lacks\s+9/);
    },
  );

  it.each([
    ['upright', NARROW],
    ['sideways', SIDEWAYS],
  ])('leaves the ends in reach %s, and has a button that closes it', async (_, screen) => {
    const game = await open({ state: twoEnds, screen });
    await game.tap(game.button('Tracker'));
    await game.tap(game.held('6-1'));
    await game.settle();
    expect(await areInSight(game.page.locator('.cf-lit'))).toEqual([true, true]);
    await game.tap(game.button('Close the tracker'));
    expect(await game.page.locator('.panel').isVisible()).toBe(false);
  });

  it.each([
    [12, [13]],
    [18, [10, 9]],
  ])('has even rows for a double-%i set at 320 px', async (set, lengths) => {
    const game = await open({ state: createGame({ players: 2, rules: { set } }), screen: NARROW });
    await game.tap(game.button('Tracker'));
    const tops = await game.page
      .locator('.unseen-tiles li')
      .evaluateAll((all) => all.map((one) => one.offsetTop));
    expect([...new Set(tops)].map((top) => tops.filter((one) => one === top).length)).toEqual(
      lengths,
    );
  });

  it('says nothing of a seat that has gone out', async () => {
    const game = await open({
      state: play(deal(['8-6', '9-4'], { lead: 1 }), '9-4'),
      before: stopClock,
    });
    expect(await game.page.locator('.lacks, [data-lacked="true"], .lacking b').count()).toBe(0);
  });
});

describe('the computer players', () => {
  const theirTurn = play(twoEnds, '6-4');

  it('wait before they move, and their move is announced', async () => {
    const game = await open({ state: theirTurn, pace: 'Normal', before: stopClock });
    await game.page.clock.runFor(900);
    expect(await game.step()).toBe(theirTurn.step);
    await game.page.clock.runFor(300);
    await expect.poll(game.step).toBe(theirTurn.step + 1);
    const { tile } = await lastLaid(game);
    expect(await game.text('[aria-live] .news')).toContain(`Player 2 plays ${tile}`);
  });

  it('skip the draws after a foot that cannot be finished, and the last round says it was blocked', async () => {
    const hands = ['6-1 2-1 3-1 5-4 1-1 0-0', '6-0 3-2 4-1 5-1 2-2'];
    const start = deal(hands, { set: 6, spokes: 2, rounds: 1 });
    const state = play(start, '6-1 6-0 1-2 2-3 3-1 1-4 4-5 5-1 1-1');
    expect(openFoot(state).canFinish).toBe(false);
    const game = await open({ state, pace: 'Slow' });
    expect(await game.text('.foot')).toContain('cannot be finished');
    await game.press('Skip the draws');
    await expect.poll(() => game.text('.screen h2')).toMatch(/^Blocked\. .* the game\.$/);
    expect((await game.state()).round.boneyard).toEqual([]);
  });
});

describe('undo', () => {
  it('counts each of two quick presses', async () => {
    const game = await open({ state: play(twoEnds, '6-4 4-0'), before: stopClock });
    await game.button('Undo').dblclick();
    expect((await game.state()).step).toBe(0);
  });

  it('says so, until anything else happens', async () => {
    const start = createGame({
      players: 2,
      rules: presets.threeSpoke,
      deals: [{ hands: [['9-1', '9-2'], ['3-3']] }],
    });
    const game = await open({ state: play(start, '9-1'), before: stopClock });
    await game.tap(game.button('Undo'));
    expect(await game.text('.news')).toBe('Taken back.');
    await game.tap(game.button('New game'));
    await game.tap(game.button('Deal'));
    expect(await game.text('.news')).toContain('is the center');
  });
});

describe('the last tile', () => {
  const state = play(deal(['9-6 6-4 8-8', '9-1 4-0 7-7'], { spokes: 2, missedCall: 2 }), '9-6 9-1');
  const handSize = async (game) => (await game.state()).round.hands[0].length;

  it('costs its penalty after three seconds of silence, also through a reload', async () => {
    const game = await open({ state, before: stopClock });
    await game.tap(game.held('6-4'));
    await game.page.reload();
    await game.button('Last tile!').waitFor();
    await game.page.clock.runFor(2900);
    expect(await game.step()).toBe(state.step + 1);
    await game.page.clock.runFor(150);
    await expect.poll(() => handSize(game)).toBe(3);
    expect(await game.text('.news')).toBe('You fail to call the last tile and take 2 tiles.');
  });

  it('costs nothing once it is called, after a reload or in another tab', async () => {
    const game = await open({ state, people: 2, before: stopClock });
    const second = await game.secondTab();
    await game.page.clock.runFor(1200);
    await game.tap(game.page.locator('[part~="reveal"]'));
    await game.tap(game.held('6-4'));
    await game.tap(game.button('Last tile!'));
    await game.page.reload();
    for (const tab of [game, second])
      await expect.poll(() => tab.text('.prompt')).toBe('Pass the device to Player 2.');
    await game.page.clock.runFor(10_000);
    expect(await handSize(game)).toBe(1);
  });
});

it('shows two people on one device only their own hands, also after an undo and a reload', async () => {
  const game = await open({ state: twoEnds, people: 2, screen: PHONE });
  const hand = () =>
    game.page.locator('.row button').evaluateAll((all) => all.map((one) => one.value));
  const takeDevice = async (name, tiles) => {
    await expect.poll(() => game.text('.prompt')).toBe(`Pass the device to ${name}.`);
    expect(await hand()).toEqual([]);
    await game.press(game.page.locator('[part~="reveal"]'));
    expect((await hand()).sort()).toEqual(tiles);
  };
  await takeDevice('Player 1', ['6-1', '6-4', '8-8']);
  await game.tap(game.held('6-4'));
  await takeDevice('Player 2', ['3-1', '4-0', '4-4', '7-7']);
  await game.page.reload();
  await takeDevice('Player 2', ['3-1', '4-0', '4-4', '7-7']);
  await game.tap(game.button('Undo'));
  await game.waitForGuard();
  await game.tap(game.button('Undo anyway'));
  await takeDevice('Player 1', ['6-1', '6-4', '8-8']);
});

it('calls someone who gave no name "You", in the language of the moment', async () => {
  const game = await open();
  const ownName = () => game.text('[part~="own"] .name');
  expect(await ownName()).toBe('You');
  await game.press('Settings');
  await game.page.getByRole('radio', { name: 'Español' }).check();
  await expect.poll(ownName).toBe('Tú');
});

it("speaks the browser's Spanish, and remembers another choice, sound and numerals", async () => {
  const game = await open({ state: twoEnds, screen: { locale: 'es-MX' } });
  expect(await game.text('.prompt')).toBe('Te toca. Juega una ficha.');
  await game.button('Pista').click();
  await expect.poll(() => game.text('.prompt')).toMatch(/^Pista: juega .*te quita/);
  await game.press('Ajustes');
  await game.page.getByRole('radio', { name: 'English' }).check();
  await game.page.getByRole('radio', { name: 'On' }).check();
  await game.press('Back to the game');
  await game.button('Numerals in place of pips').click();
  await game.page.reload();
  expect(await game.text('.round')).toBe('Round 1 of 10 · center 9-9');
  expect(await game.page.locator('chickenfoot-table[sound]').count()).toBe(1);
  expect(await game.held('6-4').textContent()).toBe('64');
});

it.each([...SMALL_SCREENS, ['768 by 1024', { viewport: { width: 768, height: 1024 } }]])(
  'has the hand and every control in sight at %s, with nothing that it lacks cut off',
  async (_, screen) => {
    const game = await open({ state: crowded, screen });
    await game.settle();
    const controls = game.page.locator('nav button, .tool, .boneyard, [part~="fits"], .cf-end');
    expect(new Set(await areInSight(controls))).toEqual(new Set([true]));
    const isCut = (all) => all.some((node) => node.scrollWidth > node.clientWidth);
    expect(await game.page.locator('.lacks, .tool, html').evaluateAll(isCut)).toBe(false);
  },
);

it.each(SCREENS)('has no serious axe finding on a %s', async (_, screen) => {
  const state = play(deal(['9-6 6-4 4-3 8-8', '9-1 4-4 7-7'], { spokes: 2 }), '9-6 9-1 6-4 4-4');
  const game = await open({ state, screen });
  const check = async () => {
    await game.settle();
    expect(await axeFindings(game.page)).toEqual([]);
  };
  await game.tap(game.held('4-3'));
  await check();
  for (const name of ['Scores', 'Rules', 'Settings', 'New game']) {
    await game.press(name);
    await check();
    await game.press('Close');
  }
  if (screen.isMobile) await game.tap(game.button('Tracker'));
  await check();
});
