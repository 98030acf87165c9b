import { createGame, viewFor } from 'chickenfoot-dominoes';
import { renderSvg, renderTile } from 'chickenfoot-dominoes/ui';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fixChance, SCREENS, stopClock } from './game-page.js';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';

let browser, server;
beforeAll(async () => {
  server = await serve('.');
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

it.each(SCREENS)(
  'plays the bare page to its end on a %s',
  { timeout: 600_000 },
  async (_, screen) => {
    const page = await browser.newPage(screen);
    const problems = watchProblems(page, server.url);
    await fixChance(page);
    await page.goto(`${server.url}examples/bare/`);
    await page.locator('.cf-table').waitFor();
    expect(await axeFindings(page)).toEqual([]);

    await stopClock(page);
    await page.reload();
    const tap = (selector) => page[screen.hasTouch ? 'tap' : 'click'](selector);
    const playOnLitEnd = () => (screen.hasTouch ? tap('.cf-lit') : page.press('.cf-lit', 'Enter'));
    let status;
    while (!/the game/.test((status = await page.innerText('b')))) {
      if (status === 'Medium to play.') await page.clock.runFor(600);
      else {
        await tap('button:enabled');
        if (status.includes('Play a tile')) await playOnLitEnd();
      }
    }
    expect(await page.innerText('main')).toMatch(/wins? the game\. Score: \d+ to \d+/);
    expect(problems).toEqual([]);
    await page.close();
  },
);

it('loads a table and a tile as images of their own', async () => {
  const page = await browser.newPage();
  const table = renderSvg(viewFor(createGame({ players: 4 }), 0), { highlight: ['9-9:0'] });
  for (const svg of [table, renderTile('9-4'), renderTile(null)]) {
    const width = await page.evaluate(async (text) => {
      const image = Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(text)}`,
      });
      await image.decode();
      return image.naturalWidth;
    }, svg);
    expect(width).toBeCloseTo(Number(/ width="([\d.]+)"/.exec(svg)[1]), -0.5);
  }
  await page.close();
});
