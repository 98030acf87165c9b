// The element as the whole of an online table, against a real host on loopback.

import { once } from 'node:events';
import { createHost } from 'chickenfoot-dominoes/online';
import { encode } from 'uqr';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { axeFindings, launchBrowser, serve, watchProblems } from './support.js';
import { controls, DUE, FITTING, NARROW, takeTurn } from './table.js';

const DAY_MS = 86_400_000;
const SHORT_GAME = { set: 6, handSize: 2, rounds: 1, spokes: 2, firstLead: 'first-seat' };

let browser, files;
beforeAll(async () => {
  [browser, files] = await Promise.all([launchBrowser(), serve('.')]);
});
afterAll(() => Promise.all([browser?.close(), files?.close()]));

/** One table, whose records outlive its host. `skip` moves its clock on, and `restart` forgets all else. */
async function startTable(setup) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const sockets = new Map();
  let [records, skippedMs, opened, alarm, host] = [[], 0, 0];
  const now = () => Date.now() + skippedMs;
  function restart() {
    host = createHost({
      now,
      paceMs: 0,
      awayMs: 600_000,
      load: () => records,
      save: (record, mode) => (records = mode === 'append' ? [...records, record] : [record]),
      erase: () => (records = []),
      connections: () => [...sockets.keys()].map((id) => ({ id, heardAt: now() })),
      send: (id, text) => sockets.get(id)?.send(text),
      close: (id, code) => sockets.get(id)?.close(code),
      setAlarm(time) {
        clearTimeout(alarm);
        alarm = setTimeout(() => host.wake(), Math.min(DAY_MS, time - now()));
      },
    });
  }
  server.on('connection', (socket) => {
    const id = String(opened++);
    sockets.set(id, socket);
    socket.on('message', (text) => host.receive(id, String(text)));
    socket.on('close', () => sockets.delete(id) && host.disconnect(id));
  });
  onTestFinished(() => {
    clearTimeout(alarm);
    server.close();
  });
  await once(server, 'listening');
  restart();
  await host.create(setup);
  return {
    url: `ws://127.0.0.1:${server.address().port}/tables/family`,
    restart,
    status: () => host.status(),
    skip: (ms) => ((skippedMs += ms), host.wake()),
  };
}

/** A phone with its own storage. `open()` opens the table's page on it, again and again. */
async function newPhone({ url }, { prepare, address } = {}) {
  const context = await browser.newContext({ ...NARROW, reducedMotion: 'reduce' });
  await prepare?.(context);
  const phone = { context, problems: [] };
  onTestFinished(async () => {
    await context.close();
    expect(phone.problems.flat()).toEqual([]);
  });
  phone.join = () =>
    phone.page.evaluate((to) => void (window.table.session = window.library.joinTable(to)), url);
  phone.open = async () => {
    const page = await context.newPage();
    phone.problems.push(watchProblems(page, files.url));
    await page.goto(address ?? `${files.url}test/browser/element.html`);
    Object.assign(phone, controls(page, NARROW));
    await phone.join();
    return phone;
  };
  /** Taps as someone does who has taken the time to look. */
  phone.press = async (target) => {
    const locator = typeof target === 'string' ? phone.button(target) : target;
    await locator.waitFor();
    await expect.poll(() => phone.page.locator('[data-held]').count()).toBe(0);
    await phone.tap(locator);
  };
  phone.reads = (text) => phone.page.getByText(text).first().waitFor();
  phone.hand = () =>
    phone.page.locator('.row button').evaluateAll((all) => all.map((one) => one.value).sort());
  phone.players = () => phone.page.locator('.players b').allInnerTexts();
  phone.giveName = async (name) => {
    await phone.page.getByLabel('Your name').fill(name);
    await phone.press(phone.page.locator('[part~="sit"]'));
  };
  return phone.open();
}

async function gather(table, names, options) {
  const phones = [];
  for (const name of names) {
    const phone = await newPhone(table, options);
    await phone.giveName(name);
    await phone.reads('Send this link');
    phones.push(phone);
  }
  return phones;
}

/** These people take their turns, until all of them see a summary. */
async function playRound(phones) {
  const count = (selector) => Promise.all(phones.map(({ page }) => page.locator(selector).count()));
  for (;;) {
    let onTurn;
    const look = async () => {
      onTurn = phones[(await count(`${FITTING}, ${DUE}`)).findIndex(Boolean)];
      return onTurn !== undefined || (await count('.screen')).every(Boolean);
    };
    await expect.poll(look).toBe(true);
    if (!onTurn) return;
    await takeTurn(onTurn, onTurn.press, '.screen');
  }
}

