import type { Action, PlayAction } from '../../core/game/actions.js';
import { findEnd } from '../../core/game/board.js';
import { tileCost } from '../../core/game/scoring/count-points.js';
import { canFinishFoot, drawable, playsAgain } from '../../core/game/turn.js';
import { carries, halvesOf, isDouble, type Tile, tileOf } from '../../core/tiles/tile.js';
import { type Tracker, tracker } from '../../core/view/knowledge.js';
import type { PlayerView } from '../../core/view/view.js';
import { Habit, isWorthDrawing, isWorthKeeping } from '../habits.js';
import { type BuiltInStrategy, checkNoOptions, movesOnTurn, readViewOnTurn } from '../strategy.js';

/** What a careful player would notice about one play. All of it is certain, and none a guess. */
export interface PlayFeatures {
  /** The points that leave the hand. */
  readonly sheds: number;
  /** The number that the tile covers, and the one that it leaves showing. */
  readonly inner: number;
  readonly outer: number;
  /** The hand afterwards. */
  readonly kept: readonly Tile[];
  /** How many of those carry `outer`. */
  readonly followUps: number;
  /** Whether it is a double that too few tiles are left to finish, and that so freezes the board for good. */
  readonly isDeadFoot: boolean;
  /** The other seats that provably lack `outer`. */
  readonly lacking: readonly number[];
}

/** What the seat would score for going out with this play. It is 0 for one that does not go out. */
export function penaltyOf({ rules, hand }: PlayerView, { tile }: PlayAction): number {
  const isPenalised = hand.length === 1 && isDouble(tile) && rules.goOutOnDouble === 'penalty';
  return isPenalised ? rules.goOutPenalty : 0;
}

export function featuresOf(view: PlayerView, known: Tracker, play: PlayAction): PlayFeatures {
  const { rules, round, hand } = view;
  const inner = findEnd(round.board, play.end)!.value;
  const [high, low] = halvesOf(play.tile);
  const outer = high + low - inner;
  const kept = [...hand].filter((tile) => tile !== play.tile);
  const followUps = kept.filter((tile) => carries(tile, outer)).length;
  const canFinish = canFinishFoot(rules.toes, followUps + known.unseen[outer]!);
  return {
    sheds: tileCost(play.tile, rules),
    inner,
    outer,
    kept,
    followUps,
    isDeadFoot: high === low && !canFinish && rules.deadFoot !== 'releases',
    lacking: [...known.lacks.keys()].filter(
      (seat) => seat !== view.seat && known.lacks[seat]!.includes(outer),
    ),
  };
}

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
export function medium(...given: []): BuiltInStrategy {
  checkNoOptions('medium', given);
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
