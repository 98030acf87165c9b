import { openFoot, tracker, viewFor } from 'chickenfoot-dominoes';
import { describe, expect, it } from 'vitest';
import { deal, play } from '../helpers.js';
import { middleOf, PHONE, SCREENS, stopClock, withGame } from './game-page.js';

const open = withGame();

/** The ends show 6 and 1. 6-1 fits both, 6-4 fits one, and 8-8 fits none. */
const twoEnds = play(deal(['9-6 6-1 6-4 8-8', '9-1 4-4 4-0 3-1 7-7'], { spokes: 2 }), '9-6 9-1');
const lastLaid = async (game) => (await game.state()).round.board.tiles.at(-1);

async function drag({ page }, screen, from, to, midway) {
  const between = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  if (screen.hasTouch) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', between);
    await touch('touchMove', to);
    await midway?.();
    await touch('touchEnd');
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await midway?.();
    await page.mouse.up();
  }
}

describe.each(SCREENS)('on a %s', (_, screen) => {
  const start = (state = twoEnds) => open({ state, screen, before: stopClock });

  it('lays a tapped tile on its one fitting end', async () => {
    const game = await start();
    await game.tap(game.held('6-4'));
    await game.laid('6-4').waitFor();
    expect(await lastLaid(game)).toMatchObject({ tile: '6-4', on: '9-6:0' });
  });

  it('lights up the ends when a tapped tile fits several', async () => {
    const game = await start();
    await game.tap(game.held('6-1'));
    await expect.poll(game.lit).toEqual(['9-6:0', '9-1:0']);
    await game.tap(game.end('9-1:0'));
    await game.laid('6-1').waitFor();
    expect(await lastLaid(game)).toMatchObject({ tile: '6-1', on: '9-1:0' });
  });

  it('says so when a tapped tile does not fit', async () => {
    const game = await start();
    await game.tap(game.held('8-8'), { force: true });
    await expect.poll(() => game.text('.prompt')).toContain('8-8 cannot be played now.');
    expect(await game.step()).toBe(twoEnds.step);
  });

  it('lays a dragged tile on the glowing end that it is dropped on', async () => {
    const game = await start();
    const [from, to] = [await middleOf(game.held('6-1')), await middleOf(game.end('9-1:0'))];
    await drag(game, screen, from, to, () => expect.poll(game.lit).toEqual(['9-6:0', '9-1:0']));
    await game.laid('6-1').waitFor();
    expect(await lastLaid(game)).toMatchObject({ tile: '6-1', on: '9-1:0' });
  });

  it('puts back a tile that is dropped on an end that it does not fit', async () => {
    const game = await start();
    const [from, to] = [await middleOf(game.held('6-4')), await middleOf(game.end('9-1:0'))];
    await drag(game, screen, from, to, () => expect.poll(game.lit).toEqual(['9-6:0']));
    await expect.poll(game.lit).toEqual([]);
    expect(await game.step()).toBe(twoEnds.step);
  });

  it('draws from the boneyard, and then passes', async () => {
    const game = await start(deal(['8-7', '9-1 2-2'], { top: '3-0' }));
    await game.tap(game.button('Draw 51 left'));
    await game.held('3-0').waitFor();
    await game.tap(game.button('Pass 50 left'));
    await expect.poll(() => game.text('.news')).toBe('You draw 3-0 and pass.');
  });

  it("gives Hard's hint with its reason, from a worker", async () => {
    const game = await start();
    const worker = game.page.waitForEvent('worker');
    await game.tap(game.button('Hint'));
    expect((await worker).url()).toContain('hint.worker');
    await expect.poll(() => game.text('.prompt')).toMatch(/^Hard would play 6-[14]: \w.+\.$/);
    const [tile] = (await game.text('.prompt')).match(/6-[14]/);
    const [end] = await game.lit();
    await game.tap(game.held(tile));
    await game.laid(tile).waitFor();
    expect(await lastLaid(game)).toMatchObject({ tile, on: end });
  });

  it('shows a frozen board, and counts the missing toes', async () => {
    const game = await start(play(twoEnds, '6-4 4-4'));
    expect(await game.text('.frozen')).toContain('4-4 needs 3 more toes.');
    expect(await game.page.locator('.cf-end.cf-foot').count()).toBe(3);
    const fill = (tile) =>
      game
        .laid(tile)
        .locator('.cf-face')
        .evaluate((face) => getComputedStyle(face).fill);
    expect(await fill('9-6')).not.toBe(await fill('4-4'));
  });

  it('tracks the unseen tiles, and what an opponent lacks', async () => {
    const state = play(deal(['9-6 8-8 7-7', '5-4 2-2'], { top: '3-0' }), '9-6 draw pass');
    const game = await start(state);
    if (screen.isMobile) await game.tap(game.button('Tracker'));
    const counts = await game.page.locator('.unseen-tiles .count').allInnerTexts();
    expect(counts.map(Number)).toEqual(tracker(viewFor(state, 0)).unseen);
    expect(await game.page.locator('[data-lacked="true"] b').allInnerTexts()).toEqual(['9']);
    expect(await game.text('.lacking')).toMatch(/Player 2 lacks\s+9/);
  });
});

