// The element with a session, which is a whole game.

import { createGame, loadGame, saveGame, totals, viewFor } from 'chickenfoot-dominoes';
import { english } from 'chickenfoot-dominoes/words';
import { describe, expect, it } from 'vitest';
import { deal, play, playOut } from '../helpers.js';
import { crowdedRound, twoEnds, withSession } from './element-page.js';
import { axeFindings } from './support.js';
import { areInSight, expectRoomForTable, DESKTOP, middleOf, NARROW, SIDEWAYS } from './table.js';

const open = withSession();
const stateOf = async ({ page }) => loadGame(await page.evaluate(() => window.session.save()));
const rowsOf = ({ page }, selector) =>
  page
    .locator(`${selector} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => row.innerText.replace(/\s+/g, ' ').trim()));
/** Collects the details of an event in `window.heard`. */
const listen = ({ page }, type) =>
  page.evaluate((name) => {
    window.heard = [];
    document.addEventListener(name, ({ detail }) => window.heard.push(detail));
  }, type);
const heard = ({ page }) => page.evaluate(() => window.heard);

const aboutToEnd = deal(['9-4', '8-6 0-0', '3-0'], { blankHalf: 25, rounds: 2 });
const roundOver = play(aboutToEnd, '9-4');
const gameOver = playOut(
  createGame({ players: ['A', 'B', 'C'], rules: { rounds: 2 }, seed: 1 }),
).at(-1);

describe('the session', () => {
  it('is let go by null, which leaves it running and the table without its screens', async () => {
    const table = await open(play(twoEnds, '6-4'));
    await table.set({ session: null, view: viewFor(roundOver, 0) });
    await table.wait(5000);
    expect(await table.step()).toBe(roundOver.step);
    await expect.poll(async () => (await stateOf(table)).step).toBeGreaterThan(twoEnds.step + 1);
    expect(await table.page.locator('.header, .tool, .screen, [part~="own"]').count()).toBe(0);
  });

  it('is followed only while the table is in the page', async () => {
    const table = await open(twoEnds);
    const steps = await table.page.evaluate(() => {
      const { table, session } = window;
      table.remove();
      session.act(table.view.legalActions[0]);
      const shownStep = () => Number(table.shadowRoot.querySelector('.root').dataset.step);
      const whileRemoved = shownStep();
      document.querySelector('main').append(table);
      return [whileRemoved, shownStep()];
    });
    expect(steps).toEqual([twoEnds.step, twoEnds.step + 1]);
  });

  it('cannot be anything else, and the table keeps the one that it has', async () => {
    const table = await open(twoEnds);
    await expect(table.set({ session: { subscribe: 1 } })).rejects.toThrow('createSession');
    expect(await table.page.evaluate(() => window.table.session === window.session)).toBe(true);
  });

  it('gives the language, unless the table has its own, and its refusals are shown in that', async () => {
    const table = await open(twoEnds, { language: 'spanish' });
    await table.page.evaluate(() => window.session.act({ type: 'next-round' }));
    expect(await table.text('.news')).toBe('La ronda aún no ha terminado.');
    await table.set({ words: {} });
    expect(await table.text('.news')).toBe('The round is not over yet.');
    await table.press(table.held('6-1'));
    expect(await table.text('.news')).toBe('Player 2 plays 9-1 and finishes the center.');
  });
});

it.each([5, 7, 12])(
  'shows the round, and all of %i seats at 320 px with its own marked',
  async (players) => {
    const state = createGame({
      players,
      rules: { set: 12 },
      startingTotals: Array(players).fill(888),
      seed: 1,
    });
    const table = await open(state, { screen: NARROW });
    expect(await table.text('.round')).toBe('Round 1 of 13 · center 12-12');
    const boxes = await table.page
      .locator('[data-seat]')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(boxes.filter(({ left, right }) => left >= 0 && right <= 320)).toHaveLength(players);
    expect(new Set(await areInSight(table.page.locator('.name, .count')))).toEqual(new Set([true]));
    expect(await table.page.locator('[part~="own"]').getAttribute('data-seat')).toBe('0');
  },
);

describe.each([
  ['upright', NARROW],
  ['sideways', { ...NARROW, viewport: { width: 568, height: 320 } }],
])('on the smallest phone, %s, in Spanish, with 8 players', (_, screen) => {
  it('keeps a third of the height for the table, all text whole, and the seats one height', async () => {
    const table = await open(null, { screen });
    for (const label of ['≡', '⚙']) await table.addToSlot('header-actions', 'button', label);
    const heightOf = async (selector) => (await table.page.locator(selector).boundingBox()).height;
    const seatHeights = new Set();
    for (const state of crowdedRound.slice(0, -1).filter((_, step) => step % 9 === 0)) {
      await table.start(state, { people: 8, language: 'spanish' });
      await table.page.evaluate((seat) => window.session.reveal(seat), state.round.turn);
      await expectRoomForTable(table);
      seatHeights.add(await heightOf('.seats'));
    }
    expect(seatHeights.size).toBe(1);
    expect(await heightOf('.header')).toBeLessThan(50);
    expect(await areInSight(table.page.locator('button[slot]'))).toEqual([true, true]);
  });
});

it('never breaks the name of a tile across two lines', async () => {
  const table = await open(twoEnds);
  const heights = await table.page.evaluate(() =>
    ['9', '9-9'].map((tile) => {
      window.table.message = tile;
      const news = window.table.shadowRoot.querySelector('.news');
      news.style.cssText = 'width: 1em';
      return news.offsetHeight;
    }),
  );
  expect(heights[1]).toBe(heights[0]);
});

describe("a round's end", () => {
  it('comes once the last tile has landed, with each hand, its penalties and the totals', async () => {
    const table = await open(aboutToEnd);
    for (const target of [table.held('9-4'), table.end('9-9:0')]) await table.press(target);
    expect(await table.page.getByRole('dialog').count()).toBe(0);
    await table.wait(900);
    await table.page.getByRole('dialog', { name: 'You win the round.' }).waitFor();
    expect(await rowsOf(table, '.hands')).toEqual([
      'Player 1 Winner Went out 0 0',
      'Player 2 14 in pips + 50 for 0-0 64 64',
      'Player 3 3 in pips + 25 for the blank of 3-0 28 28',
    ]);
    const tiles = await table.page
      .locator('.hands [data-tile]')
      .evaluateAll((all) => all.map((one) => one.dataset.tile));
    expect(tiles).toEqual(['8-6', '0-0', '3-0']);
  });

  it('can be closed to see the board, brought back, and deals once at a double click', async () => {
    const table = await open(roundOver, { screen: DESKTOP });
    await table.press('Close');
    expect(await areInSight(table.laid('9-4'))).toEqual([true]);
    await table.press('Summary');
    await table.wait(600);
    await table.button('Next round').dblclick();
    expect([await table.step(), await table.text('.round')]).toEqual([
      2,
      'Round 2 of 2 · center 8-8',
    ]);
  });

  it('takes no tap that comes as it appears', async () => {
    const table = await open(roundOver);
    await table.tap(table.button('Next round'));
    expect(await table.step()).toBe(roundOver.step);
  });
});

describe("a game's end", () => {
  it('has the standings and the score sheet, and plays again in the same session', async () => {
    const table = await open(gameOver);
    const sums = totals(gameOver);
    const ranked = [0, 1, 2].sort((a, b) => sums[a] - sums[b]);
    expect(await rowsOf(table, '.standings')).toEqual(
      ranked.map(
        (seat, place) => `${place + 1} ${'ABC'[seat]} ${place ? '' : 'Winner '}${sums[seat]}`,
      ),
    );
    expect(await rowsOf(table, '.scores')).toEqual(
      gameOver.results.map(({ center, scores }) => `${center}-${center} ${scores.join(' ')}`),
    );
    await listen(table, 'gameevents');
    await table.press('Play again');
    expect(await stateOf(table)).toMatchObject({ step: 0, names: gameOver.names });
    expect(await heard(table)).toMatchObject([[{ type: 'dealt' }]]);
    expect(await table.page.getByRole('dialog').count()).toBe(0);
  });

  it.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with motion at %s, has confetti: %s', async (reducedMotion, falls) => {
    const table = await open(gameOver, { screen: { ...DESKTOP, reducedMotion } });
    const names = await table.page
      .locator('.confetti i')
      .evaluateAll((all) => all.map((piece) => getComputedStyle(piece).animationName));
    expect(new Set(names)).toEqual(new Set([falls ? 'fall' : 'none']));
  });

  it('leaves the next game to a page that cancels playagain', async () => {
    const table = await open(gameOver);
    await listen(table, 'playagain');
    await table.page.evaluate(() =>
      document.addEventListener('playagain', (event) => event.preventDefault()),
    );
    await table.press('Play again');
    expect([await heard(table), await table.step()]).toEqual([[null], gameOver.step]);
  });

  it('hides no column of twelve at 320 px, and shows markup in a name as text', async () => {
    const players = ['<img src=x onerror=alert(1)>', ...'BCDEFGHIJKL'];
    const state = playOut(createGame({ players, rules: { handSize: 2, rounds: 2 }, seed: 1 })).at(
      -1,
    );
    const table = await open(state, { screen: NARROW });
    const headings = table.page.locator('.scores thead th:not(:first-child)');
    expect(await headings.allInnerTexts()).toEqual(players);
    const rights = await headings.evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect().right),
    );
    expect(Math.max(...rights)).toBeLessThan(320);
  });
});

describe('Hint and Undo', () => {
  it('shows a hint, clears it at a second press, and shows it again', async () => {
    const table = await open(twoEnds, { prepare: (page) => page.clock.resume() });
    for (const prompt of [/^Hint: play 6-[14] on the/, /^Your turn/, /^Hint: play/]) {
      await table.press('Hint');
      await expect.poll(() => table.text('.prompt')).toMatch(prompt);
    }
  });

  it('counts each of two quick presses of Undo, and says so until the next tap', async () => {
    const table = await open(play(twoEnds, '6-4 4-0'), { screen: DESKTOP });
    await table.button('Undo').dblclick();
    expect([await table.step(), await table.text('.news')]).toEqual([
      0,
      expect.stringContaining('Taken back.'),
    ]);
    await table.press(table.held('9-6'));
    expect(await table.text('.news')).toContain('is the center');
  });

  it('offers neither in a game that has none', async () => {
    const table = await open(twoEnds, { hints: false, undo: false });
    expect([await table.hand(), await table.text('.tools')]).toEqual([['6-1', '6-4', '8-8'], '']);
  });

  it('says why when there is nothing to undo or to hint at', async () => {
    const table = await open(deal(['8-7', '9-1'], { lead: 1 }));
    await table.press('Undo');
    expect(await table.text('.news')).toBe('There is nothing to take back.');
    await table.press('Hint');
    expect(await table.text('.news')).toBe("It is Player 2's turn.");
  });
});

describe('under a variant', () => {
  const RULE = 'No 4 may be laid.';
  async function openVariant(hands) {
    const table = await open(null);
    await table.page.evaluate(
      ([rule, hands]) => {
        const { createEngine, createSession, medium } = window.library;
        const engine = createEngine({
          name: 'no-fours',
          houseRules: [rule],
          allows: ({ tile }) => !tile.includes('4'),
          scoreRound: (scores, { wentOut }) =>
            scores.map((score, seat) => (seat === wentOut ? -5 : score)),
        });
        const state = engine.createGame({ players: 2, deals: [{ hands, lead: 0 }] });
        window.table.session = createSession({ state, engine, seats: ['person', medium()] });
      },
      [RULE, hands],
    );
    return table;
  }

  it('lists its rules with the others, and shows them while one bars a tile', async () => {
    const table = await openVariant([['9-4', '8-8'], ['2-2']]);
    expect(await table.text('.note')).toBe(RULE);
    await table.press('Rules');
    const rules = await table.page.locator('.screen li').allInnerTexts();
    expect([rules[0], rules.at(-1)]).toEqual([expect.stringContaining('double-9'), RULE]);
    await table.press(table.held('9-4'));
    expect(await table.text('.news')).toBe('A house rule forbids playing 9-4 there.');
    expect(await areInSight(table.page.locator('.note'))).toEqual([true]);
  });

  it('explains what it does to a score', async () => {
    const table = await openVariant([['9-1'], ['2-2']]);
    expect(await table.page.locator('.note').count()).toBe(0);
    await table.press(table.held('9-1'));
    await table.press(table.end('9-9:0'));
    await table.wait(900);
    expect((await rowsOf(table, '.hands'))[0]).toContain('0 in pips − 5 by a house rule -5');
  });
});

it('lets a computer player that failed try again', async () => {
  const table = await open(null, { prepare: (page) => page.clock.resume() });
  await table.page.evaluate(
    (save) => {
      const { createSession, loadGame } = window.library;
      let tries = 0;
      const choose = ({ legalActions }) => (tries++ > 0 ? legalActions[0] : null);
      window.table.session = createSession({
        state: loadGame(save),
        seats: ['person', { name: 'shaky', choose }],
      });
    },
    saveGame(play(twoEnds, '6-4')),
  );
  await expect.poll(() => table.text('.news')).toBe('A computer player could not move.');
  await table.press('Try again');
  await expect.poll(table.step).toBeGreaterThan(twoEnds.step + 1);
});

describe('the last tile', () => {
  const state = play(
    deal(['9-6 6-4 8-8', '9-1 4-0 7-7 7-6'], { spokes: 2, missedCall: 2 }),
    '9-6 9-1',
  );

  it.each([
    ['before', ['Last tile!', '6-4']],
    ['just after', ['6-4', 'Last tile!']],
  ])('can be called %s the play that leaves it', async (_, taps) => {
    const table = await open(state, { paceMs: 10_000 });
    for (const name of taps)
      await table.tap(name === '6-4' ? table.held(name) : table.button(name));
    await table.wait(5000);
    expect(await table.hand()).toEqual(['8-8']);
  });

  it('counts its time down, and tells whoever pays why until they move again', async () => {
    const table = await open(state);
    await table.press(table.held('6-4'));
    await table.wait(1000);
    expect([await table.text('.prompt'), await table.text('.clock')]).toEqual([
      'One tile left. Call it!',
      '2',
    ]);
    expect(await table.page.locator('.prompt.marked').count()).toBe(1);
    await table.wait(2000);
    expect(await table.text('.news')).toBe('You fail to call the last tile and take 2 tiles.');
    await expect
      .poll(() => table.wait(600).then(() => table.text('.news')))
      .toBe('Player 2 plays 4-0.');
    expect(await table.text('.note')).toBe('You did not call your last tile, so you took 2 tiles.');
  });

  it('has no button while neither of two tiles fits', async () => {
    const table = await open(deal(['6-4 8-8', '9-1'], { missedCall: 2 }));
    expect(await table.text('.prompt')).toBe('Nothing fits. Draw a tile.');
    expect(await table.button('Last tile!').count()).toBe(0);
  });

  it('leaves the prompt its room beside two buttons, at 320 px in Spanish', async () => {
    const rules = { top: '9-0', draw: 'by-choice', drawnTile: 'may-keep', missedCall: 2 };
    const table = await open(play(deal(['9-1', '2-2'], rules), 'draw'), {
      screen: NARROW,
      language: 'spanish',
    });
    expect((await table.page.locator('.prompt').boundingBox()).width).toBeGreaterThanOrEqual(140);
    expect(await areInSight(table.page.locator('[part~="pass"], .call'))).toEqual([true, true]);
  });
});

describe('events and sound', () => {
  it('tells of the events since the last view, also without a session, and of none at an undo', async () => {
    const table = await open(null);
    await listen(table, 'gameevents');
    for (const state of [twoEnds, play(twoEnds, '6-4 4-0'), twoEnds]) await table.show(state);
    expect(await heard(table)).toMatchObject([
      [
        { type: 'played', tile: '6-4' },
        { type: 'played', tile: '4-0' },
      ],
    ]);
  });

  it.each([
    [true, [1900, 620, 1900, 620, 659, 880]],
    [false, []],
  ])('with sound %s, plays %j for two tiles and then its turn', async (sound, tones) => {
    const table = await open(twoEnds);
    await table.page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.heard = [];
      OscillatorNode.prototype.start = function (when) {
        window.heard.push(this.frequency.value);
        start.call(this, when);
      };
    });
    await table.set({ sound });
    await table.press(table.held('6-4'));
    await expect.poll(() => table.wait(600).then(table.step)).toBe(twoEnds.step + 2);
    expect(await heard(table)).toEqual(tones);
  });
});

describe('each screen', () => {
  const SCREENS = [
    ['round-end', roundOver, []],
    ['game-end', gameOver, []],
    ['rules', twoEnds, ['Rules']],
    ['scores', roundOver, ['Scores']],
    ['undo-question', roundOver, ['Undo']],
    ['hand-over', twoEnds, []],
  ];
  async function openScreen(state, buttons, screen) {
    const table = await open(state, { people: 2, screen });
    for (const name of buttons) await table.press(name);
    await table.wait(1200);
    return table;
  }

  it.each(SCREENS)(
    '%s can be themed, translated and replaced, and passes axe',
    async (slot, state, buttons) => {
      const table = await openScreen(state, buttons, slot === 'game-end' ? SIDEWAYS : NARROW);
      const { page } = table;
      const shown = page.locator('.screen, .hand-over');
      await page.clock.resume();
      expect(await axeFindings(page)).toEqual([]);

      await page.evaluate(() =>
        document.styleSheets[0].insertRule(':root { --cf-panel: #010203 }'),
      );
      expect(await shown.evaluate((node) => getComputedStyle(node).backgroundColor)).toBe(
        'rgb(1, 2, 3)',
      );

      const untranslated = await page.evaluate((keys) => {
        window.table.words = Object.fromEntries(keys.map((key) => [key, () => '§']));
        return [...window.table.shadowRoot.querySelectorAll('*')]
          .flatMap((node) => [node.getAttribute('aria-label'), node.textContent])
          .filter((text) => /[a-z]/.test(text ?? ''));
      }, Object.keys(english));
      expect(untranslated).toEqual([]);

      await table.addToSlot(slot, 'p', 'Mine');
      expect(await areInSight(page.getByText('Mine'))).toEqual([true]);
      expect(await shown.getByRole('button').count()).toBe(0);
    },
  );

  it('takes the focus from its button, closes on Esc, and gives the focus back', async () => {
    const table = await open(twoEnds, { screen: DESKTOP });
    const focused = () =>
      table.page.evaluate(() => window.table.shadowRoot.activeElement.getAttribute('part'));
    await table.button('Rules').press('Enter');
    expect(await focused()).toBe('button close');
    await table.page.keyboard.press('Escape');
    expect([await table.page.getByRole('dialog').count(), await focused()]).toEqual([
      0,
      'button rules',
    ]);
  });
});

it('plays one tile at a double tap, although another that fits slides under the finger', async () => {
  const state = deal(['8-7 7-6 2-1', '3-3'], { spokes: 2, board: '9-8 9-5', playAgain: 'always' });
  const table = await open(state);
  const { x, y, width, height } = await table.held('8-7').boundingBox();
  const point = { x: x + 0.8 * width, y: y + height / 2 };
  for (let taps = 0; taps < 2; taps++) await table.page.touchscreen.tap(point.x, point.y);
  expect(Math.abs((await middleOf(table.held('7-6'))).x - point.x)).toBeLessThan(width / 2);
  expect(await table.hand()).toEqual(['2-1', '7-6']);
});
