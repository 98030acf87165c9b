// The facts that a hint gives for a move. Each is certain, and none a guess.

import type { Tile } from '../../core/base/tile-type.js';
import type { Action, PlayAction } from '../../core/game/actions.js';
import { itemise, scoringOf, tileCost } from '../../core/game/scoring/count-points.js';
import { playsAgain, ruleHoldingBack, seatAfter } from '../../core/game/turn.js';
import type { Hooks } from '../../core/game/variant.js';
import { isDouble, pipsOf, tileOf } from '../../core/tiles/tile.js';
import { tracker, type Tracker } from '../../core/view/tracker.js';
import type { HintFact } from '../../words/hint-facts.js';
import { featuresOf, penaltyOf } from '../players/play-features.js';
import type { ViewOnTurn } from '../strategy.js';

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
