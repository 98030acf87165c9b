// Where the pips of each number sit on a half, as on the sets that are sold.

import type { Point } from '../layout/geometry.js';

export interface Pips {
  /** From the middle of the half, with x along the tile. */
  readonly points: readonly Point[];
  readonly radius: number;
}

// Each number as rows that run along the tile, and each row as its places, pip (o) or gap.
const PATTERNS = [
  '.',
  'o',
  '..o ... o..',
  '..o .o. o..',
  'o.o o.o',
  'o.o .o. o.o',
  'ooo ooo',
  'ooo .o. ooo',
  'ooo o.o ooo',
  'ooo ooo ooo',
  'oooo o..o oooo',
  'oooo ooo oooo',
  'oooo oooo oooo',
  'oooo o.o o o.o oooo',
  'oooo o.oo oo.o oooo',
  'ooooo ooooo ooooo',
  'oooo oooo oooo oooo',
  'oooo oooo o oooo oooo',
  'ooooo oooo oooo ooooo',
];

export function pipsFor(number: number): Pips {
  const span = number < 10 ? 0.52 : 0.6;
  const place = (index: number, count: number) =>
    count > 1 ? (index / (count - 1) - 0.5) * span : 0;
  const rows = PATTERNS[number]!.split(' ');
  const points = rows.flatMap((row, down) =>
    [...row].flatMap((mark, along) =>
      mark === 'o' ? [{ x: place(along, row.length), y: place(down, rows.length) }] : [],
    ),
  );
  return { points, radius: number < 7 ? 0.11 : number < 10 ? 0.1 : number < 13 ? 0.082 : 0.064 };
}
