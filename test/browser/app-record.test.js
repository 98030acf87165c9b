// Past games, and the file that holds everything.

import { createScorecard } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal } from '../helpers.js';
import { AT_KEEPER, fixture, KEEPER_KEY, refuseKeys, storedAs, withApp } from './app-page.js';
import { twoEnds } from './element-page.js';
import { NARROW } from './table.js';

const open = withApp();
const inItem = ({ page }, text, name) =>
  page.locator('.item', { hasText: text }).getByRole('button', { name });

it('keeps a finished game through Play again, with its sheet, its review and its level', async () => {
  const state = deal(['9-4', '8-6'], { rounds: 1 });
  const app = await open({ state, level: 'Hard', pace: 'Slow', screen: NARROW });
  const goOut = [app.held('9-4'), app.end('9-9:0')];
  await app.press(...goOut, 'Undo', ...goOut, 'Play again');
  await app.press('Menu', 'Home', 'Past games');
  expect(await app.text('.figures tbody')).toBe('Hard\t1\t1\t0');
  expect(await app.text('.item')).toMatch(/Player 1 wins\s+0\s+Player 2\s+14/);
  await app.expectUsable();
  await app.press('Score sheet');
  expect(await app.text('dialog tfoot')).toBe('Total\t0\t14');
  expect((await app.downloaded('Export CSV')).text).toContain('0,14');
  await app.press('Close', 'Review');
  await app.reads('You had 0 real choices');
});

it('lists the score keeper’s games, to export under names of their own, reopen and delete', async () => {
  const app = await open(AT_KEEPER);
  const yes = app.page.locator('dialog .buttons button').first();
  await app.start('Ana, =1+1');
  await app.score(0, 12);
  await app.press('End the game now', yes, 'New game');
  await app.start('Cy, Di');
  await app.press('Past games');
  const files = [];
  for (const name of ['Ana', 'Cy']) files.push(await app.downloaded(inItem(app, name, 'Export')));
  expect(files[0].text).toContain("Ana,'=1+1");
  expect(files[0].name).not.toBe(files[1].name);
  await app.press(inItem(app, 'Ana', 'Open'));
  await app.reads('Game over');
  expect(await app.standings()).toEqual(['Ana wins 0', '=1+1 12']);
  await app.press('Past games', inItem(app, 'Cy', 'Delete'), yes);
  await app.page.reload();
  expect(await app.text('.item')).toMatch(/20\d\d[^]*Ana wins/);
});

it.each([
  ['cannot be read', '{"card":{"format":', '{"card":{"format":'],
  ['newer version', '{"card":{"format":"chickenfoot-scorecard","version":99}}', '"version":99'],
])('gives back scores of which it says "%s"', async (notice, text, kept) => {
  const app = await open({ ...AT_KEEPER, storage: { [KEEPER_KEY]: text } });
  expect(await app.text('.notice')).toContain(notice);
  await app.start('Ana, Bo');
  await app.page.reload();
  await app.press('Past games');
  expect((await app.downloaded('Download')).text).toContain(kept);
});

it('shows the scores if the form that was open is damaged', async () => {
  const damaged = JSON.stringify({ card: createScorecard({ players: 2 }), entry: { round: -1 } });
  const app = await open({ ...AT_KEEPER, storage: { [KEEPER_KEY]: damaged } });
  expect(await app.text('h1')).toBe('Round 1 of 10');
  // React logs what it has caught.
  expect(app.problems.splice(0).join()).toContain('round is -1');
});

describe('a backup', () => {
  const { storage, backup } = fixture('0.4.0/app');
  const ownGame = { 'chickenfoot.game': storedAs(twoEnds) };
  const bringBack = ({ page }, text) =>
    page.setInputFiles('[type=file]', { name: 'a.json', mimeType: '', buffer: Buffer.from(text) });
  async function bringBackAndWait(app, text) {
    await Promise.all([app.page.waitForEvent('load'), bringBack(app, text)]);
    await app.page.locator('.item').first().waitFor();
  }

  it('holds all that is stored, and gives it to another browser, also with a byte order mark', async () => {
    const { text } = await (await open({ storage, at: '#record' })).downloaded('Export everything');
    const other = await open({ at: '#record' });
    await bringBackAndWait(other, `\uFEFF${text}\r\n`);
    expect(await other.storage()).toEqual(storage);
  });

  it('adds to what is there and replaces nothing, however often it is brought back', async () => {
    const scores = fixture('0.2.0/score-keeper').betweenRounds;
    const app = await open({ storage: { ...ownGame, ...scores }, at: '#record' });
    const items = app.page.locator('.item');
    const before = await items.count();
    for (let times = 0; times < 2; times++) {
      await bringBackAndWait(app, backup);
      // The file's game, the one that it kept aside, its finished one and its two cards.
      expect(await items.count()).toBe(before + 5);
    }
    expect(await app.state()).toEqual(twoEnds);
  });

  it('changes nothing if it is damaged, is newer, or does not fit', async () => {
    const app = await open({ storage: ownGame, at: '#record', before: refuseKeys(/finished/) });
    for (const [text, said] of [
      [backup.slice(0, -40), 'not a whole file'],
      [backup.replace('"version":1', '"version":2'), 'newer version'],
      ['null', 'not a whole file'],
      [backup, 'no room'],
    ]) {
      await bringBack(app, text);
      await app.reads(said);
      expect(await app.storage()).toEqual(ownGame);
    }
  });
});
