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

/** Has a strategy play a socket client's seat. Resolves with the result of the game. */
export function playSeat(client, strategy) {
  const bot = new (botOf(strategy))({});
  let answered;
  return new Promise((resolve, reject) => {
    client.subscribe((state) => {
      if (state?.ctx.gameover) return resolve(state.ctx.gameover);
      // A client is told of the same state again whenever someone joins or leaves.
      if (!state?.isActive || state._stateID === answered) return;
      answered = state._stateID;
      bot
        .play(state, client.playerID)
        .then(({ action: { payload } }) => client.moves[payload.type](...payload.args))
        .catch(reject);
    });
    client.start();
  });
}
