// What each release of the web game left in the browser. The fixtures are never edited.

import { readFileSync } from 'node:fs';
import { loadGame } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { withGame } from './game-page.js';
import { stopClock } from './table.js';

const open = withGame();
const fixture = (path) =>
  readFileSync(new URL(`../fixtures/${path}.json`, import.meta.url), 'utf8');

it('opens a game that release 0.1.0 stored, and plays on', async () => {
  const game = await open({ stored: fixture('0.1.0/web-game') });
  expect(await game.text('.round')).toContain('Round 2 of 2');
  expect(await game.text('.subtitle')).toBe('Hard');
  expect(await game.page.locator('.frame .cf-tile').count()).toBe(18);
  expect(await game.page.locator('.row button').count()).toBe(6);
  await game.held('7-6').click();
  await game.end('6-1:0').click();
  // Your play is step 80, so a later step is a computer player's answer.
  await expect.poll(async () => (await game.state()).step).toBeGreaterThan(80);
  expect(await game.page.locator('.notice').count()).toBe(0);
});

it('opens all that release 0.2.0 stored: the game, the preferences and the games kept aside', async () => {
  const storage = JSON.parse(fixture('0.2.0/web-game'));
  const game = await open({ storage });
  expect(await game.text('.round')).toContain('Ronda 1 de 4');
  expect(await game.text('.subtitle')).toBe('Nivel 65');
  expect(await game.page.locator('.name').allInnerTexts()).toEqual([
    'Abuela',
    'Jugador 2',
    'Bantam',
    'Leghorn',
  ]);
  expect([await game.step(), await game.laid('9-9').textContent()]).toEqual([6, '99']);
  expect(await game.page.locator('.row button, .notice').count()).toBe(0);

  await game.tap(game.button('Nueva'));
  expect(await game.text('.kept')).toContain('Dañada');
  await game.tap(game.button('Abrir'));
  expect(await game.state()).toEqual(loadGame(JSON.parse(storage['chickenfoot.replaced']).save));
});

it('opens the game that release 0.3.0 stored, and the one that it kept aside with a date', async () => {
  const storage = JSON.parse(fixture('0.3.0/web-game'));
  const stateIn = (key) => loadGame(JSON.parse(storage[key]).save);
  const game = await open({ storage, before: stopClock });
  expect(await game.state()).toEqual(stateIn('chickenfoot.game'));
  await game.tap(game.button('New game'));
  await game.tap(game.button('Open'));
  expect(await game.state()).toEqual(stateIn('chickenfoot.replaced.1970-01-01T01:00:00.000Z'));
});
