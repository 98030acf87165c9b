// Works a page as a player would, through WebDriver. Selectors also reach into the element.

import { setTimeout as sleep } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';
import { Pointer } from 'selenium-webdriver/lib/input.js';

/** Longer than the time in which a second tap in one place is taken for a slip. */
const DOUBLE_TAP_MS = 550;

export function playerOf(driver) {
  /** Runs a function in the page, on the first node that matches. Gives `null` if none does. */
  const ask = (selector, question) =>
    driver.executeScript(
      `const shadow = document.querySelector('chickenfoot-table')?.shadowRoot;
       const node = shadow?.querySelector(arguments[0]) ?? document.querySelector(arguments[0]);
       return node && (${question})(node);`,
      selector,
    );
  const has = async (selector) => (await ask(selector, () => true)) === true;
  const middleOf = (selector) =>
    ask(selector, (node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });

  const finger = new Pointer('finger', Pointer.Type.TOUCH);
  const touch = (...steps) =>
    driver
      .actions({ async: true })
      .insert(finger, ...steps)
      .perform();
  const moveTo = (point, duration = 0) => finger.move({ ...point, duration });

  /** Waits until the camera and the tiles have come to rest. */
  const settle = () =>
    driver.wait(
      () =>
        ask('.root', (root) =>
          root
            .getAnimations({ subtree: true })
            .every((one) => one.effect.getTiming().iterations === Infinity),
        ),
      30_000,
    );

  let lastTap = 0;
  async function tap(selector) {
    await sleep(Math.max(0, lastTap + DOUBLE_TAP_MS - performance.now()));
    await touch(moveTo(await middleOf(selector)), finger.press(), finger.release());
    lastTap = performance.now();
  }

  async function dragBetween(from, to) {
    const halfway = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    await touch(
      moveTo(from),
      finger.press(),
      moveTo(halfway, 50),
      moveTo(to, 50),
      finger.release(),
    );
  }

  return {
    ask,
    has,
    middleOf,
    settle,
    tap,
    dragBetween,
    drag: async (from, to) => dragBetween(await middleOf(from), await middleOf(to)),
    press: (key) => driver.actions().sendKeys(Key[key]).perform(),
    text: (selector) => ask(selector, (node) => node.textContent.trim()),
    waitFor: (selector) =>
      driver.wait(() => has(selector), 30_000, `Nothing matches ${selector}`, 50),
  };
}
