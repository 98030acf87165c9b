// What a careful player values. Medium plays by it, and Hard expects it of the other seats.

/**
 * What each habit is worth, in tenths of a point, so that the kernel can add whole numbers. These
 * are round numbers set by judgement and not fitted, since Medium is meant to play as a person does.
 */
export const enum Habit {
  /** Each point that the tile would cost in the hand. */
  point = 10,
  /** A double fits one number only, so it goes while it can. */
  double = 120,
  /** ...and the sooner for each of its toes that the hand could lay. */
  cover = 40,
  /** A foot that cannot be finished has everyone draw the boneyard out. */
  deadFoot = -100,
  /** Each number that the hand still holds. */
  variety = 20,
  /** The new end is one that the hand can follow. */
  followUp = 20,
  /** ...and it lets the hand's own double in, by the point that the double costs. */
  ownDouble = 3,
  /** Each opponent that lacks the new end. */
  lacked = 10,
  /** Each unseen tile that would fit the new end. */
  unseen = -3,
  /** It gives up the hand's last tile of a number whose double may yet be laid. */
  lastOfLiveDouble = -10,
  /** It covers the last end that the hand's own double could use, by the point. */
  strandsOwnDouble = -3,
  /** Where a seat plays on while it can: a double whose foot it cannot finish ends its run, so it goes last. */
  endsRun = -300,
  /** ...and covering the last end of a number shuts out the hand's other tiles with it. */
  shutsOutRun = -100,
  /** Going out now and not in a turn or two: about what a seat is caught with in a round. */
  goingOut = 150,
}

/** Whether to draw by choice, so as not to go out on a double that has this penalty. */
export function isWorthDrawing(penalty: number): boolean {
  return Habit.point * penalty > Habit.goingOut;
}

/** Whether to keep a double of this cost, so as not to open a foot that cannot be finished. */
export function isWorthKeeping(cost: number): boolean {
  return Habit.point * cost + Habit.deadFoot < 0;
}
