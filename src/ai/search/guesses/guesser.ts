// Guesses at where the hidden tiles are.

import { invalid } from '../../../core/base/input.js';
import { mayPlay } from '../../../core/game/turn.js';
import { knowledgeOf, type Move } from '../../../core/view/knowledge.js';
import type { PlayerView } from '../../../core/view/view.js';
import {
  Checkpoint,
  encodeMove,
  loadTable,
  restoreRound,
  savePastTable,
  saveRound,
  setStyle,
  type Simulation,
  StyleIndex,
  takeWork,
} from '../../kernel/index.js';
import type { Thinking } from '../../strategy.js';
import { createChain, type PastMove } from './chain.js';
import { type Hidden, hiddenOf, matchTiles, neverDealt } from './slots.js';
import { MOVES_REMEMBERED, styleOddsOf } from './style-odds.js';

/** The Markov chain's burn-in: guesses that are thrown away, so that it forgets its start. */
const WARM_UP_GUESSES = 30;

export interface Guesser extends Hidden {
  /** For each slot, the index in `tiles` of the tile that it holds. */
  readonly guess: Int32Array;
  /** Resets the simulation to what the seat can see, and deals the next guess into it. */
  readonly next: () => void;
}

/**
 * Starts a chain of guesses at the hands and the styles, from the simulation's random numbers.
 *
 * @param warmUp - The most work to spend on forgetting the first guess.
 * @param allowsOversights - At a real table a seat may overlook a play, so that no deal fits all its
 * draws and passes. If true, those then count as evidence and not as proof. If false, it throws.
 */
export function* startGuessing(
  view: PlayerView,
  sim: Simulation,
  warmUp: number,
  allowsOversights: boolean,
): Thinking<Guesser> {
  const { rules, round } = view;
  const knowledge = knowledgeOf(round.events, view);
  yield 0;
  let hidden = hiddenOf(view, knowledge, neverDealt(view));
  yield 0;
  let guess = matchTiles(hidden, sim);
  if (!guess && allowsOversights) {
    // Nothing is proved where a variant may refuse any tile.
    hidden = hiddenOf(view, knowledgeOf(round.events, { ...view, restricted: true }), []);
    guess = matchTiles(hidden, sim);
  }
  if (!guess) throw invalid('invalid-state', 'view', {}, 'one from viewFor: no deal fits this one');
  const styleOdds = yield* styleOddsOf(view);
  if (view.seat !== null) setStyle(sim, view.seat, StyleIndex.tuned);
  saveRound(sim, Checkpoint.seen);
  let tables = 0;
  const pasts = Array.from(knowledge, ({ moves }, seat): PastMove[] => {
    if (seat === view.seat) return [];
    // A pass while a drawn tile has to wait tells nothing.
    const isInformative = ({ event }: Move, at: number) =>
      event.type !== 'passed' ||
      mayPlay({ hasPlayed: false, hasDrawn: moves[at - 1]?.event.type === 'drew' }, rules);
    const remembered = moves.filter(isInformative).reverse().slice(0, MOVES_REMEMBERED);
    return Array.from(remembered, (move) => {
      loadTable(sim, move, rules);
      const table = tables++;
      savePastTable(sim, table);
      return { move: encodeMove(move.event, move.board), table, taken: move.taken };
    });
  });
  const dealNext = createChain(sim, hidden, guess, pasts, styleOdds);
  const next = () => {
    restoreRound(sim, Checkpoint.seen);
    dealNext();
  };
  for (let count = 0, left = warmUp; count < WARM_UP_GUESSES && left > 0; count++) {
    next();
    const work = takeWork(sim);
    left -= work;
    yield work;
  }
  return { ...hidden, guess, next };
}
