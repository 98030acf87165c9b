// The app's score keeper, on a small phone.

import { describe, expect, it } from 'vitest';
import { AT_KEEPER, deafen, KEEPER_KEY, withApp } from './app-page.js';
import { areInSight, middleOf, NARROW } from './table.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const open = withApp();

async function phone(names, options) {
  const app = await open({ ...AT_KEEPER, ...options });
  if (names) await app.start(names);
  const tapIds = (...ids) => app.press(...ids.map((id) => app.page.locator(`#${id}`)));
  const more = () => app.press(app.page.getByText('More house rules'));
  return { ...app, tapIds, more, problem: () => app.page.innerText('footer .problem') };
}

it('keeps a game from tapped tiles and typed points, through reloads', async () => {
  const { page, press, tapIds, more, standings, expectUsable, score } = await phone();
  await page.fill('#names', `Ana\n\n ${MARKUP} \nCy\n`);
  await page.fill('#rounds', '2');
  await more();
  await page.selectOption('#goOutOnDouble', 'penalty');
  await expectUsable();
  await press('Start', 'Score the 9-9 round');
  await tapIds('out-0', 'double', 'pick-1', 'tile-6-4', 'tile-0-0');
  await page.fill('#points-2', '17');
  await expectUsable();
  await page.reload();
  await tapIds('pick-2');
  expect(await page.locator('.picker :disabled').count()).toBe(3);
  await press('Save');
  expect(await standings()).toEqual(['Cy 17', 'Ana 50', `${MARKUP} 60`]);

  await score(5, 0, 70);
  await page.reload();
  expect(await standings()).toEqual(['Ana wins 55', `${MARKUP} 60`, 'Cy 87']);
  await expectUsable();

  await press(/^Round 1/);
  await tapIds('pick-1', 'tile-0-0');
  await press('Save');
  expect((await standings())[0]).toBe(`${MARKUP} wins 10`);

  await press(/^Round 1/, 'Take this round back', page.locator('dialog .buttons button').first());
  expect(await page.innerText('h1')).toBe('Round 1 of 2');
  expect(await standings()).toEqual([`${MARKUP} 0`, 'Ana 5', 'Cy 70']);
});

it('says what is wrong, and leads to the box at fault', async () => {
  const { page, press, start, score, problem } = await phone('Ana');
  expect(await problem()).toBe('The game is for 2 to 12 players.');
  await start('Ana, Bo,ana');
  expect(await problem()).toContain('Two people are called ana');
  await start('Ana, Bo, Cy, Di, Ed, Flo, Gus');
  await score(0, '', 1, 2, 3, 4, 5);
  const atFault = page.locator('#points-1[aria-invalid="true"]:focus');
  expect(await problem()).toBe('Bo: Enter the tiles that are left, or their points.');
  expect(await areInSight(atFault)).toEqual([true]);
  for (const [typed, said] of [
    ['1,5', /^Bo: Use a whole number/],
    ['6-14', /^Bo: /],
  ]) {
    await page.fill('#points-1', typed);
    await press('Save');
    expect(await problem()).toMatch(said);
    expect(await atFault.count()).toBe(1);
  }
});

it('takes "Bob, Jr." on a line of its own, prints, and keeps the game until a new one starts', async () => {
  const { page, press, start, standings, score } = await phone();
  await page.fill('#targetScore', '250');
  await start('Ana\nBob, Jr.');
  expect(await page.innerText('main')).toContain('reaches 250');
  await score(0, 123);
  await page.evaluate(() => void (window.print = () => {}));
  await press('Print');
  expect(await page.locator('.printed-sheet .total td').allTextContents()).toEqual(['0', '123']);
  await press('New game', 'Cancel');
  expect(await standings()).toEqual(['Ana 0', 'Bob, Jr. 123']);
});

