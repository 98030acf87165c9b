// What a game on this page is, besides the library's state.

import { createGame, type GameState, presets, type RulesInput } from 'chickenfoot-dominoes';
import { computer, easy, hard, medium, type Strategy } from 'chickenfoot-dominoes/ai';

export const LEVELS = ['Easy', 'Medium', 'Hard'] as const;
/** One of the three named players, or a skill from 0 to 100. */
export type Level = (typeof LEVELS)[number] | number;

/** Milliseconds that a computer player takes over a move. */
export const PACES = { Slow: 1900, Normal: 1100, Fast: 200 };
export type Pace = keyof typeof PACES;

export interface Settings {
  /** How many of the seats, from the first, are people's. */
  readonly people: number;
  readonly level: Level;
  readonly pace: Pace;
}

/** All that a reload brings back. */
export interface Game extends Settings {
  readonly state: GameState;
}

export interface Setup {
  readonly names: readonly string[];
  readonly computers: number;
  readonly level: Level;
  readonly rules: RulesInput;
}

export const FIRST_SETUP = { computers: 3, level: 'Medium', rules: presets.threeSpoke } as const;

export const BREEDS =
  'Bantam Leghorn Sussex Silkie Brahma Dorking Cochin Marans Ancona Orpington Wyandotte'.split(' ');

export function newGame({ names, computers, level, rules }: Setup, pace: Pace = 'Normal'): Game {
  const players = [...names, ...BREEDS.slice(0, computers)];
  return { state: createGame({ players, rules }), people: names.length, level, pace };
}

export function strategyFor(level: Level): Strategy {
  if (typeof level === 'number') return computer({ skill: level });
  return { Easy: easy, Medium: medium, Hard: hard }[level]();
}
