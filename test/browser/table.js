// Works a <chickenfoot-table> as a player would, on whichever page it is.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const PHONE = phone(360, 640);
export const NARROW = phone(320, 568);
export const SMALLEST = [NARROW, phone(568, 320)];
export const SIDEWAYS = phone(667, 331);
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SCREENS = [
  ['phone', PHONE],
  ['desktop', DESKTOP],
];
export const SMALL_SCREENS = [
  [296, 560],
  [320, 568],
  [360, 640],
  [568, 296],
  [640, 360],
].map(([width, height]) => [`${width} by ${height}`, phone(width, height)]);

export const FITTING = '[part~="fits"]';
export const DUE = '.boneyard[data-due], [part~="pass"][aria-disabled="false"]:visible';

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Longer than the gap within which two taps in one place count as a double tap. */
const DOUBLE_TAP_MS = 550;

export function controls(page, screen) {
  let last = { time: 0, x: 0, y: 0 };
  /** One tap, however fast the machine is. A control that is greyed out takes it too. */
  async function tap(locator) {
    // This also waits for a tile that is still sliding into the hand.
    await locator.scrollIntoViewIfNeeded();
    const at = await middleOf(locator);
    if (Math.hypot(at.x - last.x, at.y - last.y) < 60) {
      await sleep(Math.max(0, last.time + DOUBLE_TAP_MS - performance.now()));
    }
    const force = (await locator.getAttribute('aria-disabled')) === 'true';
    await locator[screen.hasTouch ? 'tap' : 'click']({ force });
    last = { ...at, time: performance.now() };
  }

  /** `midway` runs before the pointer comes up. */
  async function drag(from, to, midway) {
    if (!screen.hasTouch) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await midway?.();
      return page.mouse.up();
    }
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch('touchMove', {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      });
    }
    await midway?.();
    await touch('touchEnd');
  }

  /** Two fingers move from one distance to another, each side of a point. */
  async function pinch({ x, y }, from, to) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, apart) => {
      const touchPoints = apart ? [-apart, apart].map((dx, id) => ({ x: x + dx, y, id })) : [];
      return session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', from);
    for (const share of [1 / 3, 2 / 3, 1]) await touch('touchMove', from + share * (to - from));
    await touch('touchEnd');
  }

  return {
    page,
    tap,
    drag,
    pinch,
    /** Waits until a change of size has been noticed and drawn. */
    nextFrames: () =>
      page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    step: async () => Number(await page.locator('[data-step]').getAttribute('data-step')),
    held: (tile) => page.locator(`.hand button[value="${tile}"]`),
    laid: (tile) => page.locator(`.frame [data-tile="${tile}"]`),
    end: (id) => page.locator(`[data-end="${id}"]`),
    lit: () => page.locator('.cf-lit').evaluateAll((ends) => ends.map((end) => end.dataset.end)),
    text: (selector) => page.locator(selector).innerText(),
    /** Pixels to a tile's width. */
    scale: () => page.locator('.camera').evaluate((camera) => camera.getScreenCTM().a),
    /** Waits until nothing is on its way anywhere. */
    settle: () =>
      expect
        .poll(() =>
          page
            .locator('chickenfoot-table')
            .evaluate(({ shadowRoot }) =>
              [document, shadowRoot]
                .flatMap((root) => root.getAnimations())
                .every((one) => one.effect.getTiming().iterations === Infinity),
            ),
        )
        .toBe(true),
  };
}

/** Whether the middle of each of these is on the screen, with nothing over it. */
export function areInSight(locator) {
  return locator.evaluateAll((all) =>
    all.map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.contains(node.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
}

/** The table has a third of the height, and no text in sight is under 12 px or cut by its box. */
export async function expectRoomForTable({ page }) {
  const poorText = await page.locator('.root, .tracker:visible').evaluateAll((roots) =>
    roots
      .flatMap((root) => [...root.querySelectorAll('*')])
      .filter((node) => [...node.childNodes].some(({ data }) => data?.trim()))
      .filter((node) => node.checkVisibility())
      .filter((node) => !node.closest('.visually-hidden, .unseen, .points span'))
      .filter((node) => {
        const box = node.closest('.name, .status, .header, .foot, .questions, button, li') ?? node;
        const isCut =
          box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
        return isCut || parseFloat(getComputedStyle(node).fontSize) < 12;
      })
      .map((node) => node.textContent),
  );
  expect(poorText).toEqual([]);
  const { height } = await page.locator('.board').boundingBox();
  expect(height).toBeGreaterThan(page.viewportSize().height / 3);
}

/** Waits for your turn and takes it. Returns `false` if `instead` comes first. */
export async function takeTurn({ page, step }, press, instead) {
  await page.locator(`${FITTING}, ${DUE}, ${instead}`).first().waitFor();
  if (await page.locator(instead).count()) return false;
  const before = await step();
  const hasMoved = `[data-step]:not([data-step="${before}"])`;
  const fitting = page.locator(FITTING);
  await press(((await fitting.count()) ? fitting : page.locator(DUE)).first());
  await page.locator(`.cf-lit, ${hasMoved}`).first().waitFor();
  if ((await step()) === before) await press(page.locator('.cf-lit').last());
  await page.locator(hasMoved).waitFor();
  return true;
}

/** Stops the page's timers, so that the computer players move only when the test lets time run. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Makes the page's own shuffles the same in every run. */
export function fixChance(page) {
  return page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(7);
    Math.random = () => 0.5;
  });
}
