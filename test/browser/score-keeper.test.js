import { describe, expect, it } from 'vitest';
import { withKeeper } from './score-keeper-page.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const phone = withKeeper();

it('keeps a game from tapped tiles and typed points, through reloads', async () => {
  const { page, tap, standings, expectUsable, score } = await phone();
  await page.fill('#names', `Ana\n\n ${MARKUP} \nCy\n`);
  await page.fill('#rounds', '2');
  await page.tap('summary');
  await page.selectOption('#goOutOnDouble', 'penalty');
  await expectUsable();
  await tap('Start');

  await tap('Score the 9-9 round');
  for (const id of ['out-0', 'double', 'pick-1', 'tile-6-4', 'tile-0-0']) await page.tap(`#${id}`);
  await page.fill('#points-2', '17');
  await expectUsable();
  await page.reload();
  await page.tap('#pick-2');
  expect(await page.locator('.picker :disabled').count()).toBe(3);
  await tap('Save');
  expect(await standings()).toEqual(['Cy\t17', 'Ana\t50', `${MARKUP}\t60`]);

  await score(5, 0, 70);
  await page.reload();
  expect(await standings()).toEqual(['Ana wins\t55', `${MARKUP}\t60`, 'Cy\t87']);
  await expectUsable();

  await tap(/^Round 1/);
  await page.tap('#pick-1');
  await page.tap('#tile-0-0');
  await tap('Save');
  expect((await standings())[0]).toBe(`${MARKUP} wins\t10`);

  await tap(/^Round 1/);
  await tap('Take this round back');
  expect(await page.innerText('h1')).toBe('Round 1 of 2');
  expect(await standings()).toEqual([`${MARKUP}\t0`, 'Ana\t5', 'Cy\t70']);
});

it('says what is wrong, and with whom', async () => {
  const { page, tap, score } = await phone();
  const problem = () => page.innerText('.problem');
  await page.fill('#names', 'Ana');
  await tap('Start');
  expect(await problem()).toBe('The game is for 2 to 12 players.');
  await page.fill('#names', 'Ana\nBo');
  await tap('Start');
  await score(0, '');
  expect(await problem()).toBe('Bo: Enter the tiles that are left, or their points.');
  await page.fill('#points-1', '1,5');
  await tap('Save');
  expect(await problem()).toMatch(/^Bo: Use a whole number/);
});

it('prints the sheet, and keeps the game until a new one starts', async () => {
  const { page, tap, standings, score } = await phone();
  await page.addInitScript(() => (window.print = () => (top.printed = document.body.textContent)));
  await page.reload();
  await page.fill('#names', 'Ana\nBo');
  await tap('Start');
  await score(0, 123);
  await tap('Print');
  expect(await (await page.waitForFunction(() => window.printed)).jsonValue()).toMatch(/Total0123/);
  await tap('New game');
  await tap('Cancel');
  expect(await standings()).toEqual(['Ana\t0', 'Bo\t123']);
});

describe('setting up', () => {
  it('takes names with commas, and refuses one name twice', async () => {
    const { page, tap, problem, standings } = await phone();
    await page.fill('#names', 'Ana, Bo,ana');
    await tap('Start');
    expect(await problem()).toContain('Two players are called ana');
    await page.fill('#names', 'Ana, Bo\nCy');
    await page.fill('#targetScore', '250');
    await tap('Start');
    expect(await standings()).toEqual(['Ana\t0', 'Bo\t0', 'Cy\t0']);
    expect(await page.innerText('main')).toContain('reaches 250');
  });
});

