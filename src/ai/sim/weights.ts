/** What the policy weighs in a play, and where each weight is in a row of `weights`. */
export const enum Weight {
  /** Each point that the tile costs, as the shortest other hand holds 1, 2, 3 or more tiles. */
  cost,
  /** Each hidden tile with the number that is left showing. */
  hidden = cost + 4,
  /** A double, by how many of its toes the hand could lay: 0, 1, 2 or 3. */
  double,
  /** ...and for each hidden tile that could be a toe, and each tile that the shortest hand holds. */
  doubleHidden = double + 4,
  doubleEarly,
  /** ...and for each tile in the boneyard, with some toe in the hand and with none. */
  doubleStock,
  /** A foot that cannot be finished, each toe of it in the hand, and each tile in the boneyard. */
  dead = doubleStock + 2,
  deadCover,
  deadStock,
  /** Any other tile that the hand cannot follow. */
  noFollowUp,
  /** Parting with each half's number, by its holding. */
  half,
  /** ...and for each hidden tile with it, when the hand keeps some of it and when it keeps none. */
  halfHidden = half + 9,
  /** Bringing a number onto the open ends, by its holding. Taking one off counts the other way. */
  opens = halfHidden + 2,
  /** ...and for each hidden tile with it, and each point that the hand's own double of it costs. */
  opensHidden = opens + 9,
  opensOwnDouble,
  length,
}

/**
 * One row for an empty boneyard, one for `draw: 'one'` and one for `'until-playable'`.
 * `npm run tune` prints them.
 */
// prettier-ignore
export const weights = /* @__PURE__ */ new Int32Array([
  123, 65, 39, 22, -6, 607, 511, 442, 385, -27, -91, 0, 0, -512, 349, 0, -64, 61, -27, -14, -669, -290, -168, -297, -174, -103, 24, 2, 30, -12, -8, -208, 94, 19, 86, 49, 21, -11, 5,
  115, 52, 27, 11, -4, 254, 394, 344, 303, 46, -15, 2, 9, -85, 586, -22, -88, 157, 66, 63, -252, -114, -54, -229, -123, -61, 13, 3, 33, 2, -29, -62, 57, 29, 76, 72, 116, -9, 11,
  123, 44, 38, 14, -15, 504, 446, 336, 337, -12, -15, 7, 53, -143, 494, 67, -145, 163, 97, 100, -740, -139, -5, 34, 61, 31, 13, 15, 54, -22, -21, -118, 84, 77, 101, 45, 71, -12, 2,
]);
