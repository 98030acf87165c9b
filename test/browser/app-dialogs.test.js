// The app's home page, its dialogs, and its printed scores.

import { createGame, presets, totals } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut } from '../helpers.js';
import { withApp } from './app-page.js';
import { twoEnds } from './element-page.js';
import { areInSight, middleOf, NARROW, PHONE } from './table.js';
import { looseText, startTranslator } from './translator.js';

const open = withApp();

async function openForm(door = /^Play the computer/, options = {}) {
  const app = await open(options);
  await app.press(door);
  return { ...app, field: (label) => app.page.getByLabel(label, { exact: true }) };
}

it('opens on a home page, which leads back to a game that is under way', async () => {
  const doors = ({ page }) => page.locator('.door b').allInnerTexts();
  const ways = ['Play the computer', 'Pass the phone', 'Play online', 'Keep score'];
  expect(await doors(await open())).toEqual(['Learn to play', ...ways]);
  const app = await open({ state: twoEnds, at: '' });
  expect(await doors(app)).toEqual(['Go on with your game', ...ways, 'Learn to play']);
  await app.press(/^Learn to play/);
  await app.reads('is kept under Past games');
  await app.press('Cancel', /^Go on/);
  await expect.poll(app.hand).toEqual(['6-1', '6-4', '8-8']);
});

describe('a new game', () => {
  it('is of threeSpoke against three computers, and asks the browser to keep it', async () => {
    const before = (page) =>
      page.addInitScript(() => (navigator.storage.persist = async () => (window.isKept = true)));
    const app = await openForm(undefined, { before });
    expect(await app.page.evaluate(() => window.isKept)).toBeUndefined();
    await app.press('Deal');
    await expect.poll(app.hand).toHaveLength(10);
    const { rules, names } = await app.state();
    expect([rules, names.length]).toEqual([presets.threeSpoke, 4]);
    expect(await app.page.evaluate(() => window.isKept)).toBe(true);
  });

  it('takes a level, a preset and house rules, and seats more where the set allows', async () => {
    const { field, ...app } = await openForm();
    await app.page.getByRole('radio', { name: 'Easy' }).check();
    await app.press('6 spokes', app.page.getByText('More house rules'));
    await field('Rounds').fill('7');
    await field('Set').fill('12');
    await field('Going out on a double').selectOption('penalty');
    await field('Penalty').fill('30');
    await app.page.getByLabel('Computer players').selectOption('11');
    await app.press('Deal');
    const { rules, names } = await app.state();
    const changes = { set: 12, rounds: 7, goOutOnDouble: 'penalty', goOutPenalty: 30 };
    expect([rules, names.length]).toEqual([{ ...presets.sixSpoke, ...changes }, 12]);
    expect((await app.saved()).level).toBe('Easy');
  });

  it("takes named people and a skill, and gives no computer a person's name", async () => {
    const { field, ...app } = await openForm();
    await app.press('Add a person');
    await field('Name of person 1').fill(' bantam ');
    await app.page.getByRole('slider').fill('65');
    await app.press('Deal');
    expect((await app.state()).names).toEqual(['bantam', 'Player 2', 'Leghorn', 'Sussex']);
    expect(await app.saved()).toMatchObject({ people: 2, level: 65 });
  });

  it('has the ways out in sight when the set is too small, and leads to any other fault', async () => {
    const { field, ...app } = await openForm(undefined, { screen: NARROW });
    await app.page.getByLabel('Computer players').selectOption('7');
    const offers = app.page.locator('dialog > .buttons button:visible');
    expect(await areInSight(offers)).toEqual([true, true]);
    await app.press(offers.first());
    await field('Rounds').fill('x');
    await app.page.locator('dialog .body').evaluate((body) => (body.focus(), body.scrollTo(0, 0)));
    await app.press('Deal');
    expect([await app.storage(), await areInSight(field('Rounds'))]).toEqual([{}, [true]]);
    await field('Rounds').fill('1');
    await app.press('Deal');
    expect((await app.state()).rules).toMatchObject({ set: 12, rounds: 1 });
  });

  it('will not seat two people of one name', async () => {
    const { field, ...app } = await openForm(/^Pass the phone/);
    for (const names of [
      [' ana', 'Ana'],
      ['Player 2', ''],
    ]) {
      for (const [seat, name] of names.entries())
        await field(`Name of person ${seat + 1}`).fill(name);
      await app.press('Deal');
      expect(await app.text('dialog > .buttons .problem')).toContain('Two people are called');
    }
    expect(await app.storage()).toEqual({});
  });

  it('has no hints, undo or tracker in a fair contest, also after a reload', async () => {
    const app = await openForm();
    await app.page.getByLabel('A fair contest').check();
    await app.press('Deal');
    await app.page.locator('.frame').waitFor();
    await app.page.reload();
    await app.page.locator('.frame').waitFor();
    expect(await app.page.locator('.tools button, .tracker').count()).toBe(0);
  });

  it('is not dealt by an Enter that is held down, and warns of the game in progress', async () => {
    const app = await open({ state: twoEnds, at: '' });
    await app.button(/^Play the computer/).focus();
    for (let repeat = 0; repeat < 5; repeat++) await app.page.keyboard.down('Enter');
    expect(await app.text('.warning')).toContain('The game in progress');
    expect(await app.state()).toEqual(twoEnds);
  });

  it("keeps the family's rules through a double tap on Play again", async () => {
    const state = play(deal(['9-4', '8-6'], { rounds: 1, toes: 2, doubleBlank: 25 }), '9-4');
    const app = await open({ state, pace: 'Slow', screen: PHONE });
    await app.waitForGuard();
    const { x, y } = await middleOf(app.button('Play again'));
    await app.page.mouse.dblclick(x, y);
    expect(await app.state()).toMatchObject({ step: 0, rules: state.rules });
  });
});

