// Uses each entry point that needs no DOM, and returns what came of it.

import * as core from 'chickenfoot-dominoes';
import { easy, hard, hint, medium, playGame } from 'chickenfoot-dominoes/ai';
import { createSession } from 'chickenfoot-dominoes/session';
import { captions, renderSvg, scoreSheet } from 'chickenfoot-dominoes/ui';
import { describeError, spanish } from 'chickenfoot-dominoes/words';

const names = ['Zoe\u0308 Ωμέγα', '小明', '🐔'];
const setup = { rules: { set: 6, handSize: 5, rounds: 2 }, seed: 'hermes' };

function refusal() {
  try {
    return core.createGame({ players: 8, seed: 1 });
  } catch (error) {
    const isOurs = error instanceof core.ChickenFootError;
    return { isOurs, code: error.code, told: describeError(error, { words: spanish }) };
  }
}

/** A person who takes the first legal move, against two computer players. */
function playSession() {
  const state = core.createGame({ players: names, ...setup });
  const seats = ['person', medium(), hard({ rollouts: 50 })];
  const session = createSession({ state, seats, paceMs: 0 });
  return new Promise((resolve, reject) => {
    const step = () => {
      const { view, error } = session.getSnapshot();
      if (error) reject(error.cause);
      else if (view.phase === 'game-over')
        resolve({ phase: view.phase, totals: core.totals(view) });
      else if (view.phase === 'round-over') session.act({ type: 'next-round' });
      else if (view.legalActions.length) session.act(view.legalActions[0]);
    };
    session.subscribe(() => setTimeout(step, 0));
    step();
  }).finally(() => session.dispose());
}

export async function play() {
  const game = playGame({
    strategies: [easy(), medium(), hard({ rollouts: 50 })],
    names,
    ...setup,
  });
  const start = core.stateAt(game, 0);
  const view = core.viewFor(start, start.round.turn);
  return {
    save: core.saveGame(core.loadGame(core.saveGame(game))),
    hand: core.scoreRound(['4–9 / ６-２, [0|0]', '']).hands[0].tiles,
    refusal: refusal(),
    isDealVerified: core.verifyDeal(game, core.commitDeal(game, 0), core.openDeal(game, 0)),
    reasons: hint(view, { rollouts: 50, words: spanish })[0].reasons,
    status: captions(view).status,
    sheet: scoreSheet(game),
    page: scoreSheet(game, { format: 'html' }),
    picture: renderSvg(game),
    session: await playSession(),
  };
}
