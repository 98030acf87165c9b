// The browser game's form for a new game, and its scores.

import { createGame, presets, totals } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut } from '../helpers.js';
import { twoEnds } from './element-page.js';
import { withGame } from './game-page.js';
import { areInSight, middleOf, PHONE, stopClock } from './table.js';

const open = withGame();

async function openForm(options) {
  const game = await open({ before: stopClock, ...options });
  const { page } = game;
  await game.button('New game').click();
  await page.getByText('More house rules').click();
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
    await choose('Easy');
    await game.button('6 spokes').click();
    await field('Rounds').fill('7');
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
    expect(await game.text('.subtitle')).toBe('Skill 65');
  });

  it('will not deal rules that cannot be dealt, and says why', async () => {
    const { field, ...game } = await openForm();
    const before = await game.saved();
    await field('Hand size').fill('20');
    expect(await game.text('.error')).toContain('Deal 13 each, or use at least a double-12 set.');
    await game.button('Deal').click({ force: true });
    expect(await game.saved()).toEqual(before);
  });

  it.each([
    [' ana', 'Ana'],
    ['Player 2', ''],
  ])('will not seat both "%s" and "%s"', async (first, second) => {
    const { field, ...game } = await openForm();
    await game.button('Add a person').click();
    await field('Name of person 1').fill(first);
    await field('Name of person 2').fill(second);
    expect(await game.text('.error')).toContain('Two people are called');
    await game.button('Deal').click({ force: true });
    expect((await game.saved()).people).toBe(1);
  });

  it("gives no computer player a person's name", async () => {
    const { field, ...game } = await openForm();
    await field('Name of person 1').fill('bantam');
    await game.button('Deal').click();
    expect((await game.state()).names).toEqual(['bantam', 'Leghorn', 'Sussex', 'Silkie']);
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
    await game.waitForGuard();
    const { x, y } = await middleOf(game.button('Play again'));
    await game.page.mouse.dblclick(x, y);
    expect(await game.state()).toMatchObject({ step: 0, rules: state.rules });
  });
});

describe('the scores', () => {
  const totalsOnPaper = ({ page }) => page.locator('.printed-sheet .total td').allTextContents();

  it('print as a sheet of their own, filled or blank', async () => {
    const game = await open({ state: play(deal(['9-4', '8-6 0-0']), '9-4') });
    await game.page.evaluate(() => {
      const { shadowRoot } = document.querySelector('.printed-sheet');
      window.printed = [];
      window.print = () => {
        window.printed.push(shadowRoot.querySelector('.total').textContent);
        dispatchEvent(new Event('afterprint'));
      };
    });
    for (const name of ['Scores', 'Print', 'Print blank']) await game.press(name);
    expect(await game.page.evaluate(() => window.printed)).toEqual(['Total064', 'Total']);
    await expect.poll(() => totalsOnPaper(game)).toEqual(['0', '64']);
  });

  it("are all on the page of the browser's own Print, with markup in a name as text", async () => {
    const players = ['<img src=x onerror=alert(1)>', ...'BCDEFGHIJKL'];
    const start = createGame({ players, rules: { set: 12, handSize: 2 }, seed: 1 });
    const state = playOut(start).at(-1);
    const game = await open({ state, screen: { viewport: { width: 680, height: 1000 } } });
    await game.press('Scores');
    await game.page.emulateMedia({ media: 'print' });
    const names = game.page.locator('.printed-sheet thead bdi');
    expect(await names.allInnerTexts()).toEqual(players);
    expect(await totalsOnPaper(game)).toEqual(totals(state).map(String));
    const cells = game.page.locator('.printed-sheet td');
    expect(new Set(await areInSight(cells))).toEqual(new Set([true]));
    const pdf = (await game.page.pdf({ format: 'A4' })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
});

it('reviews a round as soon as it ends, and that round alone, and explains the figures', async () => {
  const start = createGame({ players: 2, rules: { set: 8, handSize: 12, rounds: 3 }, seed: 1 });
  const state = playOut(start).findLast(({ phase }) => phase === 'round-over');
  const game = await open({ state });
  await game.press('Review');
  await game.page.getByText(/^Real choices: [1-9]/).waitFor();
  expect(await game.text('dialog h2')).toBe('Review of round 2');
  const mistakes = await game.page.locator('.mistake summary').allInnerTexts();
  expect(mistakes.length).toBeGreaterThan(0);
  for (const line of mistakes) expect(line).toMatch(/^Round 2: \d-\d on the \d cost [\d.]+ ± /);
  expect(await game.text('dialog .aside')).toMatch(/against the other seats.*± is its margin/);
});
