/** What the policy weighs in a play, and where each weight is in a row of `weights`. */
export const enum Weight {
  /** Each point that the tile costs, as the shortest other hand holds 1, 2, 3 or more tiles. */
  cost,
  /** Each hidden tile with the number that is left showing. */
  hidden = cost + 4,
  /** A double, by how many toes are hidden, from 0 to 4, and then how many are in the hand, to 3. */
  double,
  /** ...and for each hidden toe, each tile in the shortest other hand, and each tile in this one. */
  doubleHidden = double + 20,
  doubleEarly,
  doubleHeld,
  /** ...and for each tile in the boneyard, with some toe in the hand and with none. */
  doubleStock,
  /** ...and for each again, if the foot cannot be finished. */
  deadStock = doubleStock + 2,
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
  166, 76, 45, 24, -5, -4, 542, 847, 1556, -130, 364, 1093, 1211, -67, 447, 358, -47, 337, 426, 294, 36, 559, 465, 412, 185, -13, -66, -8, 0, 0, 0, -72, 67, -15, -17, -750, -295, -184, -346, -197, -138, 25, 11, 24, -16, -15, -251, 85, 21, 75, 35, 9, -11, 6,
  119, 53, 32, 11, -10, 425, 1055, 1464, 615, 448, 1065, 948, 730, 153, 739, 777, 505, 92, 567, 479, 209, 300, 393, 265, 27, 51, -119, 5, 1, 9, -2, -93, 140, 55, 76, -289, -150, -66, -310, -126, -77, 27, 14, 41, -20, -35, -46, 51, 23, 121, 99, 153, -14, 10,
  113, 61, 43, 13, -18, 218, 779, 1218, 1013, 221, 740, 1110, 1176, 166, 903, 860, 146, 528, 980, 624, 199, 627, 588, 420, 190, -6, -7, -8, -29, 61, 19, -175, 114, 60, 49, -974, -179, -59, -108, -23, -22, 14, 32, 45, -36, -32, -138, 62, 54, 132, 151, 140, -17, -3,
]);
