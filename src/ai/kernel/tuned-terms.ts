// What the tuned policy weighs in a play. After any change here, run `npm run tune -- policy`.

/** How far the policy counts each thing. Beyond that, more is taken to make no difference. */
export const enum Cap {
  /** Points that a tile costs. */
  cost = 64,
  /** Points in the seat's own hand. */
  handCost = 200,
  /** Tiles in a hand. */
  handSize = 10,
  /** Tiles in the hand of the leader: the other seat that holds the fewest. */
  leaderSize = 3,
  /** Tiles left to draw. */
  drawable = 32,
  /** Toes of a foot, and those of them that the seat holds. */
  toes = 3,
  /** Tiles for a foot that the seat cannot see. */
  hiddenToes = 4,
  /** Other tiles with a half's number that the hand keeps. */
  kept = 2,
}

/** A half's holding: its number's double is down, hidden or held, by how many others are kept. */
export const enum Holding {
  count = 3 * (Cap.kept + 1),
}

/** Where each weight is in a row of `WEIGHTS`. */
export const enum Term {
  /** Each point that the tile costs, and each again for each tile in the hand. */
  cost,
  costByHandSize,
  /** Each hidden tile with the number that is left showing. */
  hidden,

  /** A double, by how many toes are hidden, and then by how many are in the hand. */
  double,
  /** ...and for each tile left to draw, by how many toes are hidden and whether any is in the hand. */
  doubleDrawable = double + (Cap.hiddenToes + 1) * (Cap.toes + 1),
  /** ...and for each hidden toe, and each tile in this hand and in the leader's. */
  doubleHidden = doubleDrawable + (Cap.hiddenToes + 1) * 2,
  doubleHandSize,
  doubleLeaderSize,
  /** ...and if the seat plays again, and has a toe. */
  doubleAgain,
  /** A foot that cannot be finished: for each tile to draw, point in the hand and tile in the leader's. */
  deadDrawable,
  deadHandCost,
  deadLeaderSize,

  /** Any other tile that the hand cannot follow. */
  noFollowUp,
  /** Parting with each half's number, by its holding. */
  half,
  /** ...and for each hidden tile with it, when the hand keeps some of it and when it keeps none. */
  halfHidden = half + Holding.count,
  /** Bringing a number onto the open ends, by its holding. Taking one off counts the other way. */
  opens = halfHidden + 2,
  /** ...and for each hidden tile with it. */
  opensHidden = opens + Holding.count,
  /** ...and for each point that its double costs, when that is down, hidden or held. */
  opensDouble,
  /** The same, for a second end that shows the number. */
  repeatsDouble = opensDouble + 3,
  length = repeatsDouble + 3,
}

/** There is a row of weights for each state of the boneyard, and in it for each size of the leader's hand. */
export const enum Rows {
  /** Empty, drawn from once in a turn, or drawn from until a tile fits. */
  boneyards = 3,
  count = boneyards * Cap.leaderSize,
}

export const enum Tuned {
  /** The merit that stands for one point. */
  point = 128,
  /** ...and for one of the tenths that habits are in. */
  habit = 13,
  /** A stored weight is multiplied by this if its term counts once, so that all are fitted on one scale. */
  once = 16,
  /** The same, if its term counts each of a few tiles. */
  each = 4,
}
