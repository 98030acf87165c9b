// Guesses at where the hidden tiles are.

import { invalid } from '../../../input.js';
import type { PlayerView } from '../../../view/view.js';
import type { Thinking } from '../../thinking.js';
import { Copy, Style } from '../kernel/layout.js';
import { restoreRound, saveRound, setStyle, takeWork } from '../kernel/position.js';
import { createChain } from './chain.js';
import { matchTiles } from './matching.js';
import type { LoadedRound } from './replay.js';
import { type Hidden, hiddenOf } from './slots.js';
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
  { position, past }: LoadedRound,
  warmUp: number,
  forgives: boolean,
): Thinking<Guesser> {
  let hidden = yield* hiddenOf(view, true);
  let guess = matchTiles(hidden, position);
  if (!guess && forgives) guess = matchTiles((hidden = yield* hiddenOf(view, false)), position);
  if (!guess) throw invalid('invalid-state', 'view', {}, 'one from viewFor: no deal fits this one');
  const pasts = (yield* stylesOf(view)).map((style, seat) => {
    setStyle(position, seat, style);
    // The moves of a seat that plays at random tell nothing.
    const isRead = seat !== view.seat && style !== Style.random;
    return past.filter((move) => isRead && move.seat === seat).slice(0, Guessing.movesRemembered);
  });
  const dealNext = createChain(position, hidden, guess, pasts);
  const next = () => {
    restoreRound(position, Copy.seen);
    dealNext();
  };
  saveRound(position, Copy.seen);
  for (let count = 0, left = warmUp; count < Guessing.warmUpGuesses && left > 0; count++) {
    next();
    const work = takeWork(position);
    left -= work;
    yield work;
  }
  return { ...hidden, guess, next };
}