it('plays a game over two days, and moves for a person only when someone asks', async () => {
  const table = await startTable({ rules: { ...SHORT_GAME, handSize: 3, rounds: 2 } });
  const [ann, bo] = await gather(table, ['Ann', 'Bo']);
  await ann.press('Start');
  await bo.page.locator('.row button').first().waitFor();
  const hands = [await ann.hand(), await bo.hand()];

  for (const { page } of [ann, bo]) await page.close();
  await table.skip(DAY_MS);
  table.restart();
  await bo.open();
  await bo.reads('Ann to play');
  await table.skip(DAY_MS / 24);
  await bo.button('Go on without Ann').waitFor();
  expect([await bo.step(), await bo.hand()]).toEqual([0, hands[1]]);

  await bo.press('Go on without Ann');
  await bo.page.locator('[data-seat="0"][part~="stand-in"]').waitFor();
  await expect.poll(bo.step).toBeGreaterThan(0);
  await ann.open();
  await ann.reads('Bo asked to go on without Ann.');
  await ann.reads(/^For you, a computer (drew|played)/);
  expect(await ann.text('.news')).toMatch(/^Your stand-in /);
  expect(await axeFindings(ann.page)).toEqual([]);

  await playRound([ann, bo]);
  await ann.press('I am ready');
  await ann.reads('Waiting for Bo.');
  await bo.press('I am ready');
  await ann.reads('Round 2 of 2');
  await ann.page.locator('.screen').waitFor({ state: 'detached' });
  await playRound([ann, bo]);
  expect(await ann.text('.standings')).toBe(await bo.text('.standings'));
  expect((await table.status()).results).toHaveLength(1);
});

it('tells someone whose page is open who went on without them, and lets them come back', async () => {
  const table = await startTable({ rules: { ...SHORT_GAME, handSize: 7 } });
  const [ann, bo] = await gather(table, ['Ann', 'Bo']);
  await ann.press('Start');
  await bo.reads('Ann to play');
  const seatsHeight = async () => (await bo.page.locator('.seats').boundingBox()).height;
  const height = await seatsHeight();
  await table.skip(DAY_MS);
  await bo.press('Go on without Ann');
  await ann.reads('Bo asked to go on without you');
  await bo.reads('Stand-in');
  expect(await seatsHeight()).toBe(height);
  await ann.press('I am back');
  await bo.page.getByText('Stand-in').waitFor({ state: 'detached' });
});

it('gets a seat back: by its private link with the hand, or from a lost phone by asking', async () => {
  const table = await startTable({ rules: { ...SHORT_GAME, rounds: 2 } });
  const [ann, bo] = await gather(table, ['Ann', 'Bo']);
  await ann.press('Start');
  await bo.press('Table');
  await bo.press(bo.page.getByText('My private link'));
  const address = await bo.page.getByLabel('My private link').inputValue();
  const tablet = await newPhone(table, { address });
  await expect.poll(tablet.hand).toEqual(await bo.hand());
  expect(tablet.page.url()).not.toContain('seat=');
  for (const { page } of [bo, tablet]) await page.close();

  async function askForBo() {
    const phone = await newPhone(table);
    await phone.reads('You are watching, since a game is under way.');
    await phone.press('Take a seat');
    await phone.press(
      phone.page.getByRole('listitem').filter({ hasText: 'Bo' }).getByText("That's me"),
    );
    await phone.reads('to let you in as Bo');
    return phone;
  }
  const stranger = await askForBo();
  await ann.press('Turn away');
  await stranger.page.locator('.screen-notes .alert:not(:empty)').waitFor();

  const newBo = await askForBo();
  await ann.press('Let Bo in');
  await ann.reads('Ann let Bo in on another device.');
  await newBo.reads('Your tiles come with the next deal.');
  expect(await newBo.hand()).toEqual([]);
  await playRound([ann]);
  for (const phone of [ann, newBo]) await phone.press('I am ready');
  await expect.poll(newBo.hand).toHaveLength(2);
});

it('plays a second game with someone new, and keeps the first one’s result', async () => {
  const table = await startTable({ rules: SHORT_GAME });
  const [ann, bo] = await gather(table, ['Ann', 'Bo']);
  await ann.press('Start');
  await bo.reads('Round 1');
  const cy = await newPhone(table);
  await cy.press('Take a seat');
  await cy.giveName('Cy');
  await cy.reads('have a seat in the next game');
  await playRound([ann, bo]);

  await bo.press('Play again: I am in');
  await bo.reads('Waiting for Ann.');
  expect(await bo.text('section.results')).toMatch(/ won: Ann \d+, Bo \d+\./);
  expect(await bo.text('.players')).toContain('1 win');
  expect(await ann.page.locator('.standings').isVisible()).toBe(true);
  await ann.press('Table');
  await ann.press('Move Cy up');
  await expect.poll(bo.players).toEqual(['Ann', 'Cy', 'Bo']);
  await ann.press('Play again: I am in');
  await expect.poll(cy.hand).toHaveLength(2);
  expect(await bo.page.locator('.name').allInnerTexts()).toEqual(['Ann', 'Cy', 'Bo']);
});

