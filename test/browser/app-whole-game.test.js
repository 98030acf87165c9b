import { createGame, presets, totals, winners } from 'chickenfoot-dominoes';
import { expect, it } from 'vitest';
import { withApp } from './app-page.js';
import { DUE, FITTING, fixChance, NARROW, SCREENS, takeTurn } from './table.js';

const open = withApp();

it('teaches a first game, each thing as it happens, and then offers a real one', async () => {
  const app = await open({ screen: NARROW });
  const { page } = app;
  await app.press(/^Learn to play/);
  const lines = new Set();
  const next = page.locator(`.lesson button, ${FITTING}, ${DUE}, .screen`).first();
  do {
    await next.waitFor();
    lines.add(await app.text('.lesson p'));
    if (await page.locator('.lesson button').count()) await app.press('Go on');
  } while (
    (await takeTurn(app, app.press, '.lesson button, .screen')) ||
    !(await page.locator('.screen').count())
  );
  lines.add(await app.text('.lesson p'));
  const topics = [/center.*spokes/, /open end/, /foot.*toes/, /draw/, /go out/, /lowest score/];
  expect([...lines]).toEqual(topics.map((topic) => expect.stringMatching(topic)));
  await app.expectUsable();
  await app.press('Play again', 'Deal');
  await expect.poll(app.hand).toHaveLength(10);
  expect(Object.keys(await app.storage())).toEqual(['chickenfoot.game']);
});

it.each(SCREENS)(
  'plays a game to its end by tapping, on a %s',
  { timeout: 600_000 },
  async (name, screen) => {
    const app = await open({
      screen: { ...screen, reducedMotion: 'no-preference' },
      before: fixChance,
    });
    const { page, press } = app;
    const [computers, level] = name === 'phone' ? ['1', 'Medium'] : ['2', 'Hard'];
    await press(/^Play the computer/);
    await page.getByLabel('Computer players').selectOption(computers);
    await page.getByRole('radio', { name: level }).check();
    await page.fill('#rounds', '2');
    await press('Deal', 'Menu');
    await page.getByRole('radio', { name: 'Fast' }).check();
    await press('Close');

    for (const round of [1, 2]) {
      expect(await app.text('.round')).toContain(`Round ${round} of 2`);
      while (await takeTurn(app, press, '.screen'));
      const state = await app.state();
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
      if (round === 1) await press('Next round');
    }

    const state = await app.state();
    expect(await app.text('.screen h2')).toMatch(/wins? the game/);
    expect(await page.locator('.standings [part~="winner"] bdi').allInnerTexts()).toEqual(
      winners(state).map((seat) => state.names[seat]),
    );
    expect(await page.locator('.notice').count()).toBe(0);
    await app.settle();
    await app.expectUsable();

    await press('Review');
    const summary = page.getByText(/^You had [1-9]/);
    await summary.waitFor({ timeout: 300_000 });
    const mistakes = await page.locator('.mistake').count();
    expect(await summary.innerText()).toContain(`better move in ${mistakes || 'none'}.`);
  },
);

it('plays a round and deals the next by keyboard alone', { timeout: 300_000 }, async () => {
  const app = await open({
    state: createGame({ players: 2, rules: presets.threeSpoke, seed: 4 }),
  });
  const { page } = app;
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
  while (await takeTurn(app, press, '.screen'));
  await app.waitForGuard();
  await page.keyboard.press('Enter');
  await expect.poll(() => app.text('.round')).toContain('Round 2');
  expect(await takeTurn(app, press, '.screen')).toBe(true);
});
