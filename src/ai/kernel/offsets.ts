// The memory layout of a `Simulation`: one round with every hand known, in one Int32Array that is
// changed in place. Objects would read better, but measured a fifth slower. Nothing is allocated while a
// round is played, and nothing is kept outside the array, so searches cannot disturb each other.
//
//   | table | turn | hands | random | work | costs | boneyard | plays | checkpoints | rules | past tables |
//   '----- the round -----'
//
// Inside the kernel, a `table` or a `hand` is the offset at which it starts. `TableAt` and `HandAt` are
// counted from there, and `At` and `RuleAt` from the start of the array. No offset leaves this folder.

import type { PlayCode } from './bits.js';

/** Outside the kernel, read and change it only with the functions of `index.ts`. */
export type Simulation = Int32Array;

/** The moves that are not plays. A play is never negative. */
export const enum NoPlay {
  draw = -1,
  pass = -2,
  /** No move at all. */
  none = -3,
}

export type MoveCode = PlayCode | NoPlay;

/** Room for the largest game: double-18, with twelve seats. */
export const enum Max {
  numbers = 19,
  tiles = (numbers * (numbers + 1)) / 2,
  seats = 12,
  /** Every tile, facing either way. */
  plays = numbers * numbers,
  /** One more than the highest `PlayCode`, which gives five bits to its outer half. */
  playCodes = numbers * 2 ** 5,
}

/** What every seat can see. Open ends that show the same number are alike, so they are only counted. */
export const enum TableAt {
  /** By number: how many open ends show it, the sides of an unfinished double aside. */
  ends = 0,
  /** By number: how many tiles with it are not on the board. */
  unplayed = ends + Max.numbers,
  /** The numbers that `ends` counts any of. */
  open = unplayed + Max.numbers,
  /** The numbers whose double is not on the board. */
  liveDoubles,
  /** How many tiles the unfinished center or foot still needs. */
  missing,
  /** The numbers that can be played on: that double's alone, or else `open`. */
  playable,
  /** How many tiles can still be drawn, which leaves out any reserve. */
  drawable,
  length,
}

export const enum HandAt {
  /**
   * By number: the other halves of the tiles that carry it, so a tile is in two of these sets. They
   * come first, so `sim[hand + number]` reads one.
   */
  partners = 0,
  /** The numbers that have any partners. */
  numbers = partners + Max.numbers,
  size,
  /** What its tiles cost. Once the round is over, this is the seat's score. */
  cost,
  /** A `StyleIndex`, or any index in `STYLES`. */
  style,
  /** Where in `At.boneyard` the top of the seat's pile is, or below 0 once that is used up. */
  pile,
  /** The hand of the next seat round the table. */
  next,
  length,
}

/** What the seat on turn has done so far. */
export const enum TurnStage {
  start,
  hasDrawn,
  hasPlayed,
  count,
}

/** Where each part of a simulation starts. */
export const enum At {
  /** The present table comes first, so `sim[TableAt.open]` reads it. */
  table = 0,
  /** The hand on turn, and its `TurnStage`. */
  turn = table + TableAt.length,
  stage,
  hands,
  roundEnd = hands + Max.seats * HandAt.length,
  random = roundEnd,
  /** How much has been done, in units of about the time that it takes to weigh one play by habit. */
  work,
  /** By play: what the tile costs the seat that is caught with it. */
  costs,
  /** By play: the cost that the tuned policy uses, which is capped and follows a variant's scoring. */
  policyCosts = costs + Max.playCodes,
  /** `drawTile` says in what order these are drawn. Play only reads them, so they are never copied. */
  boneyard = policyCosts + Max.playCodes,
  /** Where `listPlays` writes. */
  plays = boneyard + Max.tiles,
  checkpoints = plays + Max.plays,
  rules = checkpoints + 2 * roundEnd,
}

/** The options, in the form that is quickest to ask. One that is named for a value is 1 or 0. */
export const enum RuleAt {
  /** Just past the last hand. */
  handsEnd = At.rules,
  seats,
  toes,
  reserve,
  /** By stage: 1 if a seat with nothing that fits draws, as long as there is a tile to draw. */
  mustDraw,
  /** By stage: 1 if a seat with a tile that fits has to pass all the same. */
  mustWait = mustDraw + TurnStage.count,
  /** By stage: the `NoPlay` that a seat which can play may choose instead. */
  optionalMove = mustWait + TurnStage.count,
  playAgain = optionalMove + TurnStage.count,
  forbidsLastDouble,
  lastDoublePenalty,
  releasesDeadFoot,
  /** How many stuck turns in a row block the round. */
  stuckLimit,
  /** Just past the rules, where the past tables start. */
  end,
}

export const enum PlayAgain {
  never,
  afterDouble,
  always,
}

/** The two slots in which a round can be saved, to be played again from there. */
export const enum Checkpoint {
  /** As far as it can be seen, with the hidden tiles left out. */
  seen,
  /** With those filled in. */
  guessed,
}
