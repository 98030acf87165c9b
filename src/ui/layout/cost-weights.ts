/**
 * What the layout weighs when it picks a tile's place. Costs are in units of one slight bend in a
 * line, and lengths in tile widths. `npm run tune:layout` searches for these values and prints them.
 */
export const WEIGHTS = {
  /** The cost of an end that no tile could touch. */
  noLine: 1270,
  /** The cost of an end whose double is still to come, with no room for a well-made foot. */
  noFoot: 17,
  /** The cost of that end with just one way to lay such a foot. */
  oneFoot: 3.1,
  /** The further cost of that end with no room for even a cramped foot. */
  noCrampedFoot: 695,
  /** What it costs in looks to turn the line at a double. */
  turnedFoot: 104,
  /** What it costs in looks to lay an outer toe straight, beside the middle one. */
  pinchedToe: 48.4,
  /** An end is half as likely to be played on when this many tiles could still go on it. */
  halfDemand: 0.726,
  /** How much more room an end needs while its double is still to come. */
  footRoom: 1.06,
  /** How far in front of an end lies the room that it will grow into. */
  roomAhead: 2.55,
  /** The cost of a tile in that room, and the distance at which it falls to nothing. */
  nearTile: 5.45,
  nearTileRange: 2.63,
  /** The same for the room of another end. */
  nearEnd: 2.59,
  nearEndRange: 3.57,
  /** The same for the way out beyond that room, which keeps an end from being walled in. */
  exitAhead: 4.47,
  exitTile: 2.28,
  exitTileRange: 4.52,
  /** The cost of an end that points back at the center. */
  inward: 8.14,
  /** The cost of an end whose room is at the edge of the box. */
  nearEdge: 0.827,
  /** The cost of the table outgrowing the box by as much again. */
  overflow: 365,
  /** How far in front of an end the box has to reach, for whatever comes next. */
  boxAhead: 0.912,
  /** The box's area, in square tile widths: so much for each tile of the set, times the set's numbers. */
  areaPerNumber: 0.292,
  /** And so much for each tile that is down. */
  areaPerTileDown: 1.29,
};

export type Weights = typeof WEIGHTS;
