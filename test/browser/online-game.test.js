// The web game's "Play online", against the package's command.

import { renderSVG } from 'uqr';
import { describe, expect, it } from 'vitest';
import { withGame } from './game-page.js';
import { startServer, withPhones } from './online-page.js';
import { axeFindings } from './support.js';
import { DUE, FITTING, NARROW, takeTurn } from './table.js';
import { looseText } from './translator.js';

const newPhone = withPhones();

const playersOn = ({ page }) => page.locator('.players bdi').allInnerTexts();
const handOn = ({ page }) =>
  page.locator('.row button').evaluateAll((all) => all.map((one) => one.value).sort());
const ownName = (phone) => phone.text('[part~="own"] .name');

/** The first of these people makes a table, and the others come by its link. */
async function gather(server, [firstName, ...otherNames], screen) {
  const owner = await newPhone(server.url, screen);
  await owner.press('Play online');
  await owner.sitDown(firstName);
  const link = await owner.page.getByLabel('Send this link').inputValue();
  const phones = [owner];
  for (const name of otherNames) {
    const phone = await newPhone(link, screen);
    await phone.sitDown(name);
    await phone.page.getByText('You have a seat').waitFor();
    phones.push(phone);
  }
  return { link, phones };
}

async function setRules({ page }, fields) {
  await page.getByText('House rules').click();
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
}

/** Whoever is on turn takes it. Returns `false` once all of them are at the end of a round. */
async function takeNextTurn(phones) {
  const has = ({ page }, selector) => page.locator(selector).count();
  let onTurn;
  const look = async () => {
    const turns = await Promise.all(phones.map((phone) => has(phone, `${FITTING}, ${DUE}`)));
    onTurn = phones[turns.findIndex(Boolean)];
    const screens = await Promise.all(phones.map((phone) => has(phone, '.screen')));
    return onTurn !== undefined || screens.every(Boolean);
  };
  await expect.poll(look, { timeout: 60_000 }).toBe(true);
  if (!onTurn) return false;
  await expect.poll(() => onTurn.page.title()).toBe('Your turn · Chicken Foot');
  return takeTurn(onTurn, onTurn.press, '.screen');
}

it(
  'three pages and a computer player finish a game through a reload, a killed server and a stand-in',
  { timeout: 600_000 },
  async () => {
    const server = await startServer('--away', '8000');
    const { phones } = await gather(server, ['North', 'East', 'South']);
    const [north, east] = phones;
    await north.choose('1');
    await setRules(north, { Set: '6', 'Hand size': '5', Rounds: '2' });
    await north.press('Start');
    for (let turn = 0; turn < 3; turn++) expect(await takeNextTurn(phones)).toBe(true);

    const standing = async (phone) => [await ownName(phone), await handOn(phone)];
    const before = await Promise.all(phones.map(standing));
    await east.page.reload();
    await expect.poll(() => standing(east)).toEqual(before[1]);

    await server.kill();
    for (const { page } of phones) await page.locator('[part~="connection"]').waitFor();
    await server.restart();
    for (const { page } of phones) {
      await page.locator('[part~="connection"]').waitFor({ state: 'detached', timeout: 60_000 });
    }
    expect(await Promise.all(phones.map(standing))).toEqual(before);

    await phones[2].page.close();
    await north.page.locator('[data-seat="2"][part~="stand-in"]').waitFor();
    while (await takeNextTurn([north, east]));
    phones[2] = await phones[2].newTab();
    expect(await ownName(phones[2])).toBe('South');
    for (const phone of phones) await phone.press('I am ready');
    for (const phone of phones) await expect.poll(() => phone.text('.round')).toContain('Round 2');
    while (await takeNextTurn(phones));

    const standings = await Promise.all(phones.map((phone) => phone.text('.standings')));
    expect(standings).toEqual(Array(3).fill(standings[0]));
    for (const name of ['North', 'East', 'South', 'Player 4', 'Winner']) {
      expect(standings[0]).toContain(name);
    }
    expect(await north.page.title()).toBe('Chicken Foot');
    await east.press('Play again');
    await expect.poll(() => north.text('.round')).toContain('Round 1 of 2');
  },
);

