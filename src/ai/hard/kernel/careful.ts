import { Habit, isWorthDrawing, isWorthKeeping } from '../../habits.js';
import {
  has,
  innerOf,
  isOne,
  isZero,
  minusLowest,
  outerOf,
  type Play,
  playOf,
  select,
  sizeOf,
} from './bits.js';
import { At, Hand, NoPlay, type Position, Rule, Table } from './layout.js';
import { costOf } from './position.js';

/** Whether a number's double would open a foot that cannot be finished, with tiles still to draw. */
function emptiesBoneyard(position: Position, number: number, table: number): boolean {
  return (
    position[table + Table.unplayed + number]! <= position[Rule.toes]! &&
    position[table + Table.drawable]! > 0 &&
    !position[Rule.releasesDeadFoot]
  );
}

/**
 * What a play is worth by Medium's habits, in tenths of a point. It counts from a play that keeps both
 * its numbers and can be followed, so those habits show as losses.
 */
export function carefulMerit(position: Position, hand: number, play: Play, table: number): number {
  const inner = innerOf(play);
  const outer = outerOf(play);
  const inners = position[hand + inner]!;
  const outers = position[hand + outer]!;
  const followUps = sizeOf(outers) - 1;
  const unplayed = position[table + Table.unplayed + outer]! - 1;
  const unseen = unplayed - followUps;
  const seats = position[Rule.seats]!;
  let lacking = 0;
  for (let seat = 0; seat < seats; seat++)
    lacking += has(position[table + Table.lacks + seat]!, outer);
  const merit =
    Habit.point * costOf(position, play) +
    Habit.unseen * unseen +
    Habit.lacked * select(isZero(unseen), seats - 1, lacking);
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
