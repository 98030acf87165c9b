import { expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { withGame } from './game-page.js';
import { looseText, startTranslator } from './translator.js';

const open = withGame();
const state = play(deal(['9-6 6-4 4-2', '9-1 7-7 8-8'], { spokes: 2, top: '3-0 5-0' }), '9-6 9-1');

it("plays on, and stays up to date, under a browser's translator", async () => {
  const game = await open({ state });
  const press = (name) => game.press(game.page.getByRole('button', { name }));
  await game.page.evaluate(startTranslator);
  await expect.poll(() => game.text('.lacking')).toMatch(/NOTHING KNOWN/);
  await game.press(game.held('6-4'));
  await expect.poll(() => game.text('.lacking')).toMatch(/^PLAYER 2 LACKS\s+1\s+4$/);
  expect(await game.text('[part~="own"] .count')).toBe('1');
  await game.press(game.held('4-2'));
  await expect.poll(() => game.text('.prompt')).toBe('YOU WIN THE ROUND.');
  for (const name of ['Review', 'Back to the game', 'Next round', 'New game']) await press(name);
  await game.page.getByRole('slider').fill('65');
  await expect.poll(() => game.text('.dial')).toBe('SKILL 65');
  await press('Deal');
  await expect.poll(() => game.text('.subtitle')).toBe('SKILL 65');
});

it('has no text that a translator could take from under React', async () => {
  const game = await open({ state: play(deal(['9-4', '8-6']), '9-4') });
  const steps = [
    ...['Review', 'Back to the game', 'Rules', 'How to play', 'Back to the game'],
    ...['Settings', 'Back to the game', 'New game', 'Deal', 'New game', 'Add a person'],
  ];
  for (const name of steps) {
    await game.press(name);
    expect(await looseText(game.page), name).toEqual([]);
  }
});
