// The README's picture: the element with a session, on a phone. It needs Chromium.

import { fileURLToPath } from 'node:url';
import { createGame, openFoot, reduce, saveGame, viewFor } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { launchBrowser, serve } from '../test/browser/support.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** A game at the first of your turns on which a foot is waiting for toes. */
function gameToShow() {
  const players = ['You', 'Bantam', 'Leghorn', 'Sussex'];
  let state = createGame({ players, rules: { rounds: 4, handSize: 11 }, seed: 149 });
  const isWorthShowing = ({ round }) =>
    round.turn === 0 && round.board.tiles.length > 14 && openFoot(state);
  while (!isWorthShowing(state)) {
    state = reduce(
      state,
      medium().choose(viewFor(state, state.round.turn), () => 0),
    );
  }
  return state;
}

/** This runs in the page. */
function showOnPhone(save) {
  const { table, library } = globalThis;
  const seats = ['person', library.medium(), library.medium(), library.medium()];
  table.session = library.createSession({ state: library.loadGame(save), seats });
  table.style.height = '100%';
  table.parentElement.style.cssText = `
    box-sizing: border-box; height: 100vh; padding: 22px 4px;
    border: 9px solid #111; border-radius: 44px; background: #241811;
  `;
}

const server = await serve(pathOf('..'));
const browser = await launchBrowser();
try {
  const page = await browser.newPage({
    viewport: { width: 386, height: 760 },
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
  await page.goto(`${server.url}test/browser/element.html`);
  await page.evaluate(showOnPhone, saveGame(gameToShow()));
  await page
    .locator('main')
    .screenshot({ path: pathOf('../docs/images/phone.png'), omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
