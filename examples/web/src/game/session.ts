import { createGame, type GameState, presets, type RulesInput } from 'chickenfoot-dominoes';

/** The seat of the person at the screen. */
export const YOU = 0;

export const LEVELS = ['Easy', 'Medium', 'Hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Milliseconds that a computer player takes over laying a tile. */
export const PACES = { Slow: 1900, Normal: 1100, Fast: 200 };
export type Pace = keyof typeof PACES;

/** All that a reload brings back. */
export interface Session {
  readonly state: GameState;
  readonly level: Level;
  readonly pace: Pace;
}

export interface Setup {
  readonly opponents: number;
  readonly level: Level;
  readonly rules: RulesInput;
}

export const FIRST_SETUP: Setup = { opponents: 3, level: 'Medium', rules: presets.threeSpoke };

const BREEDS =
  'Bantam Leghorn Sussex Silkie Brahma Dorking Cochin Marans Ancona Orpington Wyandotte'.split(' ');

export function newSession({ opponents, level, rules }: Setup, pace: Pace = 'Normal'): Session {
  const players = ['You', ...BREEDS.slice(0, opponents)];
  return { state: createGame({ players, rules }), level, pace };
}
