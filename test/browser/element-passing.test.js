// Several people at one device. Only a deliberate act of the next person shows a hand.

import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, legalActions } from 'chickenfoot-dominoes';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { crowdedRound, twoEnds, withSession } from './element-page.js';
import { DESKTOP, middleOf, NARROW, SIDEWAYS } from './table.js';

const openSession = withSession();
const open = (state, options) => openSession(state, { people: 2, ...options });
const takeDevice = (table, number) => table.press(`I am Player ${number}: show my tiles`);
const markup = ({ page }) => page.evaluate(() => window.table.shadowRoot.innerHTML);

const mustPass = play(deal(['8-7', '9-1 2-2'], { top: '3-0' }), 'draw');
const drewByChoice = play(deal(['9-1 8-7', '2-2'], { top: '9-0', draw: 'by-choice' }), 'draw');
const twoTiles = play(
  deal(['9-6 6-4 8-8', '9-1 4-0 7-7'], { spokes: 2, missedCall: 2 }),
  '9-6 9-1',
);

it('shows each person only their own hand, also after an undo', async () => {
  const table = await open(twoEnds);
  expect([await table.text('.prompt'), await table.hand()]).toEqual([
    'Pass the device to Player 1.',
    [],
  ]);
  await takeDevice(table, 1);
  expect(await table.hand()).toEqual(['6-1', '6-4', '8-8']);
  await table.press(table.held('6-4'));
  expect(await markup(table)).not.toMatch(/8-8|7-7/);
  await takeDevice(table, 2);
  expect(await table.hand()).toEqual(['3-1', '4-0', '4-4', '7-7']);
  for (const name of ['Undo', 'Undo anyway']) await table.press(name);
  expect([await table.text('.prompt'), await table.hand()]).toEqual([
    'Pass the device to Player 1.',
    [],
  ]);
});

it('hides a shown hand again, and the tile that was drawn with it', async () => {
  const table = await open(mustPass);
  await takeDevice(table, 1);
  expect(await table.text('.news')).toBe('You draw 3-0.');
  await table.press('Hide');
  expect(await markup(table)).not.toMatch(/8-7|3-0/);
  await takeDevice(table, 1);
  expect(await table.hand()).toEqual(['3-0', '8-7']);
});

describe.each([
  ['upright', NARROW],
  ['sideways', SIDEWAYS],
])('on a phone held %s, no hand is shown', (_, screen) => {
  async function tapAgainAndAgain(table, { x, y }) {
    for (const ms of [100, 450, 1000, 3000]) {
      await table.wait(ms);
      await table.page.touchscreen.tap(x, y);
    }
    expect(await table.hand()).toEqual([]);
    expect(await table.text('.prompt')).toBe('Pass the device to Player 2.');
  }

  it('by more taps where Pass was', async () => {
    const table = await open(mustPass, { screen });
    await takeDevice(table, 1);
    const place = await middleOf(table.button('Pass'));
    await table.press('Pass');
    await tapAgainAndAgain(table, place);
  });

  it('by a tap on "Last tile!" that comes too late, and the payer is told why', async () => {
    const table = await open(twoTiles, { screen });
    await takeDevice(table, 1);
    await table.press(table.held('6-4'));
    const place = await middleOf(table.button('Last tile!'));
    await table.wait(3000);
    await tapAgainAndAgain(table, place);
    await takeDevice(table, 2);
    await table.press('Last tile!');
    await table.press(table.held('4-0'));
    await takeDevice(table, 1);
    expect(await table.text('.note')).toBe('You did not call your last tile, so you took 2 tiles.');
  });
});

it('shows no hand at a late tap on any place where a move could be made, at any size and zoom', async () => {
  const random = seedrandom('late taps');
  const between = (least, most) => Math.round(least + random() * (most - least));
  const table = await open(null);
  const { page } = table;
  const late = crowdedRound.filter((one) => legalActions(one).some(({ type }) => type === 'play'));
  for (let trial = 0; trial < 12; trial++) {
    const state = late[between(0, late.length - 2)];
    const size = trial
      ? { width: between(296, 900), height: between(300, 900) }
      : { width: 390, height: 664 };
    await page.setViewportSize(size);
    await table.start(state, { people: 8 });
    await page.evaluate(
      ([seat, zoom]) => {
        window.table.style.cssText = `zoom: ${zoom}; height: ${100 / zoom}dvh`;
        window.session.reveal(seat);
      },
      [state.round.turn, between(6, 10) / 10],
    );
    // The edges of each area count most, so two of its three taps are on them.
    const places = [];
    for (const area of ['.board', '.status', '.hand', '.boneyard']) {
      const { x, y, width, height } = await page.locator(area).boundingBox();
      for (const share of [0, 1, random()]) places.push([x + random() * width, y + share * height]);
    }
    await page.evaluate(() => window.session.act(window.table.view.legalActions[0]));
    await table.wait(between(1200, 9000));
    const reveal = table.page.locator('[part~="reveal"]');
    const { y, height } = await reveal.boundingBox();
    expect(y + height).toBeLessThan(Math.min(...places.map(([, top]) => top)));
    for (const place of places) await page.touchscreen.tap(...place);
    expect([await table.hand(), await reveal.count()]).toEqual([[], 1]);
  }
});

