// The rules of a round, as the kernel plays them. The reducer is the readable statement of the same
// rules, and a test holds this to it move for move.

import { below } from './dice.js';
import { choose } from './policy.js';
import {
  At,
  boneyard,
  costs,
  countAsLaid,
  Hand,
  none,
  position,
  Setting,
  setting,
  take,
  wantedNumbers,
} from './position.js';

/** In place of a play: the seat on turn has yet to choose, or to draw. */
export const NO_PLAY = -1;

export const enum Outcome {
  playing,
  wentOut,
  blocked,
}

/** Puts a tile at a random place in the boneyard. */
export function shuffleIn(tile: number): void {
  const last = position[At.stock]!;
  const place = below(last + 1);
  boneyard[last] = boneyard[place]!;
  boneyard[place] = tile;
  position[At.stock] = last + 1;
}

export function draw(hand: number): void {
  take(hand, boneyard[(position[At.stock]! -= 1)]!);
}

export function giveUp(hand: number, inner: number, outer: number): void {
  const lastInner = none((position[hand + inner]! &= ~(1 << outer)));
  const lastOuter = none((position[hand + outer]! &= ~(1 << inner)));
  position[hand + Hand.numbers]! &= ~((lastInner << inner) | (lastOuter << outer));
  position[hand + Hand.size]!--;
  position[hand + Hand.cost]! -= costs[(inner << 5) | outer]!;
}

export function lay(inner: number, outer: number): void {
  countAsLaid(inner, outer);
  const missing = position[At.missing];
  if (missing) {
    position[At.missing] = missing - 1;
  } else {
    const ends = position[At.ends + inner]! - 1;
    position[At.ends + inner] = ends;
    position[At.open]! &= ~(none(ends) << inner);
  }
  if (inner === outer) {
    position[At.foot] = inner;
    position[At.missing] = setting[Setting.toes]!;
  } else {
    position[At.ends + outer]!++;
    position[At.open]! |= 1 << outer;
  }
}

/** Which of the wanted numbers a hand can play on. A hand of one number is a lone double. */
export function fitting(hand: number, wanted: number): number {
  const numbers = position[hand + Hand.numbers]!;
  return setting[Setting.forbidsLastDouble] && !(numbers & (numbers - 1)) ? 0 : numbers & wanted;
}

/**
 * Makes `first` for the seat on turn, and plays on to the end of the round, when each hand's cost is
 * its score. With a limit, it stops after that many plays, at the next seat that has one to make.
 */
export function playOn(first: number, limit = -1): Outcome {
  const end = setting[Setting.end]!;
  let hand = position[At.turn]!;
  let play = first;
  let stuck = At.hands;
  for (; ; hand = hand + Hand.length === end ? At.hands : hand + Hand.length) {
    if (play === NO_PLAY) {
      const wanted = wantedNumbers();
      let fits = fitting(hand, wanted);
      while (!fits && position[At.stock]) {
        draw(hand);
        fits = fitting(hand, wanted);
        if (!setting[Setting.drawsOn]) break;
      }
      if (!fits) {
        // A block ends the round at once, and a lap of passes changes no score.
        if (!position[At.stock] && (stuck += Hand.length) === end) return Outcome.blocked;
        continue;
      }
      if (!limit) {
        position[At.turn] = hand;
        return Outcome.playing;
      }
      play = choose(hand, fits, 0);
    }
    const inner = play >> 5;
    const outer = play & 31;
    giveUp(hand, inner, outer);
    if (!position[hand + Hand.size]) {
      if (inner === outer) position[hand + Hand.cost] = setting[Setting.lastDoublePenalty]!;
      return Outcome.wentOut;
    }
    lay(inner, outer);
    play = NO_PLAY;
    stuck = At.hands;
    limit--;
  }
}
