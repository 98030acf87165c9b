import type { Action } from '../game/actions.js';
import { createRandom, type Seed } from '../game/random.js';
import { sum } from '../lists.js';
import { counted } from '../text.js';
import { pipsOf } from '../tiles/tile.js';
import { distinctActions } from '../view/choices.js';
import { type Tracker, tracker } from '../view/tracker.js';
import type { PlayerView } from '../view/view.js';
import { estimate } from './estimate.js';
import { prospectOf } from './prospect.js';
import { type HardOptions, readBudget, startSearch } from './search.js';
import { readViewOnTurn } from './strategy.js';

/** How long to think. Every move is played out at least twice, whatever the budget. */
export interface HintOptions extends HardOptions {
  /** Which guesses to make. Without one, the same view always gets the same hint. */
  readonly seed?: Seed | undefined;
}

/** One move, as Hard sees it. */
export interface Hint {
  /** The move. */
  readonly action: Action;
  /** A rough chance, from 0 to 1, of winning the whole game after it. Hints are ranked by this. */
  readonly winChance: number;
  /** The points that the seat can expect to be caught with in this round. */
  readonly expectedScore: number;
  /** Half the width of the 95% interval around `expectedScore`. */
  readonly uncertainty: number;
  /** At least one short fact about the move, in English, such as `sheds 17 points`. */
  readonly reasons: readonly string[];
}

function reasonsFor(view: PlayerView, known: Tracker, action: Action): string[] {
  if (action.type !== 'play') return ['no tile can be played'];
  const { outer, kept, followUps, lacking, ...play } = prospectOf(view, known, action);
  if (!kept.length) return ['goes out'];
  const number = outer ? `${outer}` : 'blank';
  const seats = view.names.length;
  return [
    // A variant may charge for a tile in its own way.
    `sheds ${view.variant === null ? counted(play.sheds, 'point') : counted(pipsOf(action.tile), 'pip')}`,
    play.isDouble &&
      (play.isDeadFoot ? 'opens a foot that cannot be finished' : 'gets a double down'),
    lacking.length === seats - 1
      ? `no one else has any ${number}s`
      : lacking.includes((view.round.turn + 1) % seats) && `the next player has no ${number}s`,
    play.opensForOwnDouble
      ? `makes an end for your ${outer}-${outer}`
      : followUps > 0 && `leaves you ${followUps} more with ${number}s`,
  ].filter((reason) => reason !== false);
}

/**
 * Ranks the seat's distinct moves, best first, by playing each out as Hard does. The best is the one
 * most likely to win the game, which is not always the one with the lowest `expectedScore`: it may
 * cost the others more.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'chickenfoot-dominoes';
 * import { hint } from 'chickenfoot-dominoes/ai';
 *
 * const state = createGame({ players: 4, seed: 'picnic' });
 * const [best] = hint(viewFor(state, state.round.turn));
 * console.log(best.action, best.expectedScore, best.reasons);
 * ```
 */
export function hint(view: PlayerView, options: HintOptions = {}): Hint[] {
  const own = readViewOnTurn(view);
  const budget = readBudget(options, 'seed');
  const { seed = 0 } = options;
  const search = startSearch(own, distinctActions(own), budget, createRandom(seed), 0);
  const { candidates, batchSize } = search;
  let batches = 0;
  for (; batches < 2 || search.canAfford(candidates); batches++) search.playBatch(candidates);
  const known = tracker(own);
  return candidates.map(({ action, chance, scores }) => {
    const squares = sum(scores.map((score) => score * score));
    const { mean, margin } = estimate(sum(scores), squares, batches, batchSize);
    return {
      action,
      winChance: chance / batches / batchSize,
      expectedScore: mean,
      uncertainty: margin!,
      reasons: reasonsFor(own, known, action),
    };
  });
}
