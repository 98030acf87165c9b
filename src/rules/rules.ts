/** Every option, resolved: the rules that a game is played under. */
export interface Rules {
  /** The highest double in the set, from 6 to 18. */
  readonly set: number;
  /** Tiles dealt to each seat. */
  readonly handSize: number;
  /** Tiles that the center needs, from 2 to 6. */
  readonly spokes: number;
  /** Tiles that any later double needs, from 1 to 3. */
  readonly toes: number;
  /** How much a seat that cannot play draws. */
  readonly draw: 'one' | 'until-playable';
  /** Points for holding 0-0 when a round ends. */
  readonly doubleBlank: number;
  /** Points for the blank half of any other tile. */
  readonly blankHalf: number;
  /** Whether a double may be a seat's last tile. */
  readonly goOutOnDouble: 'allowed' | 'forbidden' | 'penalty';
  /** Points for going out on a double, under `goOutOnDouble: 'penalty'`. */
  readonly goOutPenalty: number;
  /** Every double from the top down, that many from the top down, or the centers in order. */
  readonly rounds: 'all' | number | readonly number[];
  /** A total that ends the game after the round in which anyone reaches it. */
  readonly targetScore: number | null;
  /** How the center reaches the table. */
  readonly center: 'set-aside' | 'dealt' | 'highest-held';
  /** Who leads the first round. */
  readonly firstLead: 'first-seat' | 'highest-draw' | 'most-matching';
  /** Who leads each later round. */
  readonly nextLead: 'rotate' | 'most-matching' | 'last-winner';
}

/** Any of the {@link Rules}. Those left out are as in `presets.standard`. */
export type RulesInput = {
  readonly [Option in Exclude<keyof Rules, 'handSize'>]?: Rules[Option] | undefined;
} & {
  /** A size, or a table from the number of players to a size, such as `{ 2: 21, 3: 14, 4: 11 }`. */
  readonly handSize?: number | Readonly<Record<number, number>> | undefined;
};

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 12;

const MAX_POINTS = 1_000_000;

/** The least and the most that each numeric option may be. */
export const RANGES = {
  set: [6, 18],
  handSize: [1, 94],
  spokes: [2, 6],
  toes: [1, 3],
  doubleBlank: [0, MAX_POINTS],
  blankHalf: [0, MAX_POINTS],
  goOutPenalty: [0, MAX_POINTS],
  targetScore: [1, 1_000_000_000],
} as const;

/** The values of each option that is a choice. */
export const CHOICES = {
  draw: ['one', 'until-playable'],
  goOutOnDouble: ['allowed', 'forbidden', 'penalty'],
  center: ['set-aside', 'dealt', 'highest-held'],
  firstLead: ['first-seat', 'highest-draw', 'most-matching'],
  nextLead: ['rotate', 'most-matching', 'last-winner'],
} as const;

/** The center of each round in order. Under `'highest-held'` it is a pool, and has no order. */
export function centersOf({ set, rounds }: Rules): readonly number[] {
  if (typeof rounds === 'object') return rounds;
  return Array.from({ length: rounds === 'all' ? set + 1 : rounds }, (_, round) => set - round);
}