it('shows no hand at a late tap, although the page has moved the button under it', async () => {
  const table = await open(twoEnds);
  await takeDevice(table, 1);
  const place = await middleOf(table.held('6-4'));
  await table.press(table.held('6-4'));
  const button = await middleOf(table.page.locator('[part~="reveal"]'));
  await table.page.evaluate(
    (by) => void (window.table.style.translate = `0 ${by}px`),
    place.y - button.y,
  );
  await sleep(600);
  await table.wait(5000);
  await table.page.touchscreen.tap(place.x, place.y);
  expect(await table.hand()).toEqual([]);
  await table.page.touchscreen.tap(place.x + 80, place.y);
  expect(await table.hand()).toHaveLength(4);
});

it.each(['its own', "the page's"])('ignores %s button at first', async (whose) => {
  const table = await open(twoEnds);
  if (whose !== 'its own') {
    await table.addToSlot('hand-over', 'button', 'I am Player 1: show my tiles');
    await table.page.evaluate(
      () => (window.table.lastChild.onclick = () => window.session.reveal(0)),
    );
  }
  const { x, y } = await middleOf(table.button('I am Player 1: show my tiles'));
  for (const [ms, tiles] of [
    [550, 0],
    [550, 0],
    [150, 3],
  ]) {
    await table.wait(ms);
    await table.page.touchscreen.tap(x, y);
    expect(await table.hand()).toHaveLength(tiles);
  }
});

it('shows no hand at Enter, however often or late, but does at Tab and Enter', async () => {
  const table = await open(mustPass, { screen: DESKTOP });
  await takeDevice(table, 1);
  await table.wait(600);
  for (let presses = 0; presses < 3; presses++) {
    await table.page.keyboard.press('Enter');
    await table.wait(2000);
  }
  expect([await table.step(), await table.hand()]).toEqual([mustPass.step + 1, []]);
  for (const key of ['Tab', 'Enter']) await table.page.keyboard.press(key);
  expect(await table.hand()).toEqual(['2-2', '9-1']);
});

describe('an undo', () => {
  const nextRound = play(deal(['9-4', '8-6']), '9-4 next');

  it.each([
    [
      "another person's play",
      play(twoEnds, '6-4'),
      2,
      /^Take back Player 1's play of 6-4\?\s+Undo/,
    ],
    ['a draw of their own', drewByChoice, 1, /^Take back Player 1's draw\?\s+Tiles have been seen/],
    ["a round's end", nextRound, 2, /play of 9-4\?\s+Go back into a round that has ended/],
  ])('of %s asks first, and names the move', async (_, state, holder, question) => {
    const table = await open(state);
    await takeDevice(table, holder);
    await table.press('Undo');
    expect(await table.text('.screen')).toMatch(question);
    for (const name of ['Cancel', 'Undo']) await table.press(name);
    expect(await table.step()).toBe(state.step);
    await table.press('Undo anyway');
    expect(await table.step()).toBeLessThan(state.step);
  });

  it('of their own play, which showed nothing, does not ask', async () => {
    const table = await open(play(deal(['9-6 9-5 8-8', '9-1'], { playAgain: 'always' }), '9-6'));
    await takeDevice(table, 1);
    await table.press('Undo');
    expect(await table.step()).toBe(0);
  });

  it('does not ask someone who plays alone, who has no button to hide their hand either', async () => {
    const table = await open(nextRound, { people: 1 });
    await table.press('Undo');
    expect([await table.step(), await table.button('Hide').count()]).toEqual([0, 0]);
  });
});

it('keeps the longest name inside the button', async () => {
  const state = createGame({ players: ['W'.repeat(200), 'B'], rules: { firstLead: 'first-seat' } });
  const table = await open(state, { screen: NARROW });
  const { width, height } = await table.page.locator('.hand-over').boundingBox();
  expect([width <= 320, height < 60]).toEqual([true, true]);
});