it('closes whatever is open at Back, gives the focus back, and only then leaves the table', async () => {
  const app = await open({ state: twoEnds, at: '', screen: PHONE });
  const { page } = app;
  await app.press(/^Go on/);
  const layers = page.locator('dialog, .screen, .tracker:visible');
  for (const name of ['Menu', 'Scores', 'Rules', 'Tracker']) {
    await app.button(name).press('Enter');
    await layers.waitFor();
    await app.back();
    await layers.waitFor({ state: 'detached' });
    expect(await app.button(name).and(page.locator(':focus')).count(), name).toBe(1);
  }
  await app.press('Menu', 'New game', 'Close', 'Scores', 'Close');
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await page.goBack();
  await app.reads('Go on with your game');
});

describe('the scores', () => {
  const onPaper = ({ page }, selector) =>
    page.locator(`.printed-sheet ${selector}`).allTextContents();

  it('print as a sheet of their own, filled, or blank and with no names', async () => {
    const state = { ...play(deal(['9-4', '8-6 0-0']), '9-4'), names: ['Ana', 'Bo'] };
    const app = await open({ state });
    await app.page.evaluate(() => void (window.print = () => {}));
    await app.press('Scores', 'Print');
    expect(await onPaper(app, '.total td')).toEqual(['0', '64']);
    expect((await onPaper(app, 'table'))[0]).toContain('AnaBo');
    await app.press('Print blank');
    expect(await onPaper(app, '.total td')).toEqual(['', '']);
    expect((await onPaper(app, 'table'))[0]).not.toMatch(/Ana|Bo|Player/);
  });

  it("are all on the page of the browser's own Print, with markup in a name as text", async () => {
    const players = ['<img src=x onerror=alert(1)>', ...'BCDEFGHIJKL'];
    const start = createGame({ players, rules: { set: 12, handSize: 2, rounds: 4 }, seed: 1 });
    const state = playOut(start).at(-1);
    const app = await open({ state, screen: { viewport: { width: 680, height: 1000 } } });
    const pdf = (await app.page.pdf({ format: 'A4' })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    await app.page.emulateMedia({ media: 'print' });
    expect(await onPaper(app, 'thead bdi')).toEqual(players);
    expect(await onPaper(app, '.total td')).toEqual(totals(state).map(String));
    const cells = app.page.locator('.printed-sheet td');
    expect(new Set(await areInSight(cells))).toEqual(new Set([true]));
  });
});

it('reviews a round as soon as it ends, in plain words and with the position', async () => {
  const start = createGame({ players: 2, rules: { set: 8, handSize: 12, rounds: 3 }, seed: 1 });
  const app = await open({ state: playOut(start).findLast(({ phase }) => phase === 'round-over') });
  await app.press('Review');
  await app.reads(/^You had [1-9]\d* real choices/);
  expect(await app.text('dialog h2')).toBe('Review of round 2');
  const mistakes = await app.page.locator('.mistake summary').allInnerTexts();
  expect(mistakes.length).toBeGreaterThan(0);
  for (const line of mistakes) expect(line).toMatch(/^In round 2 .* would have saved about \d+ po/);
  await app.page.locator('.mistake .cf-table').first().waitFor();
  await app.expectUsable();
});

describe("under a browser's translator", () => {
  it('plays on, and stays up to date', async () => {
    const start = deal(['9-6 6-4 4-2', '9-1 7-7 8-8'], { spokes: 2, top: '3-0 5-0' });
    const app = await open({ state: play(start, '9-6 9-1') });
    await app.page.evaluate(startTranslator);
    await app.press(app.held('6-4'));
    await expect.poll(() => app.text('.lacks')).toBe('PLAYER 2 HAS NO 1, 4');
    await app.press(app.held('4-2'));
    await expect.poll(() => app.text('.prompt')).toBe('YOU WIN THE ROUND.');
    await app.press(/^review$/i, /^close$/i, /^next round$/i, 'Menu', /^new game$/i);
    await app.page.getByRole('slider').fill('65');
    await expect.poll(() => app.text('.dial')).toBe('SKILL 65');
    await app.press(/^deal$/i);
    expect((await app.saved()).level).toBe(65);
  });

  it('has no text that it could take from under React', async () => {
    const app = await open({ state: play(deal(['9-4', '8-6'], { rounds: 1 }), '9-4') });
    const steps = [
      ...['Review', 'Close', 'Menu', 'New game', 'Add a person', 'Close', 'Menu', 'Home'],
      ...['Past games', 'Score sheet', 'Close', 'Home', /^Keep score/],
    ];
    for (const name of steps) {
      await app.press(name);
      expect(await looseText(app.page), String(name)).toEqual([]);
    }
    await app.start('Ana, Bo');
    await app.score(0, 5);
    expect(await looseText(app.page)).toEqual([]);
  });
});
