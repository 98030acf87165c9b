// Medium's merit, written again for speed and for any weights. A test holds it to `players/medium.ts`.

import { Habit, isWorthDrawing, isWorthKeeping } from '../habits.js';
import {
  has,
  innerOf,
  isLess,
  isOne,
  isZero,
  minusLowest,
  outerOf,
  type PlayCode,
  playOf,
  sizeOf,
  when,
} from './bits.js';
import { At, HandAt, NoPlay, PlayAgain, RuleAt, type Simulation, TableAt } from './offsets.js';
import { costOf } from './simulation.js';
import type { Style } from './styles.js';

/** Whether a number's double would open a foot that cannot be finished, with tiles still to draw. */
function emptiesBoneyard(sim: Simulation, number: number, table: number): boolean {
  return (
    sim[table + TableAt.unplayed + number]! <= sim[RuleAt.toes]! &&
    sim[table + TableAt.drawable]! > 0 &&
    !sim[RuleAt.releasesDeadFoot]
  );
}

/** The habits that apply where a seat plays on while it can. */
export function runMerit(sim: Simulation, hand: number, play: PlayCode, table: number): number {
  const inner = innerOf(play);
  const others = sizeOf(sim[hand + inner]!) - 1;
  if (inner === outerOf(play)) return Habit.endsRun * isLess(others, sim[RuleAt.toes]!);
  const isLastEnd =
    isOne(sim[table + TableAt.ends + inner]!) * isZero(sim[table + TableAt.missing]!);
  return Habit.shutsOutRun * isLastEnd * isLess(0, others);
}

/**
 * What a play is worth to a style, in tenths of a point. The baseline is a play that keeps both
 * its numbers and can be followed, so those two habits appear as losses. It leaves out what others have
 * shown that they lack, which is slow to follow and made Hard's guesses no better.
 */
export function carefulMerit(
  sim: Simulation,
  hand: number,
  play: PlayCode,
  table: number,
  style: Style,
): number {
  const inner = innerOf(play);
  const outer = outerOf(play);
  const inners = sim[hand + inner]!;
  const outers = sim[hand + outer]!;
  const followUps = sizeOf(outers) - 1;
  const unplayed = sim[table + TableAt.unplayed + outer]! - 1;
  const unseen = unplayed - followUps;
  const merit =
    Habit.point * costOf(sim, play) +
    (sim[RuleAt.playAgain] === PlayAgain.always ? runMerit(sim, hand, play, table) : 0) +
    Math.imul(style.unseen, unseen) +
    when(isZero(unseen), style.lacked * (sim[RuleAt.seats]! - 1));
  if (inner === outer) {
    const toes = sim[RuleAt.toes]!;
    return (
      merit +
      (style.double - style.followUp) +
      (emptiesBoneyard(sim, inner, table) ? style.deadFoot : 0) +
      (followUps ? style.cover * Math.min(followUps, toes) : 0 - style.variety)
    );
  }
  const liveDoubles = sim[table + TableAt.liveDoubles]!;
  const losingOuter =
    when(has(liveDoubles, outer), style.lastOfLiveDouble) - style.variety - style.followUp;
  const losingInner = when(has(liveDoubles, inner), style.lastOfLiveDouble) - style.variety;
  const opensForOwn = isZero(sim[table + TableAt.ends + outer]!) & has(outers, outer);
  const strandsOwn = isOne(sim[table + TableAt.ends + inner]!) & has(inners, inner);
  return (
    merit +
    when(isZero(followUps), losingOuter) +
    when(isZero(minusLowest(inners)), losingInner) +
    (opensForOwn ? Math.imul(style.ownDouble, costOf(sim, playOf(outer, outer))) : 0) +
    (strandsOwn ? Math.imul(style.strandsOwnDouble, costOf(sim, playOf(inner, inner))) : 0)
  );
}

/** Whether a careful seat, whose best play is this, draws or passes by choice instead. */
export function prefersNotToPlay(
  sim: Simulation,
  hand: number,
  play: PlayCode,
  instead: NoPlay,
): boolean {
  if (innerOf(play) !== outerOf(play)) return false;
  return instead === NoPlay.draw
    ? sim[hand + HandAt.size] === 1 && isWorthDrawing(sim[RuleAt.lastDoublePenalty]!)
    : emptiesBoneyard(sim, innerOf(play), At.table) && isWorthKeeping(costOf(sim, play));
}
