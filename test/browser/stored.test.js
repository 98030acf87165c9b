import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { withGame } from './game-page.js';

const open = withGame();

it('opens a game that release 0.1.0 stored, and plays on', async () => {
  const stored = readFileSync(new URL('../fixtures/0.1.0/web-game.json', import.meta.url), 'utf8');
  const game = await open({ stored });
  expect(await game.text('.round')).toBe('Round 2 of 2 · Hard');
  expect(await game.page.locator('.frame .cf-tile').count()).toBe(18);
  expect(await game.page.locator('.row button').count()).toBe(6);
  await game.held('7-6').click();
  await game.end('6-1:0').click();
  // Your play is step 80, so a later step is a computer player's answer.
  await expect.poll(async () => (await game.state()).step).toBeGreaterThan(80);
  expect(await game.page.locator('.notice').count()).toBe(0);
});