describe('the keyboard', () => {
  it('moves along the hand, puts a tile back, and picks among the ends', async () => {
    const game = await open({ state: twoEnds, before: stopClock });
    const focused = () =>
      game.page.evaluate(() => {
        const { dataset } =
          document.activeElement.querySelector('[data-tile]') ?? document.activeElement;
        return dataset.tile ?? dataset.end;
      });
    const press = async (key, then) => {
      await game.page.keyboard.press(key);
      await expect.poll(focused).toBe(then);
    };
    await game.held('6-4').focus();
    await press('ArrowRight', '6-1');
    await press('Enter', '9-6:0');
    await press('Escape', '6-1');
    await press('Enter', '9-6:0');
    await press('ArrowRight', '9-1:0');
    await game.page.keyboard.press('Space');
    await game.laid('6-1').waitFor();
    expect(await lastLaid(game)).toMatchObject({ tile: '6-1', on: '9-1:0' });
  });
});

describe('the computer players', () => {
  const theirTurn = play(twoEnds, '6-4');

  it('wait before they move, and their move is animated and announced', async () => {
    const before = async (page) => {
      await stopClock(page);
      await page.addInitScript(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...given) {
          (window.animated ??= []).push(this.dataset.tile);
          return animate.apply(this, given);
        };
      });
    };
    const game = await open({ state: theirTurn, pace: 'Normal', before });
    await game.page.clock.runFor(900);
    expect(await game.step()).toBe(theirTurn.step);
    await game.page.clock.runFor(300);
    await expect.poll(game.step).toBe(theirTurn.step + 1);
    const { tile } = await lastLaid(game);
    expect(await game.text('[aria-live] .news')).toContain(`Player 2 plays ${tile}`);
    expect(await game.page.evaluate(() => window.animated)).toContain(tile);
  });

  it("do no harm when Hard's worker answers after an undo", async () => {
    // Holds back what the page sends to its worker, and counts the answers.
    const holdMessages = () => {
      const { postMessage } = Worker.prototype;
      Object.assign(window, { held: [], answers: 0 });
      Worker.prototype.postMessage = function (message) {
        this.addEventListener('message', () => window.answers++, { once: true });
        window.held.push(() => postMessage.call(this, message));
      };
    };
    const before = (page) => page.addInitScript(holdMessages);
    const game = await open({ state: theirTurn, level: 'Hard', before });
    await game.page.waitForFunction(() => window.held.length === 1);
    await game.button('Undo').click();
    // The same step comes round again, with another tile on the table.
    await game.held('6-1').click();
    await game.end('9-1:0').click();
    await game.page.waitForFunction(() => window.held.length === 2);
    await game.page.evaluate(() => window.held[0]());
    await game.page.waitForFunction(() => window.answers > 0);
    expect(await game.step()).toBe(theirTurn.step);
    await game.page.evaluate(() => window.held[1]());
    await expect.poll(game.step).toBeGreaterThan(theirTurn.step);
    expect(await game.page.locator('.notice').count()).toBe(0);
  });

  it('fall back on Medium, and say so, if the worker does not load', async () => {
    const before = (page) =>
      page.route('**/hard.worker*', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'not a script' }),
      );
    const game = await open({ state: theirTurn, level: 'Hard', before });
    await expect.poll(game.step).toBeGreaterThan(theirTurn.step);
    expect(await game.text('.notice')).toContain('Medium is playing');
    // The browser itself reports the broken script.
    expect(game.problems.splice(0).filter((problem) => !problem.includes('Unexpected'))).toEqual(
      [],
    );
  });

  it('skip the draws after a foot that cannot be finished', async () => {
    const hands = ['6-1 2-1 3-1 5-4 1-1 0-0', '6-0 3-2 4-1 5-1 2-2'];
    const state = play(deal(hands, { set: 6, spokes: 2 }), '6-1 6-0 1-2 2-3 3-1 1-4 4-5 5-1 1-1');
    expect(openFoot(state).canFinish).toBe(false);
    const game = await open({ state, pace: 'Slow' });
    expect(await game.text('.frozen')).toContain('cannot be finished');
    await game.button('Skip the draws').click();
    await expect.poll(() => game.text('dialog h2')).toContain('Blocked.');
    expect((await game.state()).round.boneyard).toEqual([]);
  });
});

describe('a double click', () => {
  it('lays one tile', async () => {
    const game = await open({ state: twoEnds, before: stopClock });
    await game.held('6-4').dblclick();
    expect(await game.step()).toBe(twoEnds.step + 1);
  });

  it('leaves a tile with several ends picked up', async () => {
    const game = await open({ state: twoEnds, before: stopClock });
    await game.held('6-1').dblclick();
    expect(await game.lit()).toHaveLength(2);
  });

  it("takes back one move, with the computer's reply", async () => {
    const game = await open({ state: play(twoEnds, '6-4 4-0'), before: stopClock });
    await game.button('Undo').dblclick();
    expect(await game.state()).toEqual(twoEnds);
    expect(await game.text('.news')).toBe('Taken back.');
  });

  it('opens the tracker and closes it again, as a quick look does', async () => {
    const game = await open({ state: twoEnds, screen: PHONE, before: stopClock });
    await game.button('Tracker').dblclick();
    expect(await game.button('Tracker').getAttribute('aria-expanded')).toBe('false');
  });

  it('deals one round', async () => {
    const state = play(deal(['9-4', '8-6'], { nextLead: 'last-winner' }), '9-4');
    const game = await open({ state });
    await game.button('Next round').dblclick();
    expect(await game.step()).toBe(state.step + 1);
  });
});