describe('entering a round', () => {
  async function entering(names = 'Ana, Bo, Cy') {
    const app = await phone(names);
    await app.press(/^Score the/);
    return app;
  }

  it('lets one player go out, and loses nothing to a mistaken Went out', async () => {
    const { page, press, tapIds, standings } = await entering();
    await page.fill('#points-0', '6-4');
    await tapIds('out-0', 'out-1', 'out-2');
    expect(await page.locator('[aria-pressed=true]').count()).toBe(1);
    await page.locator('#points-2').pressSequentially('17');
    await tapIds('out-1');
    await press('Save');
    expect(await standings()).toEqual(['Bo 0', 'Ana 10', 'Cy 17']);
  });

  it('takes a blocked round, and asks for nothing that a keypad of digits lacks', async () => {
    const { page, press, tapIds, saved } = await entering('Ana, Bo');
    expect(await page.getAttribute('#points-0', 'inputmode')).toBe('numeric');
    expect(await page.getAttribute('#points-0', 'placeholder')).toBe('Points');
    await tapIds('out-0', 'blocked');
    await page.fill('#points-0', '3');
    await page.fill('#points-1', '8');
    await press('Save');
    const { card } = await saved(KEEPER_KEY);
    expect(card.rounds[0]).toMatchObject({ wentOut: null, scores: [3, 8] });
  });

  it('asks about a doubt before saving', async () => {
    const { page, press, score, reads, standings } = await phone('Ana, Bo');
    await score(0, 1717);
    await reads(/^Bo has 1717 points/);
    await press(page.locator('dialog .primary'));
    expect(await page.inputValue('#points-1')).toBe('1717');
    await press('Save', 'Save it anyway');
    expect(await standings()).toEqual(['Ana 0', 'Bo 1717']);
  });

  it('asks before Cancel or Back drops it, and Back stays on the page', async () => {
    const { page, press, back } = await entering();
    await page.fill('#points-1', '12');
    await press('Cancel');
    await back(2);
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await page.inputValue('#points-1')).toBe('12');
    await back();
    await press('Throw it away');
    expect(await page.innerText('h1')).toBe('Round 1 of 10');
  });

  it("keeps a half-typed tile at a tap on another, and the player's name in sight", async () => {
    const { page, tapIds } = await entering();
    await page.fill('#points-2', '6-4 5-');
    await tapIds('pick-2', 'tile-0-0', 'tile-9-0');
    expect(await areInSight(page.locator('.picking .seat b'))).toEqual([true]);
    expect(await page.inputValue('#points-2')).toBe('6-4 0-0 9-0 5-');
    expect(await page.innerText('.picking output')).toBe('69 points');
  });

  it('offers no center that is used up', async () => {
    const { page, press, more, start, score } = await phone();
    await more();
    await page.selectOption('#center', 'highest-held');
    await start('Ana, Bo');
    await score(0, 5);
    await press(/^Score the/);
    const offered = await page.locator('#center option').allInnerTexts();
    expect([offered.length, offered[0]]).toEqual([9, '8-8']);
  });

  it.each([
    ['hears of it', undefined],
    ['was asleep', deafen],
  ])('never writes over a round from a question in a tab that %s', async (_, before) => {
    const first = await phone('Ana, Bo', { before });
    await first.score(0, 5);
    await first.press('End the game now');
    const second = await first.newTab();
    await second.score(7, 0);
    if (before) await first.press(first.page.locator('dialog .buttons button').first());
    await first.page.locator('dialog').waitFor({ state: 'detached' });
    for (const tab of [first, second]) expect(await tab.standings()).toEqual(['Bo 5', 'Ana 7']);
  });
});

it('ignores the second tap of a double tap', async () => {
  const { page, score, press, button } = await phone('Ana, Bo');
  for (const points of [1, 2, 3]) await score(0, points);
  await press(/^Round 3/);
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    window.clicks = 0;
    document.body.onclick = () => window.clicks++;
  });
  const { x, y } = await middleOf(button('Save'));
  await page.mouse.dblclick(x, y);
  expect(await page.evaluate(() => window.clicks)).toBe(1);
  expect(await page.innerText('h1')).toBe('Round 4 of 10');
});

it('follows an evening: people come and go, a rule is corrected, and it ends early', async () => {
  const { page, press, more, score, standings, problem, expectUsable } = await phone('Ana, Bo, Cy');
  const yes = page.locator('dialog .buttons button').first();
  await score(0, '0-0', 12);
  await press('Add a player');
  await page.fill('#name', 'bo');
  await press('Join');
  expect(await problem()).toContain('Two people');
  await page.fill('#name', 'Di');
  await expectUsable();
  await press('Join', 'Ana', 'Leaves the game', 'Skip 8-8', yes);
  await score(null, 0, 9, 4);
  expect(await standings()).toEqual(['Cy 21', 'Bo 50', 'Di 54', 'Ana (left) 0']);

  await press('Change the rules');
  await page.fill('#rounds', '2');
  await press('Save');
  expect(await problem()).toMatch(/^Round 2 could not/);
  await page.fill('#rounds', '');
  await more();
  await page.fill('#doubleBlank', '10');
  await press('Save', 'Save it anyway', 'Bo');
  await page.fill('#name', 'Bob');
  await press('Save', 'End the game now', yes);
  expect(await standings()).toEqual(['Bob wins 10', 'Di 16', 'Cy 21', 'Ana (left) 0']);

  await press('Reopen the game', 'Ana');
  await page.fill('#total', '15');
  await page.keyboard.press('Enter');
  expect(await standings()).toEqual(['Bob 10', 'Ana 15', 'Di 16', 'Cy 21']);
  expect(await page.innerText('button.primary')).toBe('Score the 6-6 round');
});

it('follows the browser into Spanish, dark mode and semicolons', async () => {
  const screen = { ...NARROW, locale: 'es-ES', colorScheme: 'dark' };
  const { page, press, problem, expectUsable, downloaded } = await phone(null, { screen });
  await press('Empezar');
  expect(await problem()).toBe('Pueden jugar de 2 a 12 personas.');
  await expectUsable();
  await page.fill('#names', 'Ana, Bo');
  await press('Empezar');
  await expectUsable();
  const paper = await page.evaluate(() => getComputedStyle(document.documentElement).background);
  expect(paper).toContain('rgb(36, 24, 17)');
  expect((await downloaded('Exportar CSV')).text).toMatch(/^\uFEFF.*;Ana;Bo/);
});
