import type { Action, PlayAction } from '../../core/game/actions.js';
import { tileCost } from '../../core/game/scoring/count-points.js';
import { drawable, playsAgain } from '../../core/game/turn.js';
import { carries, halvesOf, tileOf } from '../../core/tiles/tile.js';
import { tracker, type Tracker } from '../../core/view/tracker.js';
import type { PlayerView } from '../../core/view/view.js';
import { Habit, isWorthDrawing, isWorthKeeping } from '../habits.js';
import { type BuiltInStrategy, movesOnTurn, readViewOnTurn } from '../strategy.js';
import { featuresOf, penaltyOf, type PlayFeatures } from './play-features.js';

/** What a play is worth by the habits, in points. `kernel/careful.ts` says the same, for speed. */
export function mediumMerit(view: PlayerView, known: Tracker, play: PlayAction): number {
  const { rules, round } = view;
  const features = featuresOf(view, known, play);
  const { inner, outer, kept, followUps } = features;
  const holds = (number: number) => kept.some((tile) => carries(tile, number));
  const holdsDouble = (number: number) => kept.includes(tileOf(number, number));
  const doubleCost = (number: number) => tileCost(tileOf(number, number), rules);
  const showing = (number: number) => round.board.ends.filter((end) => end.value === number).length;
  const worth = (habit: Habit, times = 1) => (habit / Habit.point) * times;

  let points = features.sheds + worth(Habit.variety, new Set(kept.flatMap(halvesOf)).size);
  points += worth(Habit.lacked, features.lacking.length) + worth(Habit.unseen, known.unseen[outer]);
  // Whether any tile at all keeps the turn.
  const playsOn = playsAgain('1-0', rules);
  if (inner === outer) {
    if (playsOn && followUps < rules.toes) points += worth(Habit.endsRun);
    points += worth(Habit.double) + worth(Habit.cover, Math.min(followUps, rules.toes));
    return points + (emptiesBoneyard(view, features) ? worth(Habit.deadFoot) : 0);
  }
  if (playsOn && !round.board.foot && showing(inner) === 1 && holds(inner)) {
    points += worth(Habit.shutsOutRun);
  }
  if (followUps > 0) points += worth(Habit.followUp);
  if (holdsDouble(outer) && !showing(outer)) points += worth(Habit.ownDouble, doubleCost(outer));
  if (holdsDouble(inner) && showing(inner) === 1) {
    points += worth(Habit.strandsOwnDouble, doubleCost(inner));
  }
  for (const number of [inner, outer]) {
    if (!holds(number) && known.unseenTiles.includes(tileOf(number, number))) {
      points += worth(Habit.lastOfLiveDouble);
    }
  }
  return points;
}

function emptiesBoneyard({ round, rules }: PlayerView, { isDeadFoot }: PlayFeatures): boolean {
  return isDeadFoot && drawable(round.boneyardSize, rules) > 0;
}

/** Whether there is a reason to draw or to pass by choice, when this is the best play. */
function holdsBack(view: PlayerView, known: Tracker, play: PlayAction, instead: Action): boolean {
  if (instead.type === 'draw') return isWorthDrawing(penaltyOf(view, play));
  const features = featuresOf(view, known, play);
  return emptiesBoneyard(view, features) && isWorthKeeping(features.sheds);
}

/**
 * Plays as a careful person does, without looking ahead. It sheds heavy tiles and a costly 0-0
 * early, lays a double when it can cover it, keeps a varied hand, leaves ends that others lack,
 * counts the numbers, and minds a foot that could not be finished. Where the rules give it the choice,
 * it draws only to escape a penalty for going out, and keeps only a light double with such a foot.
 */
export function medium(): BuiltInStrategy {
  return {
    name: 'Medium',
    choose(input) {
      const view = readViewOnTurn(input);
      const choices = movesOnTurn(view);
      if (choices.length === 1) return choices[0]!;
      const known = tracker(view);
      const plays = choices.filter((action) => action.type === 'play');
      const merits = plays.map((play) => mediumMerit(view, known, play));
      const best = plays[merits.indexOf(Math.max(...merits))];
      const instead = choices[plays.length];
      return !best || (instead && holdsBack(view, known, best, instead)) ? instead! : best;
    },
  };
}
