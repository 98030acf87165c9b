// Guesses at where the hidden tiles are.

import { mayPlay } from '../../../game/turn.js';
import { invalid } from '../../../base/input.js';
import { knowledgeOf } from '../../../view/knowledge.js';
import type { Move } from '../../../view/moves.js';
import type { PlayerView } from '../../../view/view.js';
import type { Thinking } from '../../thinking.js';
import { Copy, type Position, Style } from '../kernel/layout.js';
import { kernelMove, loadTable } from '../kernel/load.js';
import { keepTable, restoreRound, saveRound, setStyle, takeWork } from '../kernel/position.js';
import { createChain, type PastMove } from './chain.js';
import { matchTiles } from './matching.js';
import { type Hidden, hiddenOf, neverDealt } from './slots.js';
import { stylesOf } from './styles.js';

const enum Guessing {
  /** A bound on the work of judging a guess at a large hand. An ordinary round has about half as many. */
  movesRemembered = 32,
  /** The guesses that are thrown away, so that the chain forgets its start. A generous judgement. */
  warmUpGuesses = 30,
}

export interface Guesser extends Hidden {
  /** For each slot, the index in `tiles` of the tile that it holds. */
  readonly guess: readonly number[];
  /** Winds the position back to what the seat can see, and deals the next guess into it. */
  readonly next: () => void;
}

/**
 * Reads the seats' styles into the position, and starts a chain of guesses from its random numbers.
 *
 * @param warmUp - The most work to spend on forgetting the first guess.
 * @param forgives - At a real table a seat may overlook a play, so that no deal bears out all its
 * draws and passes. This says to guess all the same, with those as evidence and not as proof.
 */
export function* startGuessing(
  view: PlayerView,
  position: Position,
  warmUp: number,
  forgives: boolean,
): Thinking<Guesser> {
  const { rules, round } = view;
  const knowledge = knowledgeOf(round.events, view);
  yield 0;
  let hidden = hiddenOf(view, knowledge, neverDealt(view));
  yield 0;
  let guess = matchTiles(hidden, position);
  if (!guess && forgives) {
    // Nothing is proved where a variant may refuse any tile.
    hidden = hiddenOf(view, knowledgeOf(round.events, { ...view, restricted: true }), []);
    guess = matchTiles(hidden, position);
  }
  if (!guess) throw invalid('invalid-state', 'view', {}, 'one from viewFor: no deal fits this one');
  const styles = yield* stylesOf(view);
  styles.forEach((style, seat) => setStyle(position, seat, style));
  saveRound(position, Copy.seen);
  let tables = 0;
  const pasts = knowledge.map(({ moves }, seat): PastMove[] => {
    // Neither the moves of a seat that plays at random, nor a pass while a drawn tile waits, tell anything.
    if (seat === view.seat || styles[seat] === Style.random) return [];
    const tells = ({ event }: Move, at: number) =>
      event.type !== 'passed' || mayPlay({ hasDrawn: moves[at - 1]?.event.type === 'drew' }, rules);
    return moves
      .filter(tells)
      .reverse()
      .slice(0, Guessing.movesRemembered)
      .map((move) => {
        loadTable(position, move, rules);
        return {
          move: kernelMove(move.event, move.board),
          table: keepTable(position, tables++),
          taken: move.taken,
        };
      });
  });
  const dealNext = createChain(position, hidden, guess, pasts);
  const next = () => {
    restoreRound(position, Copy.seen);
    dealNext();
  };
  for (let count = 0, left = warmUp; count < Guessing.warmUpGuesses && left > 0; count++) {
    next();
    const work = takeWork(position);
    left -= work;
    yield work;
  }
  return { ...hidden, guess, next };
}
