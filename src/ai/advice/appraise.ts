// What hints and reviews share: a figure for each move, and the reasons for it.

import type { Action, PlayAction } from '../../core/game/actions.js';
import { createRandom, type Seed } from '../../core/game/deal/random.js';
import { itemise, scoringOf, tileCost } from '../../core/game/scoring/count-points.js';
import { playsAgain, ruleHoldingBack, seatAfter } from '../../core/game/turn.js';
import type { Hooks } from '../../core/game/variant.js';
import { isDouble, pipsOf, type Tile, tileOf } from '../../core/tiles/tile.js';
import { tracker, type Tracker } from '../../core/view/knowledge.js';
import type { HintFact } from '../../words/hint-facts.js';
import { studentsT } from '../estimate.js';
import { featuresOf, penaltyOf } from '../players/medium.js';
import type { Budget } from '../search/budget.js';
import type { Candidate, Sample } from '../search/candidates.js';
import { type Search, type StartedSearch, startSearch } from '../search/search.js';
import type { ViewOnTurn } from '../strategy.js';

// ---- Figures ----
// The search behind hints and reviews. Hard wants only the best move; these want a figure for each.

/** The fewest that show how much a result varies. */
const FEWEST_BATCHES = 2;

/** Every candidate is played out on every guess, and the seats are taken to be equals in the rounds to come. */
export function startAppraisal(
  view: ViewOnTurn,
  actions: readonly Action[],
  budget: Budget,
  hooks: Hooks,
  seed: Seed,
): StartedSearch {
  const pick = (candidates: Candidate[], rolloutsLeft: number, batch: number) =>
    batch < FEWEST_BATCHES || rolloutsLeft >= candidates.length ? candidates : [];
  return startSearch(view, actions, {
    ...budget,
    hooks,
    seed: createRandom(seed)(),
    edge: 0,
    pick,
  });
}

/** Half the width of a sample's 95% interval, or `null` if it is too small to tell. */
export function marginOf({ variance, batches }: Sample, { isExact }: Search): number | null {
  if (isExact) return 0;
  return batches < FEWEST_BATCHES ? null : studentsT(batches - 1) * Math.sqrt(variance);
}

// ---- Reasons ----
// The facts that a hint gives for a move. Each is certain, and none a guess.

type Facts = (HintFact | false)[];

function shedding(view: ViewOnTurn, tile: Tile, kept: readonly Tile[], hooks: Hooks): HintFact {
  const { rules, hand } = view;
  const score = (tiles: readonly Tile[]) => itemise(hooks, tiles, scoringOf(view), view.seat).total;
  const points = hooks?.scoreHand ? score(hand) - score(kept) : tileCost(tile, rules);
  return points < 0 ? { type: 'sheds-pips', pips: pipsOf(tile) } : { type: 'sheds-points', points };
}

function factsOfPlay(view: ViewOnTurn, play: PlayAction, known: Tracker, hooks: Hooks): Facts {
  const { tile } = play;
  const { outer: number, kept, followUps, lacking, isDeadFoot } = featuresOf(view, known, play);
  const points = penaltyOf(view, play);
  if (!kept.length) return [{ type: 'goes-out' }, points > 0 && { type: 'pays-penalty', points }];
  const seats = view.names.length;
  // A variant may give the turn to any seat.
  const isOrderKnown = !hooks?.turnOrder && !hooks?.nextSeat;
  const isNextLacking = isOrderKnown && lacking.includes(seatAfter(view.seat, seats));
  return [
    shedding(view, tile, kept, hooks),
    isDouble(tile) && { type: isDeadFoot ? 'dead-foot' : 'lays-double', tile },
    isOrderKnown && playsAgain(tile, view.rules) && isDouble(tile) && { type: 'plays-again' },
    lacking.length === seats - 1
      ? { type: 'all-lack', number }
      : isNextLacking && { type: 'next-lacks', number },
    kept.includes(tileOf(number, number))
      ? { type: 'opens-own-double', tile: tileOf(number, number) }
      : followUps > 0 && { type: 'follow-ups', count: followUps, number },
  ];
}

function factsOfHolding(view: ViewOnTurn, { type }: Action): Facts {
  // Plays come first, so if there is any, this is one.
  const first = view.legalActions[0]!;
  if (first.type !== 'play') {
    const isWaiting = ruleHoldingBack(view, view.hand) === 'drawn-tile-waits';
    return [{ type: isWaiting ? 'must-wait' : 'cannot-play' }];
  }
  const points = penaltyOf(view, first);
  return [
    { type: type === 'draw' ? 'draws-by-choice' : 'keeps-tile' },
    points > 0 && { type: 'avoids-penalty', points },
  ];
}

/** Returns a function that gives at least one fact for any of the view's legal actions. */
export function factsFor(view: ViewOnTurn, hooks: Hooks): (action: Action) => HintFact[] {
  let known: Tracker | undefined;
  return (action) => {
    const facts =
      action.type === 'play'
        ? factsOfPlay(view, action, (known ??= tracker(view)), hooks)
        : factsOfHolding(view, action);
    return facts.filter((fact) => fact !== false);
  };
}