describe('the waiting room', () => {
  it("shows everyone the owner's rules, and starts only a game that can be dealt", async () => {
    const { phones } = await gather(await startServer(), ['North', 'East'], NARROW);
    const [north, east] = phones;
    // The table began with the rules of the game on the owner's phone.
    await expect.poll(() => east.text('.sentences')).toMatch(/10 tiles/);
    await north.choose('2');
    await setRules(north, { 'Hand size': '8' });
    await expect.poll(() => east.text('.sentences')).toMatch(/8 tiles/);
    expect(await playersOn(east)).toEqual(['North', 'East', 'Player 3', 'Player 4']);
    expect(await east.button('Start').count()).toBe(0);
    for (const { page } of phones) {
      expect([...(await axeFindings(page)), ...(await looseText(page))]).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }

    await north.page.getByLabel('Hand size').fill('20');
    await north.press('Start');
    expect(await north.text('.buttons .error')).toContain('Deal 13 each');
    await north.page.getByLabel('Hand size').fill('6');
    await north.press('Start');
    await expect.poll(async () => (await handOn(east)).length).toBe(6);
  });

  it('has a link with no token in it, to copy or to scan', async () => {
    const server = await startServer();
    const { link, phones } = await gather(server, ['North']);
    const [{ page, ...north }] = phones;
    expect(link).toMatch(new RegExp(`^${server.url}#table=[0-9a-f]{32}$`));
    const code = await page.getByAltText('QR code').getAttribute('src');
    expect(decodeURIComponent(code)).toContain(renderSVG(link, { border: 4 }));
    await north.press('Copy link');
    await page.getByText('House rules').click();
    await page.getByLabel('Target score').press('ControlOrMeta+V');
    expect(await page.getByLabel('Target score').inputValue()).toBe(link);
  });

  it('refuses a name that is blank or taken, and finds the same seat from a second tab', async () => {
    const { link } = await gather(await startServer(), ['North']);
    // The full stop is the end of the sentence that the link came in.
    const east = await newPhone(`${link}.`);
    await east.sitDown(' ');
    await east.page.getByText('Type a name first.').waitFor();
    await east.sitDown('north');
    await east.page.getByText('has that name already').waitFor();
    await east.sitDown('<i>East</i>');
    await east.page.getByText('You have a seat').waitFor();
    const second = await east.newTab();
    await second.page.getByText('You have a seat').waitFor();
    expect(await playersOn(second)).toEqual(['North', '<i>East</i>']);
  });

  it('passes to the next person when its owner gives up their seat', async () => {
    const { phones } = await gather(await startServer(), ['North', 'East']);
    const [north, east] = phones;
    await north.press('Give up my seat');
    await north.press(north.page.getByRole('dialog').getByText('Give up my seat'));
    await east.button('Start').waitFor();
    expect(await playersOn(east)).toEqual(['East']);
  });
});

it('lets a latecomer watch, and take the seat that the owner frees', async () => {
  const { link, phones } = await gather(await startServer('--away', '500'), ['North', 'East']);
  const [north, east] = phones;
  await north.press('Start');
  const west = await newPhone(link);
  await west.page.getByText('You are watching.').waitFor();
  await east.page.close();
  for (const name of ['Players', 'Free the seat']) await north.press(name);
  await north.press(north.page.locator('dialog dialog').getByText('Free the seat'));
  await west.press('Take the free seat');
  await west.sitDown('West');
  await expect.poll(() => playersOn(north)).toEqual(['North', 'West']);
  expect(await handOn(west)).toEqual([]);
});

it.each(['0'.repeat(32), 'cut-short', ''])('says that the link to "%s" is wrong', async (id) => {
  const phone = await newPhone(`${(await startServer()).url}#table=${id}`);
  await expect.poll(() => phone.text('.warning')).toMatch(/no table at this link.*expired/);
  await phone.press('Play on this device');
  await phone.page.locator('.frame').waitFor();
});

it('says so when the server has no room for a table', async () => {
  const server = await startServer('--max-tables', '1');
  await gather(server, ['North']);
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
