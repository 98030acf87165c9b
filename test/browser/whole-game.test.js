import { createGame, presets, totals, winners } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { withGame } from './game-page.js';
import { axeFindings } from './support.js';
import { DUE, FITTING, fixChance, SCREENS, takeTurn } from './table.js';

const open = withGame();

describe.each(SCREENS)('on a %s', (name, screen) => {
  it('plays a quick game to its end by tapping', { timeout: 900_000 }, async () => {
    const game = await open({ screen, before: fixChance });
    const { page, button, tap } = game;
    await tap(button('Settings'));
    await page.getByRole('radio', { name: 'Fast' }).check();
    await tap(button('Back to the game'));
    await tap(button('New game'));
    const choices = name === 'phone' ? ['1', 'Medium', 'Quick'] : ['2', 'Hard', 'Quick'];
    for (const choice of choices)
      await page.getByRole('radio', { name: new RegExp(`^${choice}( 4 rounds)?$`) }).check();
    await tap(button('Deal'));

    for (let round = 1; round <= 4; round++) {
      expect(await game.text('.round')).toContain(`Round ${round} of 4`);
      while (await takeTurn(game, game.press, '.screen'));
      const state = await game.state();
      const rows = await page.locator('.hands tbody tr').evaluateAll((all) =>
        all.map((row) => ({
          tiles: [...row.querySelectorAll('[data-tile]')].map((tile) => tile.dataset.tile).sort(),
          points: [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent)),
        })),
      );
      expect(rows).toEqual(
        state.round.hands.map((hand, seat) => ({
          tiles: [...hand].sort(),
          points: [state.results[round - 1].scores[seat], totals(state)[seat]],
        })),
      );
      if (round < 4) await game.press('Next round');
    }

    const state = await game.state();
    expect(state.phase).toBe('game-over');
    expect(await game.text('.screen h2')).toMatch(/wins? the game/);
    expect(await page.locator('.standings [part~="winner"] bdi').allInnerTexts()).toEqual(
      winners(state).map((seat) => state.names[seat]),
    );
    expect(await page.locator('.notice').count()).toBe(0);
    await game.settle();
    expect(await axeFindings(page)).toEqual([]);

    await game.press('Review');
    const summary = page.getByText(/^Real choices: [1-9]/);
    await summary.waitFor({ timeout: 300_000 });
    // Whoever always taps the first tile makes mistakes.
    const mistakes = page.locator('.mistake');
    expect(await summary.innerText()).toContain(`than the best: ${await mistakes.count()}.`);
    await tap(mistakes.first().locator('summary'));
    await mistakes.first().locator('.cf-table').waitFor();
    expect(await axeFindings(page)).toEqual([]);
  });
});

it('plays a round and deals the next by keyboard alone', { timeout: 300_000 }, async () => {
  const game = await open({
    state: createGame({ players: 2, rules: presets.threeSpoke, seed: 4 }),
  });
  const { page } = game;
  const hasFocus = async () =>
    (await page.locator(`${FITTING}, ${DUE}, .cf-lit`).and(page.locator(':focus')).count()) > 0;
  for (let tabs = 0; !(await hasFocus()); tabs++) {
    expect(tabs).toBeLessThan(30);
    await page.keyboard.press('Tab');
  }
  const press = async () => {
    await expect.poll(hasFocus).toBe(true);
    await page.keyboard.press('Enter');
  };
  while (await takeTurn(game, press, '.screen'));
  await game.waitForGuard();
  await page.keyboard.press('Enter');
  await expect.poll(() => game.text('.round')).toContain('Round 2');
  expect(await takeTurn(game, press, '.screen')).toBe(true);
});
