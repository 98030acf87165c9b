// What the app adds to the element and the session, in the course of a round.

import { createGame, openFoot, presets, tracker, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { withApp } from './app-page.js';
import { crowded, crowdedRound, twoEnds } from './element-page.js';
import { areInSight, expectRoomForTable, NARROW, PHONE, SCREENS, SMALL_SCREENS } from './table.js';
import { SMALLEST, stopClock } from './table.js';

const open = withApp();
const lastLaid = async (app) => (await app.state()).round.board.tiles.at(-1);

describe('a hint', () => {
  it('says which end, with its reasons', async () => {
    const app = await open({ state: twoEnds });
    await app.tap(app.button('Hint'));
    const said = /^Hint: play (6-[14]) on the \d of (9-[61]) \(\w.+\)\.$/;
    await expect.poll(() => app.text('.prompt')).toMatch(said);
    const [, tile, on] = (await app.text('.prompt')).match(said);
    await app.tap(app.held(tile));
    const laid = (await app.state()).round.board.tiles[3];
    expect(laid).toMatchObject({ tile, on: `${on}:0` });
  });

  it('mentions the penalty for going out on a double', async () => {
    const rules = { spokes: 2, goOutOnDouble: 'penalty', goOutPenalty: 35 };
    const app = await open({ state: play(deal(['9-4 4-4', '9-1 2-2'], rules), '9-4 9-1') });
    await app.tap(app.button('Hint'));
    await expect.poll(() => app.text('.prompt')).toContain('35 points for going out on a double');
  });
});

describe('the tracker', () => {
  const state = play(deal(['9-6 9-3 7-7', '5-4 2-2'], { top: '3-0' }), '9-6 draw pass');

  it.each(SCREENS)(
    'counts the unseen tiles, and what an opponent lacks, on a %s',
    async (_, screen) => {
      const app = await open({ state, screen });
      if (screen.isMobile) await app.press('Tracker');
      const shown = (selector) => app.page.locator(`.tracker:visible ${selector}`).allInnerTexts();
      expect((await shown('.count')).map(Number)).toEqual(tracker(viewFor(state, 0)).unseen);
      expect(await shown('[data-lacked="true"] b')).toEqual(['9']);
      expect(await shown('.lacks')).toEqual(['Player 2 has no 9']);
    },
  );

  it('gives the seats back while the phone is passed', async () => {
    const app = await open({ state: twoEnds, people: 2, screen: NARROW });
    const reveal = app.page.locator('[part~="reveal"]');
    const isOpen = () => app.page.locator('.tracker[slot]').isVisible();
    await app.press(reveal, 'Tracker', app.held('6-4'));
    await reveal.waitFor();
    expect([await isOpen(), await app.page.locator('.seats').isVisible()]).toEqual([false, true]);
    await app.press(reveal);
    expect(await isOpen()).toBe(true);
  });

  it('says nothing of a seat that has gone out', async () => {
    const app = await open({
      state: play(deal(['8-6', '9-4'], { lead: 1 }), '9-4'),
      before: stopClock,
    });
    expect(await app.page.locator('.lacks, [data-lacked="true"], .lacking b').count()).toBe(0);
  });
});

describe('the computer players', () => {
  const theirTurn = play(twoEnds, '6-4');

  it('wait before they move, and their move is announced', async () => {
    const app = await open({ state: theirTurn, pace: 'Normal', before: stopClock });
    await app.page.clock.runFor(900);
    expect(await app.step()).toBe(theirTurn.step);
    await app.page.clock.runFor(300);
    await expect.poll(app.step).toBe(theirTurn.step + 1);
    const { tile } = await lastLaid(app);
    expect(await app.text('[aria-live] .news')).toContain(`Player 2 plays ${tile}`);
  });

  it('skip the draws after a foot that cannot be finished, and the last round says it was blocked', async () => {
    const hands = ['6-1 2-1 3-1 5-4 1-1 0-0', '6-0 3-2 4-1 5-1 2-2'];
    const start = deal(hands, { set: 6, spokes: 2, rounds: 1 });
    const state = play(start, '6-1 6-0 1-2 2-3 3-1 1-4 4-5 5-1 1-1');
    expect(openFoot(state).canFinish).toBe(false);
    const app = await open({ state, pace: 'Slow' });
    expect(await app.text('.foot')).toContain('cannot be finished');
    await app.press('Skip the draws');
    await expect.poll(() => app.text('.screen h2')).toMatch(/^Blocked\. .* the game\.$/);
    expect((await app.state()).round.boneyard).toEqual([]);
  });
});

describe('undo', () => {
  it('counts each of two quick presses', async () => {
    const app = await open({ state: play(twoEnds, '6-4 4-0'), before: stopClock });
    await app.button('Undo').dblclick();
    expect((await app.state()).step).toBe(0);
  });

  it('says so, until anything else happens', async () => {
    const start = createGame({
      players: 2,
      rules: presets.threeSpoke,
      deals: [{ hands: [['9-1', '9-2'], ['3-3']] }],
    });
    const app = await open({ state: play(start, '9-1'), before: stopClock });
    await app.tap(app.button('Undo'));
    expect(await app.text('.news')).toBe('Taken back.');
    for (const name of ['Menu', 'New game', 'Deal']) await app.tap(app.button(name));
    await expect.poll(() => app.text('.news')).toContain('is the center');
  });
});

describe('the last tile', () => {
  const state = play(deal(['9-6 6-4 8-8', '9-1 4-0 7-7'], { spokes: 2, missedCall: 2 }), '9-6 9-1');
  const handSize = async (app) => (await app.state()).round.hands[0].length;

  it('costs its penalty after three seconds of silence, also through a reload', async () => {
    const app = await open({ state, before: stopClock });
    await app.tap(app.held('6-4'));
    await app.page.reload();
    await app.button('Last tile!').waitFor();
    await app.page.clock.runFor(2900);
    expect(await app.step()).toBe(state.step + 1);
    await app.page.clock.runFor(150);
    await expect.poll(() => handSize(app)).toBe(3);
    expect(await app.text('.news')).toBe('You fail to call the last tile and take 2 tiles.');
  });

  it.each([1, 2])(
    'costs nothing if it was called ahead of a reload, with %i at the device',
    async (people) => {
      const app = await open({ state, people, pace: 'Slow' });
      const showHand = () => people > 1 && app.press(app.page.locator('[part~="reveal"]'));
      await showHand();
      await app.press('Last tile!');
      await app.page.reload();
      await showHand();
      await app.press(app.held('6-4'));
      await expect.poll(() => app.text('.prompt')).toContain('Player 2');
      expect([(await app.saved()).call, await handSize(app)]).toEqual([null, 1]);
    },
  );

  it('costs nothing once it is called, after a reload or in another tab', async () => {
    const app = await open({ state, people: 2, before: stopClock });
    const second = await app.newTab();
    await app.page.clock.runFor(1200);
    await app.tap(app.page.locator('[part~="reveal"]'));
    await app.tap(app.held('6-4'));
    await app.tap(app.button('Last tile!'));
    await app.page.reload();
    for (const tab of [app, second])
      await expect.poll(() => tab.text('.prompt')).toBe('Pass the device to Player 2.');
    await app.page.clock.runFor(10_000);
    expect(await handSize(app)).toBe(1);
  });
});

it('shows two people on one device only their own hands, also after an undo and a reload', async () => {
  const app = await open({ state: twoEnds, people: 2, screen: PHONE });
  const takeDevice = async (name, tiles) => {
    await expect.poll(() => app.text('.prompt')).toBe(`Pass the device to ${name}.`);
    expect(await app.hand()).toEqual([]);
    await app.press(app.page.locator('[part~="reveal"]'));
    expect(await app.hand()).toEqual(tiles);
  };
  await takeDevice('Player 1', ['6-1', '6-4', '8-8']);
  await app.tap(app.held('6-4'));
  await takeDevice('Player 2', ['3-1', '4-0', '4-4', '7-7']);
  await app.page.reload();
  await takeDevice('Player 2', ['3-1', '4-0', '4-4', '7-7']);
  await app.tap(app.button('Undo'));
  await app.waitForGuard();
  await app.tap(app.button('Undo anyway'));
  await takeDevice('Player 1', ['6-1', '6-4', '8-8']);
});

it('calls someone who gave no name "You", in the language of the moment', async () => {
  const app = await open();
  await app.press(/^Play the computer/, 'Deal');
  const ownName = () => app.text('[part~="own"] .name');
  expect(await ownName()).toBe('You');
  await app.press('Menu');
  await app.page.getByRole('radio', { name: 'Español' }).check();
  await expect.poll(ownName).toBe('Tú');
});

it("speaks the browser's Spanish, and remembers another choice, sound and numerals", async () => {
  const app = await open({ state: twoEnds, screen: { locale: 'es-MX' } });
  expect(await app.text('.prompt')).toBe('Te toca. Juega una ficha.');
  await app.button('Pista').click();
  await expect.poll(() => app.text('.prompt')).toMatch(/^Pista: juega .*te quita/);
  await app.press('Menú');
  await app.page.getByRole('radio', { name: 'English' }).check();
  await app.page.getByRole('radio', { name: 'On' }).check();
  await app.press('Close');
  await app.button('Numerals in place of pips').click();
  await app.page.reload();
  expect(await app.text('.round')).toBe('Round 1 of 10 · center 9-9');
  expect(await app.page.locator('chickenfoot-table[sound]').count()).toBe(1);
  expect(await app.held('6-4').textContent()).toBe('64');
});

it.each([...SMALL_SCREENS, ['768 by 1024', { viewport: { width: 768, height: 1024 } }]])(
  'has the hand and every control in sight at %s',
  async (_, screen) => {
    const app = await open({ state: crowded, screen });
    await app.settle();
    const controls = app.page.locator(
      'button[slot="header-actions"], .tool, .boneyard, [part~="fits"], .cf-end',
    );
    expect(new Set(await areInSight(controls))).toEqual(new Set([true]));
    const isCut = (all) => all.some((node) => node.scrollWidth > node.clientWidth);
    expect(await app.page.locator('.tool, html').evaluateAll(isCut)).toBe(false);
  },
);

it.each(SMALLEST)(
  'leaves room for the table at $viewport, in Spanish with 8 players',
  async (screen) => {
    const ownTurns = crowdedRound.filter(
      ({ phase, round }) => phase === 'playing' && round.turn === 0,
    );
    for (const state of [ownTurns[0], ownTurns.at(-1)]) {
      const app = await open({ state, screen: { ...screen, locale: 'es' } });
      await expectRoomForTable(app);
      await app.press('Recuento');
      await expectRoomForTable(app);
      expect(await areInSight(app.button('Menú'))).toEqual([true]);
      const tops = await app.page
        .locator('.tracker[slot] .unseen-tiles li')
        .evaluateAll((all) => all.map((one) => one.offsetTop));
      expect([tops.length, new Set(tops).size]).toEqual([13, 1]);
    }
  },
);

it.each([
  ['phone in dark mode', { ...PHONE, colorScheme: 'dark' }],
  ['desktop', SCREENS[1][1]],
])('has no serious axe finding on a %s', async (_, screen) => {
  const state = play(deal(['9-6 6-4 4-3 8-8', '9-1 4-4 7-7'], { spokes: 2 }), '9-6 9-1 6-4 4-4');
  const app = await open({ state, screen, at: '' });
  await app.expectUsable();
  const steps = [/^Go on/, screen.isMobile ? 'Tracker' : 'Rules', 'Scores', 'Menu', 'New game'];
  for (const name of steps) {
    await app.press(name);
    await app.waitForGuard();
    await app.expectUsable();
  }
});