describe('the waiting room', () => {
  it("shows everyone the owner's setup, and starts only what the form shows", async () => {
    const [ann, bo] = await gather(await startTable(), ['Ann', 'Bo']);
    await ann.press('Add a computer player');
    await ann.page.getByLabel('Level of Player 3').selectOption('Easy');
    await ann.page.getByLabel('Time for a turn').selectOption('2 minutes');
    await ann.page.getByLabel('Hand size').fill('8');
    await expect.poll(() => bo.text('.setup')).toMatch(/8 tiles.*2 minutes/s);
    expect(await bo.text('.players')).toContain('Computer · Easy');
    expect(await bo.button('Start').count()).toBe(0);
    for (const { page } of [ann, bo]) expect(await axeFindings(page)).toEqual([]);

    for (const handSize of ['20', 'x', '6']) {
      await ann.page.getByLabel('Hand size').fill(handSize);
      await expect.poll(() => ann.button('Start').isDisabled()).toBe(handSize !== '6');
      await ann.press('Start');
    }
    await expect.poll(bo.hand).toHaveLength(6);
    expect(await bo.page.getByRole('timer').innerText()).toMatch(/^1[012]\d$/);
  });

  it('has a link with no token in it, to copy or to scan', async () => {
    const [ann] = await gather(await startTable(), ['Ann']);
    const link = await ann.page.getByLabel('Send this link').inputValue();
    expect(link).toBe(ann.page.url());
    const squares = (await ann.page.locator('.link path').getAttribute('d')).match(/M\d+ \d+/g);
    const { data } = encode(link, { border: 4 });
    expect(squares).toEqual(
      data.flatMap((row, y) => row.flatMap((on, x) => (on ? `M${x} ${y}` : []))),
    );
    await ann.press('Copy link');
    await ann.page.getByLabel('Message').press('ControlOrMeta+V');
    expect(await ann.page.getByLabel('Message').inputValue()).toBe(link);
  });

  it('refuses a name that is taken, keeps names and chat as text, and passes on from an owner who leaves', async () => {
    const table = await startTable();
    const [ann] = await gather(table, ['Ann']);
    const bo = await newPhone(table);
    await bo.giveName('ann');
    await bo.reads('has that name already');
    await bo.giveName('<i>Bo</i>');
    await bo.page.getByLabel('Message').fill('<b>Hi</b>');
    await bo.page.keyboard.press('Enter');
    await ann.reads('<b>Hi</b>');
    await ann.press('Chicken foot!');
    await expect
      .poll(() => bo.text('.chat-lines'))
      .toMatch(/^Ann Chicken foot!\s+<i>Bo<\/i> <b>Hi<\/b>$/);
    for (let presses = 0; presses < 2; presses++) await ann.press('Give up my seat');
    await bo.button('Start').waitFor();
    expect(await bo.players()).toEqual(['<i>Bo</i>']);
  });

  it('offers the private link where storage is blocked, and lets the page replace a part', async () => {
    const block = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    const prepare = (context) => context.addInitScript(block);
    const [ann] = await gather(await startTable(), ['Ann'], { prepare });
    await ann.page.reload();
    await ann.join();
    await ann.reads('This browser will forget your seat.');
    await ann.page.evaluate(() => {
      for (const slot of ['invitation', 'keep-link', 'setup']) {
        window.table.append(
          Object.assign(document.createElement('p'), { slot, textContent: 'Mine' }),
        );
      }
    });
    expect(await ann.page.locator('p[slot]:visible').count()).toBe(3);
    expect(await ann.button('Copy link').count()).toBe(0);
  });
});

it('notifies a page in the background of its turn, only if the person has asked', async () => {
  const prepare = (context) =>
    context.addInitScript(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      window.notified = [];
      window.Notification = class {
        static permission = 'granted';
        static requestPermission = async () => 'granted';
        constructor(title) {
          window.notified.push(title);
        }
      };
    });
  const table = await startTable({ rules: { ...SHORT_GAME, handSize: 7 } });
  const [ann, bo] = await gather(table, ['Ann', 'Bo'], { prepare });
  await bo.press(bo.page.getByText('Notify me'));
  await ann.press('Start');
  while ((await table.status()).waitingFor[0] === 0) await takeTurn(ann, ann.press, '.screen');
  const notified = ({ page }) => page.evaluate(() => window.notified);
  await expect.poll(() => notified(bo)).toEqual(['Chicken Foot: it is your turn']);
  expect(await notified(ann)).toEqual([]);
});

it('says so when the code for online tables does not arrive', async () => {
  const prepare = (context) => context.route(/\/online-\w+\.js$/, (route) => route.abort());
  const phone = await newPhone(await startTable(), { prepare });
  await phone.reads('did not load in full');
  expect(phone.problems[0].splice(0).join()).toContain('ERR_FAILED');
});
