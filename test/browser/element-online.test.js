// What the element shows of an online table, from a seat that the test makes up.

import { viewFor } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { withSession } from './element-page.js';
import { axeFindings } from './support.js';
import { areInSight, NARROW } from './table.js';

const openSession = withSession();

const playing = deal(['9-4', '8-6', '3-2', '1-1']);
const roundOver = play(playing, '9-4');
const person = {
  isHere: true,
  skill: null,
  isOwner: false,
  hasStandIn: false,
  isFree: false,
  isReady: false,
};
const playersWith = (...changes) =>
  playing.names.map((name, seat) => ({ ...person, name, ...changes[seat] }));

/** `change` gives the table another snapshot. What it is asked to do is in `window.acts`. */
async function open(first) {
  const table = await openSession(null, { screen: NARROW });
  const base = { view: null, waitingFor: null, error: null, hints: null, isHinting: false };
  await table.page.evaluate(
    (snapshot) => {
      let tell;
      window.acts = [];
      window.change = (changes) => tell((snapshot = { ...snapshot, ...changes }));
      window.table.session = {
        getSnapshot: () => snapshot,
        subscribe(listener) {
          (tell = listener)(snapshot);
          return () => {};
        },
        act: (action) => window.acts.push(action) > 0,
        hint: async () => [],
      };
    },
    { ...base, connection: 'open', players: playersWith(), ...first },
  );
  return {
    ...table,
    change: (changes) => table.page.evaluate((given) => window.change(given), changes),
  };
}

it('says that it is connecting, and then that the game has not started', async () => {
  const table = await open({ connection: 'connecting' });
  expect(await table.text('.before-start')).toBe('Connecting…');
  await table.change({ connection: 'open' });
  expect(await table.text('.before-start')).toBe('The game has not started yet.');
  await table.change({ view: viewFor(playing, 0) });
  expect([await table.hand(), await table.button('Undo').count()]).toEqual([['9-4'], 0]);
});

it('shows who is away, who has a stand-in, and which seat is free', async () => {
  const away = { isHere: false };
  const players = playersWith(
    {},
    away,
    { ...away, hasStandIn: true },
    { ...away, hasStandIn: true, isFree: true },
  );
  const table = await open({ view: viewFor(playing, 0), players, connection: 'lost' });
  expect(await table.page.locator('.presence').allInnerTexts()).toEqual([
    'Away',
    'Stand-in',
    'Free seat',
  ]);
  await table.page.clock.resume();
  expect(await axeFindings(table.page)).toEqual([]);
});

it('counts the turn clock down', async () => {
  const table = await open({ view: viewFor(playing, 1) });
  await table.change({ deadline: (await table.page.evaluate(() => Date.now())) + 30_000 });
  await table.wait(4000);
  expect(await table.page.getByRole('timer', { name: '26 seconds left' }).innerText()).toBe('26');
  await table.change({ deadline: null });
  expect(await table.page.getByRole('timer').count()).toBe(0);
});

it("shows a lost connection, also at a round's end, until it is back", async () => {
  const table = await open({ view: viewFor(roundOver, 0), connection: 'lost' });
  expect(await areInSight(table.page.getByText('The connection is lost'))).toEqual([true]);
  await table.change({ connection: 'open' });
  expect(await table.text('.connection')).toBe('');
});

it('has "I am ready" at a round\'s end, and then says whom it waits for', async () => {
  const table = await open({ view: viewFor(roundOver, 0), waitingFor: { type: 'next-round' } });
  await table.press('I am ready');
  expect(await table.page.evaluate(() => window.acts)).toEqual([{ type: 'next-round', step: 1 }]);
  await table.change({
    players: playersWith({ isReady: true }, {}, { isHere: false }, { skill: 50 }),
  });
  expect(await table.text('.screen-notes')).toBe('Waiting for Player 2.');
  expect(await table.button('I am ready').count()).toBe(0);
});

it('gives a watcher no hand and nothing to press', async () => {
  const table = await open({ view: viewFor(playing, null) });
  expect(await table.text('.tools')).toBe('You are watching.');
  expect(await table.page.locator('.hand').isVisible()).toBe(false);
  await table.change({ view: viewFor(roundOver, null) });
  await table.wait(900);
  expect(await table.page.getByRole('dialog').getByRole('button').allInnerTexts()).toEqual([
    'Close',
  ]);
});
