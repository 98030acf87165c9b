// Any of the library's players as a boardgame.io Bot.

import { Bot } from 'boardgame.io/dist/cjs/ai.js';
import { viewFor } from 'chickenfoot-dominoes';

/** A Bot class, as `Local({ bots })` takes them. */
export function botOf(strategy) {
  return class extends Bot {
    async play({ G }, playerID) {
      // A bot in the server's own process is handed all of G. One on a socket has only its view.
      const view = G.state ? viewFor(G.state, Number(playerID)) : G.view;
      const payload =
        view?.phase === 'playing'
          ? { type: 'act', args: [strategy.choose(view, Math.random)] }
          : { type: 'deal', args: [] };
      return { action: { type: 'MAKE_MOVE', payload: { ...payload, playerID } } };
    }
  };
}

/** How many times a move is sent, or a lost server waited for, before giving up. */
const TRIES = 4;

/**
 * Has a strategy play a socket client's seat. Resolves with the result of the game, and rejects if
 * the server is lost or does not take a move. It waits for the other seats for as long as they take.
 *
 * @param retryMs - How long to wait for the server before trying again.
 */
export function playSeat(client, strategy, { retryMs = 2500 } = {}) {
  const bot = new (botOf(strategy))({});
  let stateID = -1;
  let timer;
  return new Promise((resolve, reject) => {
    let tries = 0;
    // The server drops a move for a state that has passed, so it is safe to send one again.
    const move = (state) =>
      bot
        .play(state, client.playerID)
        .then(({ action: { payload } }) => client.moves[payload.type](...payload.args))
        .catch(reject);

    timer = setInterval(() => {
      const state = client.getState();
      if (state?.isConnected && !state.isActive) tries = 0;
      else if (++tries > TRIES) {
        const why = state?.isConnected ? 'did not take a move' : 'cannot be reached';
        reject(new Error(`The server ${why}.`));
      } else if (state?.isConnected) move(state);
    }, retryMs);

    client.subscribe((state) => {
      // A client is told of the same state again whenever someone joins or leaves.
      if (!state || state._stateID === stateID) return;
      // A server that has restarted makes a new match under the old name.
      if (state._stateID < stateID) return reject(new Error('The server has lost the match.'));
      stateID = state._stateID;
      tries = 0;
      if (state.ctx.gameover) resolve(state.ctx.gameover);
      else if (state.isActive) move(state);
    });
    client.start();
  }).finally(() => clearInterval(timer));
}
