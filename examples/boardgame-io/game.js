// Chicken Foot as a boardgame.io Game. boardgame.io brings lobbies, storage and more than one
// server. The rules all stay in the reducer, whose state is `G.state`.

import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { ChickenFootError, createGame, reduce, resolveRules } from 'chickenfoot-dominoes';
import { totals, tryReduce, viewFor, winners } from 'chickenfoot-dominoes';

/** Deals the first round or the next. It is the current player's move whenever no round is on. */
function deal({ G, ctx }) {
  if (G.state?.phase === 'playing') return INVALID_MOVE;
  // boardgame.io sends its initial state to every client without asking `playerView`, and that has
  // the seed of its `random` in it. So `setup` deals nothing, and the seed is createGame's own.
  G.state = G.state
    ? reduce(G.state, { type: 'next-round' })
    : createGame({ players: ctx.numPlayers, rules: G.rules });
}

/** Plays, draws or passes. The log is public, and none of these actions names a hidden tile. */
function act({ G, playerID }, action) {
  const isOwnMove = action?.seat === Number(playerID) && action.type !== 'next-round';
  const result = G.state && isOwnMove && tryReduce(G.state, action);
  if (!result?.ok) return INVALID_MOVE;
  G.state = result.state;
}

const seatOnTurn = (G) => G.state?.round.turn ?? 0;

function resultOf({ state }) {
  if (state?.phase !== 'game-over') return undefined;
  return { winners: winners(state), totals: totals(state) };
}

/** Whether boardgame.io's own state is what the moves so far, and nothing else, would have made it. */
function followsFromMoves(G, ctx) {
  if (G.state?.phase === 'game-over') return true;
  const moves = G.state ? G.state.step + 1 : 0;
  return (
    ctx.gameover === undefined &&
    ctx.phase === null &&
    ctx.activePlayers === null &&
    ctx.turn === moves + 1 &&
    ctx.currentPlayer === String(seatOnTurn(G))
  );
}

// The `events` option only hides events from a well-behaved client, and the server still runs any that
// it is sent, such as `endGame({ winners: [1] })`. A plugin can refuse what they would do.
const noEvents = {
  name: 'no-events',
  isInvalid: ({ G, ctx }) => !followsFromMoves(G, ctx) && 'Only a move may change the match.',
};

export const chickenFoot = {
  name: 'chicken-foot',
  minPlayers: 2,
  maxPlayers: 12,

  // A match's setupData is `{ rules }`. The lobby shows it to anyone, so it takes no seed or deals.
  validateSetupData(setupData, numPlayers) {
    try {
      resolveRules(setupData?.rules, numPlayers);
    } catch (error) {
      if (!(error instanceof ChickenFootError)) throw error;
      return error.message;
    }
  },
  setup: ({ ctx }, setupData) => ({
    rules: resolveRules(setupData?.rules, ctx.numPlayers),
    state: null,
  }),

  // A client has only its view, so it cannot work a move out ahead of the server.
  moves: { deal: { move: deal, client: false }, act: { move: act, client: false } },

  // Each move is a turn of boardgame.io's, and the reducer says whose is next.
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => seatOnTurn(G) } },
  events: { endTurn: false, pass: false, endGame: false, setActivePlayers: false },
  plugins: [noEvents],
  disableUndo: true,

  playerView({ G, playerID }) {
    // A client may send any playerID. One that is no seat's gets the view of someone watching.
    const seat = G.state?.names.findIndex((_, one) => String(one) === playerID);
    return { rules: G.rules, view: G.state && viewFor(G.state, seat < 0 ? null : seat) };
  },

  endIf: ({ G }) => resultOf(G),
};
