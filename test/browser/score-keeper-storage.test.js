// What the score keeper keeps: past games, damaged scores, earlier releases' storage, and itself.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { KEY, withKeeper } from './score-keeper-page.js';

const phone = withKeeper();

async function phoneWith(storage) {
  const opened = await phone();
  await opened.page.evaluate((items) => void Object.assign(localStorage, items), storage);
  await opened.page.reload();
  return opened;
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.tap()]);
  return readFileSync(await download.path(), 'utf8');
}

it('lists past games, to export, reopen and delete', async () => {
  const { page, tap, start, score, standings, expectUsable } = await phone();
  await start('Ana, =1+1');
  await score(0, 12);
  await tap('End the game now');
  await tap('New game');
  await start('Cy, Di');
  await tap('Past games');
  await expectUsable();
  const game = (name) => page.locator('section', { hasText: name });
  const buttonOf = (player, name) => game(player).getByRole('button', { name });
  expect(await game('Ana').innerText()).toMatch(/20\d\d[^]*Ana wins/);
  expect(await downloaded(page, buttonOf('Ana', 'Export CSV'))).toContain("Ana,'=1+1\r\n1,9,0,12");
  await buttonOf('Ana', 'Open').tap();
  expect(await standings()).toEqual(['Ana wins\t0', '=1+1\t12']);
  await tap('Past games');
  await buttonOf('Cy', 'Delete').tap();
  await page.reload();
  expect([await game('Ana').count(), await game('Cy').count()]).toEqual([1, 0]);
});

it.each([
  ['cannot be read', '{"card":{"format":', '{"card":{"format":'],
  ['newer version', '{"card":{"format":"chickenfoot-scorecard","version":99}}', '"version":99'],
])('gives back scores of which it says "%s"', async (notice, text, kept) => {
  const { page, tap, start } = await phoneWith({ [KEY]: text });
  expect(await page.innerText('main > .problem')).toContain(notice);
  await start('Ana, Bo');
  await page.reload();
  await tap('Past games');
  expect(await page.inputValue('textarea')).toContain(kept);
  expect(await downloaded(page, page.getByRole('button', { name: 'Download' }))).toContain(kept);
});

it('shows the scores if the form that was open is damaged', async () => {
  const { page, start, stored } = await phone();
  await start('Ana, Bo');
  const damaged = JSON.stringify({ ...(await stored()), entry: { round: -1 } });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, damaged]);
  await page.reload();
  expect(await page.innerText('h1')).toBe('Round 1 of 10');
});

it('opens with no network once it has loaded, and can be installed', async () => {
  const { page, start, standings } = await phone();
  await start('Ana, Bo');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.context().setOffline(true);
  await page.reload();
  expect(await standings()).toEqual(['Ana\t0', 'Bo\t0']);
  expect(await page.evaluate(() => getComputedStyle(document.body).margin)).toBe('0px');
  const devTools = await page.context().newCDPSession(page);
  const { data, errors } = await devTools.send('Page.getAppManifest');
  expect([JSON.parse(data).display, errors]).toEqual(['standalone', []]);
});

it("opens at its folder's name with no slash", async () => {
  const { page } = await phone({ cleanUrls: true });
  await expect.poll(() => page.innerText('h1')).toBe('New game');
});

it('opens what release 0.3.0 stored', async () => {
  const storage = JSON.parse(readFileSync('test/fixtures/0.3.0/score-keeper.json', 'utf8'));
  const { page, tap, standings } = await phoneWith(storage);
  await tap('Guardar');
  expect(await standings()).toEqual(['Cy\t12', 'Di\t32', 'Bo\t60', 'Ana (se fue)\t0']);
  await tap('Partidas');
  expect(await page.locator('section').last().innerText()).toContain('Bo gana');
});

describe('what release 0.2.0 stored', () => {
  const stored = JSON.parse(readFileSync('test/fixtures/0.2.0/score-keeper.json', 'utf8'));

  it('opens with a new game half set up', async () => {
    const { page, tap, standings } = await phoneWith(stored.settingUp);
    await tap('Start');
    expect(await page.innerText('h1')).toBe('Round 1 of 3');
    expect(await standings()).toEqual(['Ana\t0', 'Bo\t0', 'Cy\t0']);
  });

  it('opens between rounds, and still keeps the scores that it could not read', async () => {
    const { page, standings, score } = await phoneWith(stored.betweenRounds);
    await score(12, 0, 8);
    expect(await standings()).toEqual(['Cy\t25', 'Bo\t60', 'Ana\t62']);
    const kept = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
    expect(kept.unreadable).toBe('{"card":{"format":');
  });

  it('lists a game that it had set aside and that can be read now', async () => {
    const aside = JSON.stringify({ unreadable: stored.betweenRounds[KEY] });
    const { page, tap } = await phoneWith({ [KEY]: aside });
    await tap('Past games');
    expect(await page.innerText('main')).toMatch(/No date[^]*Cy\t17[^]*cannot be read/);
  });

  it('opens with a round half entered', async () => {
    const { tap, standings } = await phoneWith(stored.enteringRound);
    await tap('Save');
    expect(await standings()).toEqual(['Cy\t25', 'Bo\t60', 'Ana\t62']);
  });
});
