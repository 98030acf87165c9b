// What each release left in the browser opens at both addresses. The fixtures are never edited.

import { readFileSync } from 'node:fs';
import { loadGame } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { fixture, KEEPER_KEY, SAVE_KEY, withApp } from './app-page.js';
import { stopClock } from './table.js';

const openApp = withApp();
const stateIn = (text) => loadGame(JSON.parse(text).save);

describe.each(['./', 'score-keeper/'])('at %s', (folder) => {
  const open = (page, storage, before) => openApp({ at: `${folder}#${page}`, storage, before });
  const goTo = ({ page }, name) => page.evaluate((hash) => void (location.hash = hash), name);

  it('opens the game of 0.1.0, and plays on', async () => {
    const stored = readFileSync('test/fixtures/0.1.0/web-game.json', 'utf8');
    const app = await open('game', { [SAVE_KEY]: stored });
    expect(await app.text('.round')).toContain('Round 2 of 2');
    expect(await app.page.locator('.frame .cf-tile').count()).toBe(18);
    expect(await app.hand()).toHaveLength(6);
    await app.held('7-6').click();
    await app.end('6-1:0').click();
    // Your play is step 80, so a later step is a computer player's answer.
    await expect.poll(async () => (await app.state()).step).toBeGreaterThan(80);
    expect([(await app.saved()).level, await app.page.locator('.notice').count()]).toEqual([
      'Hard',
      0,
    ]);
  });

  it('opens the game, the preferences and the games kept aside of 0.2.0', async () => {
    const storage = fixture('0.2.0/web-game');
    const app = await open('game', storage);
    expect(await app.text('.round')).toContain('Ronda 1 de 4');
    const names = await app.page.locator('.name').allInnerTexts();
    expect(names).toEqual(['Abuela', 'Jugador 2', 'Bantam', 'Leghorn']);
    expect([await app.step(), await app.laid('9-9').textContent()]).toEqual([6, '99']);
    expect(await app.page.locator('.row button, .notice').count()).toBe(0);
    await goTo(app, 'record');
    await app.reads('Dañada');
    await app.press('Abrir');
    const kept = stateIn(storage['chickenfoot.replaced']);
    const state = await app.state();
    expect(state).toEqual({ ...kept, names: [state.names[0], ...kept.names.slice(1)] });
    await expect.poll(() => app.page.locator('.name').first().innerText()).toBe('Tú');
  });

  it('opens the game of 0.3.0, and the one that it kept aside with a date', async () => {
    const storage = fixture('0.3.0/web-game');
    const app = await open('game', storage, stopClock);
    expect(await app.hand()).toEqual([...stateIn(storage[SAVE_KEY]).round.hands[0]].sort());
    await goTo(app, 'record');
    await app.press('Open');
    const kept = storage['chickenfoot.replaced.1970-01-01T01:00:00.000Z'];
    expect(await app.state()).toEqual(stateIn(kept));
  });

  it('opens the scores of 0.3.0, in their language', async () => {
    const app = await open('scores', fixture('0.3.0/score-keeper'));
    await app.press('Guardar');
    expect(await app.standings()).toEqual(['Cy 12', 'Di 32', 'Bo 60', 'Ana (se fue) 0']);
    await app.press('Partidas');
    await app.reads('Bo gana');
  });

  it('opens the scores of 0.2.0 with a round half entered', async () => {
    const app = await open('scores', fixture('0.2.0/score-keeper').enteringRound);
    await app.press('Save');
    expect(await app.standings()).toEqual(['Cy 25', 'Bo 60', 'Ana 62']);
  });
});

describe('the score keeper of 0.2.0', () => {
  const stored = fixture('0.2.0/score-keeper');
  const open = (storage, at = 'score-keeper/') => openApp({ at, storage });

  it('opens with a new game half set up', async () => {
    const app = await open(stored.settingUp);
    await app.press('Start');
    expect(await app.text('h1')).toBe('Round 1 of 3');
    expect(await app.standings()).toEqual(['Ana 0', 'Bo 0', 'Cy 0']);
  });

  it('opens between rounds, and still keeps the scores that it could not read', async () => {
    const app = await open(stored.betweenRounds);
    await app.score(12, 0, 8);
    expect(await app.standings()).toEqual(['Cy 25', 'Bo 60', 'Ana 62']);
    expect((await app.saved(KEEPER_KEY)).unreadable).toBe('{"card":{"format":');
  });

  it('lists a game that it had set aside and that can be read now', async () => {
    const aside = JSON.stringify({ unreadable: stored.betweenRounds[KEEPER_KEY] });
    const app = await open({ [KEEPER_KEY]: aside }, '#record');
    expect(await app.text('main')).toMatch(/No date[^]*Cy\s+17[^]*Damaged/);
  });
});

it.each(['storage', 'backup'])('opens the %s of 0.4.0', async (source) => {
  const { storage, backup } = fixture('0.4.0/app');
  const app = await openApp({ at: '#record', storage: source === 'storage' ? storage : {} });
  const { page } = app;
  if (source === 'backup') {
    const file = { name: 'backup.json', mimeType: '', buffer: Buffer.from(backup) };
    await Promise.all([page.waitForEvent('load'), page.setInputFiles('[type=file]', file)]);
  }
  expect(await app.text('.figures tbody')).toBe('Hard\t1\t1\t0');
  expect(await app.text('main')).toMatch(/go on with[^]*Round 1 of 10[^]*Cy[^]*Ana wins/);
  await app.press('Score sheet');
  expect(await app.text('dialog tfoot')).toBe('Total\t0\t14');
  await app.press('Close', 'Home', /^Keep score/);
  expect(await page.inputValue('#points-1')).toBe('6-4');
  await page.evaluate(() => void (location.hash = 'game'));
  await page.locator('chickenfoot-table[sound][numerals] .frame').waitFor();
  // It is a contest in which the last tile has been called ahead, and the hand is arranged.
  expect(await page.locator('.tools button, [part~="call"]').count()).toBe(0);
  expect(await page.locator('.row button').first().getAttribute('value')).toBe('6-4');
  await app.press(app.held('6-4'));
  expect(await app.saved()).toMatchObject({ kind: 'contest', level: 65, pace: 'Slow', call: null });
});
