// Finished tables as people leave them, for the layout's benchmark, its test and its tuning.

import { presets } from 'chickenfoot-dominoes';
import { medium, playGame } from 'chickenfoot-dominoes/ai';

/** A screen for each shape, in pixels. */
export const SCREENS = { portrait: [360, 520], square: [440, 440], landscape: [700, 400] };

/**
 * `released` is the `tileWidth` that release 0.1.0 gave on each screen, over the benchmark's rounds.
 * Keeping tiles joined may cost a tenth of it.
 */
export const TYPICAL = [
  {
    name: 'standard',
    players: 4,
    rules: presets.standard,
    released: { portrait: 22.3, square: 23.8, landscape: 25.8 },
  },
  {
    name: 'threeSpoke',
    players: 4,
    rules: presets.threeSpoke,
    released: { portrait: 20.3, square: 20.8, landscape: 23.8 },
  },
  {
    name: 'double-12, 8 hands of 7',
    players: 8,
    rules: { set: 12 },
    released: { portrait: 18.2, square: 18.9, landscape: 21.5 },
  },
  {
    name: 'double-12, 4 hands of 12',
    players: 4,
    rules: { set: 12, handSize: 12 },
    released: { portrait: 18.5, square: 19.5, landscape: 21.5 },
  },
];

/** The last states of `count` rounds between Mediums. */
export function roundsOf({ players, rules }, seeds, count) {
  const strategies = Array(players).fill(medium());
  return Array.from({ length: count }, (_, round) =>
    playGame({ strategies, rules: { ...rules, rounds: 1 }, seed: `${seeds} ${round}` }),
  );
}

/** Pixels to a tile's width, with each table fitted to the screen: the geometric mean. */
export function tileWidth(tables, shape) {
  const [width, height] = SCREENS[shape];
  const logs = tables.map(({ bounds }) =>
    Math.log(Math.min(width / bounds.width, height / bounds.height)),
  );
  return Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
}

/** The percentage of items that pass a test. */
export const percentOf = (items, test) => (100 * items.filter(test).length) / items.length;

export const hasConnector = ({ tiles }) => tiles.some(({ connector }) => connector);