describe('entering a round', () => {
  async function entering(names = 'Ana, Bo, Cy') {
    const keeper = await phone();
    await keeper.start(names);
    await keeper.tap(/^Score the/);
    return keeper;
  }

  it('lets one player go out, and loses nothing to a mistaken Went out', async () => {
    const { page, tap, standings } = await entering();
    await page.fill('#points-0', '6-4');
    await page.tap('#out-0');
    await page.tap('#out-1');
    await page.tap('#out-2');
    expect(await page.locator('[aria-pressed=true]').count()).toBe(1);
    await page.locator('#points-2').pressSequentially('17');
    await page.tap('#out-1');
    await tap('Save');
    expect(await standings()).toEqual(['Bo\t0', 'Ana\t10', 'Cy\t17']);
  });

  it('takes a blocked round', async () => {
    const { page, tap, stored } = await entering('Ana, Bo');
    await page.tap('#out-0');
    await page.tap('#blocked');
    await page.fill('#points-0', '3');
    await page.fill('#points-1', '8');
    await tap('Save');
    expect((await stored()).card.rounds[0]).toMatchObject({ wentOut: null, scores: [3, 8] });
  });

  it('asks about a doubt before saving', async () => {
    const { page, tap, questions, standings } = await entering('Ana, Bo');
    await page.tap('#out-0');
    await page.fill('#points-1', '1717');
    questions.answer = false;
    await tap('Save');
    expect(questions.asked).toEqual([expect.stringMatching(/^Bo has 1717 points/)]);
    expect(await page.inputValue('#points-1')).toBe('1717');
    questions.answer = true;
    await tap('Save');
    expect(await standings()).toEqual(['Ana\t0', 'Bo\t1717']);
  });

  it('asks before Cancel or Back drops it, and Back stays on the page', async () => {
    const { page, tap, questions } = await entering();
    const back = () => page.evaluate(() => history.back());
    await page.fill('#points-1', '12');
    questions.answer = false;
    await tap('Cancel');
    await back();
    await expect.poll(() => questions.asked.length).toBe(2);
    expect(await page.inputValue('#points-1')).toBe('12');
    questions.answer = true;
    await back();
    await expect.poll(() => page.innerText('h1')).toBe('Round 1 of 10');
  });

  it("keeps a player's name in sight while their tiles scroll", async () => {
    const { page } = await entering();
    await page.tap('#pick-2');
    for (const tile of ['0-0', '9-0']) {
      await page.tap(`#tile-${tile}`);
      const { y } = await page.locator('#seat-2 bdi').boundingBox();
      expect(y).toBeGreaterThanOrEqual(0);
    }
    expect(await page.innerText('#seat-2 output')).toBe('59 points');
  });
});

it('ignores the second tap of a double tap', async () => {
  const { page, start, score, tap } = await phone();
  async function doubleTap(name) {
    const button = page.getByRole('button', { name });
    const { x, y, width, height } = await button.boundingBox();
    await page.evaluate(() => {
      window.clicks = 0;
      document.body.onclick = () => window.clicks++;
    });
    await page.mouse.dblclick(x + width / 2, y + height / 2);
    expect(await page.evaluate(() => window.clicks)).toBe(1);
    return page.innerText('h1');
  }
  await start('Ana, Bo');
  for (const points of [1, 2, 3]) await score(0, points);
  await tap(/^Round 3/);
  await page.waitForTimeout(500);
  expect(await doubleTap('Save')).toBe('Round 4 of 10');
  expect(await doubleTap('New game')).toBe('New game');
});

it('follows an evening: people come and go, a rule is corrected, and it ends early', async () => {
  const { page, tap, start, score, standings, problem, expectUsable } = await phone();
  await start('Ana, Bo, Cy');
  await score(0, '0-0', 12);
  await tap('Add a player');
  await page.fill('#name', 'bo');
  await tap('Join');
  expect(await problem()).toContain('Two players');
  await page.fill('#name', 'Di');
  await expectUsable();
  await tap('Join');
  await tap('Ana');
  await tap('Leaves the game');
  await tap('Skip 8-8');
  await score(null, 0, 9, 4);
  expect(await standings()).toEqual(['Cy\t21', 'Bo\t50', 'Di\t54', 'Ana (left)\t0']);

  await tap('Change the rules');
  await page.fill('#rounds', '2');
  await tap('Save');
  expect(await problem()).toMatch(/^Round 2 could not/);
  await page.fill('#rounds', '');
  await page.tap('summary');
  await page.fill('#doubleBlank', '10');
  await tap('Save');
  await tap('Bo');
  await page.fill('#name', 'Bob');
  await tap('Save');
  await tap('End the game now');
  expect(await standings()).toEqual(['Bob wins\t10', 'Di\t16', 'Cy\t21', 'Ana (left)\t0']);

  await tap('Reopen the game');
  await tap('Ana');
  await page.fill('#total', '15');
  await tap('Comes back');
  expect(await standings()).toEqual(['Bob\t10', 'Ana\t15', 'Di\t16', 'Cy\t21']);
  expect(await page.innerText('button.main')).toBe('Score the 6-6 round');
});

it('speaks Spanish, where the browser does or when asked', async () => {
  const { page, tap, problem, expectUsable } = await phone({ locale: 'es-MX' });
  await tap('Empezar');
  expect(await problem()).toBe('Pueden jugar de 2 a 12 personas.');
  await page.fill('#names', 'Ana, Bo');
  await tap('Empezar');
  await expectUsable();
  await page.selectOption('#language', 'en');
  await page.reload();
  expect(await page.innerText('h1')).toBe('Round 1 of 10');
});
