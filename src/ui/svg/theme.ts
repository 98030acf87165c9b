import { invalid, readList, readRecord } from '../../core/base/input.js';
import { MAX_SET } from '../../core/tiles/tile.js';

/** The colours of a picture. Each is any CSS colour, and those left out keep their defaults. */
export interface Theme {
  /** The background behind the tiles. `'none'` lets the page show through. */
  readonly table?: string | undefined;
  /** A tile's face, and an open end's dot. */
  readonly tile?: string | undefined;
  /** A tile's outline, and the line between its halves. */
  readonly edge?: string | undefined;
  /** The back of a tile that is face down. */
  readonly back?: string | undefined;
  /** The dots and the outline of an unfinished double. */
  readonly foot?: string | undefined;
  /** The glow round highlighted ends, and connectors. */
  readonly highlight?: string | undefined;
  /** `pips[n]` is the colour of the number n. A shorter list repeats, so `['black']` is plain. */
  readonly pips?: readonly string[] | undefined;
}

export type FullTheme = { readonly [Part in keyof Theme]-?: NonNullable<Theme[Part]> };

export const DEFAULT_THEME: FullTheme = {
  table: '#1d5c45',
  tile: '#fbf6e9',
  edge: '#a99f86',
  back: '#e4d9bd',
  foot: '#d92b20',
  highlight: '#ffd24a',
  // Dark enough to read as a numeral on the tile's face, and far apart where the pips look alike.
  pips: (
    '#5c6166 #007c91 #2e7d1e #c2185b #8a4b14 #1546c8 #b85c00 #7b1fa2 #00695c #23262b ' +
    '#b3261e #2a6fb0 #6b6b00 #a3309b #37474f #1b7a43 #4a35a8 #8e2b3c #7a5c00'
  ).split(' '),
};

function readColour(value: unknown, field: string): string {
  if (typeof value === 'string' && /^[\w#(),.%/+*\- ]{1,200}$/.test(value) && value.trim()) {
    return value;
  }
  throw invalid('invalid-argument', field, value, "a CSS colour, such as '#1d5c45'");
}

export function readTheme(value: unknown = {}): FullTheme {
  const theme: Record<string, unknown> = { ...DEFAULT_THEME };
  for (const [part, given] of Object.entries(
    readRecord(value, 'theme', Object.keys(DEFAULT_THEME)),
  )) {
    if (given === undefined) continue;
    const field = `theme.${part}`;
    theme[part] =
      part === 'pips'
        ? readList(given, field, [1, MAX_SET + 1], readColour)
        : readColour(given, field);
  }
  return theme as FullTheme;
}

export function colourOf({ pips }: FullTheme, number: number): string {
  return pips[number % pips.length]!;
}
