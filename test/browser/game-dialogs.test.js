// The browser game's form for a new game, and its scores.

import { createGame, presets } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut } from '../helpers.js';
import { twoEnds } from './element-page.js';
import { withGame } from './game-page.js';
import { middleOf, PHONE, SMALL_SCREENS, stopClock } from './table.js';

const open = withGame();

async function openForm(options) {
  const game = await open({ before: stopClock, ...options });
  const { page } = game;
  await game.button('New game').click();
  await page.getByText('House rules').click();
  const choose = (name) =>
    page.getByRole('radio', { name: new RegExp(`^${name}\\b`) }).press('Space');
  return { ...game, choose, field: (label) => page.getByLabel(label, { exact: true }) };
}

describe('a new game', () => {
  it('opens on threeSpoke, with your turn to take', async () => {
    const game = await open();
    const { rules, names, step } = await game.state();
    expect([rules, names.length, step]).toEqual([presets.threeSpoke, 4, 0]);
    expect(await game.page.locator('.row button').count()).toBe(10);
    expect(await game.text('.prompt')).toMatch(/^(Your turn|Nothing fits)/);
  });

  it('takes a preset, a length and house rules, and seats more where the set allows', async () => {
    const { choose, field, ...game } = await openForm();
    for (const name of ['Easy', 'Short', '6 spokes']) await choose(name);
    await field('Set').fill('12');
    await field('Going out on a double').selectOption('penalty');
    await field('Penalty').fill('30');
    await field('After a draw').selectOption('may-keep');
    await choose('11');
    await game.button('Deal').click();
    const { rules, names } = await game.state();
    const changes = {
      set: 12,
      rounds: 7,
      goOutOnDouble: 'penalty',
      goOutPenalty: 30,
      drawnTile: 'may-keep',
    };
    expect([rules, names.length]).toEqual([{ ...presets.sixSpoke, ...changes }, 12]);
    expect((await game.saved()).level).toBe('Easy');
  });

  it('takes named people, and a skill', async () => {
    const { field, ...game } = await openForm();
    await game.button('Add a person').click();
    await field('Name of person 1').fill(' Abuela ');
    await game.page.getByRole('slider').fill('65');
    await game.button('Deal').click();
    expect((await game.state()).names).toEqual(['Abuela', 'Player 2', 'Bantam', 'Leghorn']);
    expect(await game.saved()).toMatchObject({ people: 2, level: 65 });
    expect(await game.text('.round')).toContain('Skill 65');
  });

  it('reads 9,8,7 as three centers, and is not held up by a field that is hidden', async () => {
    const { field, ...game } = await openForm();
    await field('Rounds').fill('9,8,7');
    await field('Going out on a double').selectOption('penalty');
    await field('Penalty').fill('');
    await field('Going out on a double').selectOption('allowed');
    await game.button('Deal').click();
    expect((await game.state()).rules.rounds).toEqual([9, 8, 7]);
  });

  it.each([
    ['Hand size', '20', 'Deal 13 each, or use at least a double-12 set.'],
    ['Spokes', '9', 'Spokes: use a whole number, from 2 to 6.'],
    ['Toes', '', 'Toes: use a whole number'],
    ['Target score', '100-', 'Target score: use a whole number'],
    ['Double blank', '9,8,7', 'Double blank: use a whole number'],
    ['Rounds', '9, 11', 'Rounds: use a whole number, from 0 to 9.'],
  ])('will not deal with %s at "%s", and says why', async (label, value, message) => {
    const { field, ...game } = await openForm();
    const before = await game.saved();
    await field(label).fill(value);
    expect(await game.text('.error')).toContain(message);
    await game.button('Deal').click({ force: true });
    expect(await game.saved()).toEqual(before);
  });

  it('is not dealt by an Enter that is held down, and warns of the game in progress', async () => {
    const game = await open({ state: twoEnds });
    await game.button('New game').focus();
    for (let repeat = 0; repeat < 5; repeat++) await game.page.keyboard.down('Enter');
    expect(await game.text('.warning')).toContain('ends the game in progress');
    expect(await game.state()).toEqual(twoEnds);
  });

  it("keeps the family's rules through a double tap on Play again", async () => {
    const state = play(deal(['9-4', '8-6'], { rounds: 1, toes: 2, doubleBlank: 25 }), '9-4');
    const game = await open({ state, screen: PHONE });
    const { x, y } = await middleOf(game.button('Play again'));
    await game.page.mouse.dblclick(x, y);
    await game.tap(game.button('Deal'));
    expect(await game.state()).toMatchObject({ step: 0, rules: state.rules });
  });
});

it('deals one round at a double click on Next round', async () => {
  const state = play(deal(['9-4', '8-6'], { nextLead: 'last-winner' }), '9-4');
  const game = await open({ state });
  await game.button('Next round').dblclick();
  expect(await game.step()).toBe(state.step + 1);
});

describe('the scores', () => {
  it('print as a sheet of their own, filled or blank', async () => {
    const game = await open({ state: play(deal(['9-4', '8-6 0-0']), '9-4') });
    await game.button('Score sheet').click();
    expect(await game.page.locator('tfoot td').allInnerTexts()).toEqual(['0', '64']);
    const sheet = game.page.frameLocator('iframe');
    const total = () => sheet.locator('.total td').allInnerTexts();
    await expect.poll(total).toEqual(['0', '64']);
    await sheet
      .locator('body')
      .evaluate(() => (window.print = () => (parent.printed = document.title)));
    await game.tap(game.button('Print'));
    expect(await game.page.evaluate(() => window.printed)).toBe('Chicken Foot score sheet');
    await game.page.getByLabel('Blank sheet').check();
    await expect.poll(total).toEqual(['', '']);
  });

  it('hide no column of twelve on the narrowest phone, and show markup in a name as text', async () => {
    const players = ['<img src=x onerror=alert(1)>', ...'BCDEFGHIJKL'];
    const state = playOut(createGame({ players, rules: { handSize: 2, rounds: 2 }, seed: 1 })).at(
      -1,
    );
    const game = await open({ state, screen: SMALL_SCREENS[0][1] });
    await game.button('Score sheet').tap();
    const headings = game.page.locator('.scores thead th:not(:first-child)');
    expect(await headings.allInnerTexts()).toEqual(players);
    const rights = await headings.evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect().right),
    );
    expect(Math.max(...rights)).toBeLessThan(296);
  });
});
