// The web game's "Play online", against the package's command.

import { describe, expect, it } from 'vitest';
import { withGame } from './game-page.js';
import { startServer, withPhones } from './online-page.js';

const newPhone = withPhones();

const handOn = ({ page }) =>
  page.locator('.row button').evaluateAll((all) => all.map((one) => one.value).sort());

/** Makes a table, sits down at it, and gives its link. */
async function makeTable(server) {
  const owner = await newPhone(server.url);
  await owner.press('Play online');
  await owner.sitDown('North');
  return { owner, link: await owner.page.getByLabel('Send this link').inputValue() };
}

it("starts a table with this device's rules, and keeps its hands through a reload and a killed server", async () => {
  const server = await startServer();
  const { owner: north, link } = await makeTable(server);
  expect(link).toMatch(new RegExp(`^${server.url}#table=[0-9a-f]{32}$`));
  // The full stop is the end of the sentence that the link came in.
  const east = await newPhone(`${link}.`);
  await east.sitDown('East');
  await north.page.getByText('East').waitFor();
  await north.press('Start');
  await expect.poll(() => handOn(east)).toHaveLength(10);
  await expect.poll(() => north.page.title()).toBe('Your turn · Chicken Foot');

  const hand = await handOn(east);
  await east.page.reload();
  await expect.poll(() => handOn(east)).toEqual(hand);
  await server.kill();
  await east.page.locator('[part~="connection"]').waitFor();
  await server.restart();
  await east.page.locator('[part~="connection"]').waitFor({ state: 'detached', timeout: 60_000 });
  expect(await handOn(east)).toEqual(hand);
});

it.each(['0'.repeat(32), 'cut-short', ''])('says that the link to "%s" is wrong', async (id) => {
  const phone = await newPhone(`${(await startServer()).url}#table=${id}`);
  await expect.poll(() => phone.text('.screen-notes')).toMatch(/no table at this link.*expired/);
  await phone.press('Play on this device');
  await phone.page.locator('.frame').waitFor();
});

it('says so when the server has no room for a table', async () => {
  const server = await startServer('--max-tables', '1');
  await makeTable(server);
  const late = await newPhone(server.url);
  await late.press('Play online');
  await expect.poll(() => late.text('.notice')).toContain('could not open a table');
  expect(late.logs[0].splice(0).join()).toContain('503');
});

it('says so when its own code does not arrive, and tries again', async () => {
  const phone = await newPhone((await startServer()).url);
  await phone.page.route('**/OnlineGame-*.js', (route) => route.abort(), { times: 1 });
  await phone.press('Play online');
  await expect.poll(() => phone.text('.warning')).toContain('did not load');
  await phone.press('Try again');
  await phone.page.getByLabel('Your name').waitFor();
  expect(phone.logs[0].splice(0).join()).toContain('ERR_FAILED');
});

describe('on a server of files alone', () => {
  const open = withGame();

  it('is not offered, and a link says so', async () => {
    const { page, button, problems } = await open();
    await page.waitForLoadState('networkidle');
    expect([await button('Play online').count(), problems]).toEqual([0, []]);
    await page.evaluate(() => void (location.hash = 'table=abc'));
    await page.getByText('this site is not offering any').waitFor();
    await page.close();
    expect(problems.splice(0).filter((line) => !line.includes('WebSocket'))).toEqual([]);
  });
});
