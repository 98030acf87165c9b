import { Habit, isWorthDrawing, isWorthKeeping } from '../../habits.js';
import {
  has,
  innerOf,
  isLess,
  isOne,
  isZero,
  minusLowest,
  outerOf,
  type Play,
  playOf,
  sizeOf,
} from './bits.js';
import { At, Hand, NoPlay, PlayAgain, type Position, Rule, Table } from './layout.js';
import { costOf } from './position.js';

/** Whether a number's double would open a foot that cannot be finished, with tiles still to draw. */
function emptiesBoneyard(position: Position, number: number, table: number): boolean {
  return (
    position[table + Table.unplayed + number]! <= position[Rule.toes]! &&
    position[table + Table.drawable]! > 0 &&
    !position[Rule.releasesDeadFoot]
  );
}

/** The habits that apply where a seat plays on while it can. */
export function runMerit(position: Position, hand: number, play: Play, table: number): number {
  const inner = innerOf(play);
  const others = sizeOf(position[hand + inner]!) - 1;
  if (inner === outerOf(play)) return Habit.endsRun * isLess(others, position[Rule.toes]!);
  const isLastEnd =
    isOne(position[table + Table.ends + inner]!) * isZero(position[table + Table.missing]!);
  return Habit.shutsOutRun * isLastEnd * isLess(0, others);
}

/**
 * What a play is worth by Medium's habits, in tenths of a point. It counts from a play that keeps both
 * its numbers and can be followed, so those habits show as losses. It leaves out what others have
 * shown that they lack, which is slow to follow and made Hard's guesses no better.
 */
export function carefulMerit(position: Position, hand: number, play: Play, table: number): number {
  const inner = innerOf(play);
  const outer = outerOf(play);
  const inners = position[hand + inner]!;
  const outers = position[hand + outer]!;
  const followUps = sizeOf(outers) - 1;
  const unplayed = position[table + Table.unplayed + outer]! - 1;
  const unseen = unplayed - followUps;
  const merit =
    Habit.point * costOf(position, play) +
    (position[Rule.playAgain] === PlayAgain.always ? runMerit(position, hand, play, table) : 0) +
    Habit.unseen * unseen +
    Habit.lacked * isZero(unseen) * (position[Rule.seats]! - 1);
  if (inner === outer) {
    const toes = position[Rule.toes]!;
    return (
      merit +
      (Habit.double - Habit.followUp) +
      (emptiesBoneyard(position, inner, table) ? Habit.deadFoot : 0) +
      (followUps ? Habit.cover * Math.min(followUps, toes) : -Habit.variety)
    );
  }
  const liveDoubles = position[table + Table.liveDoubles]!;
  const losingOuter =
    Habit.lastOfLiveDouble * has(liveDoubles, outer) - Habit.variety - Habit.followUp;
  const losingInner = Habit.lastOfLiveDouble * has(liveDoubles, inner) - Habit.variety;
  const opensForOwn = isZero(position[table + Table.ends + outer]!) * has(outers, outer);
  const strandsOwn = isOne(position[table + Table.ends + inner]!) * has(inners, inner);
  return (
    merit +
    isZero(followUps) * losingOuter +
    isZero(minusLowest(inners)) * losingInner +
    opensForOwn * Habit.ownDouble * costOf(position, playOf(outer, outer)) +
    strandsOwn * Habit.strandsOwnDouble * costOf(position, playOf(inner, inner))
  );
}

/** Whether a careful seat, whose best play is this, draws or passes by choice instead. */
export function holdsBack(position: Position, hand: number, play: Play, instead: NoPlay): boolean {
  if (innerOf(play) !== outerOf(play)) return false;
  return instead === NoPlay.draw
    ? position[hand + Hand.size] === 1 && isWorthDrawing(position[Rule.lastDoublePenalty]!)
    : emptiesBoneyard(position, innerOf(play), At.table) && isWorthKeeping(costOf(position, play));
}
