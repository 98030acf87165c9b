// What a game on this device is, besides the library's state.

import { createGame, eventsSince, type GameState, roundCount } from 'chickenfoot-dominoes';
import type { RulesInput } from 'chickenfoot-dominoes';
import { computer, easy, expert, hard, medium, type Strategy } from 'chickenfoot-dominoes/ai';
import { isYou, namesIn, useLanguage } from '../shell/preferences';
import { isSameName } from '../shell/typing';

/** Milliseconds that a computer player takes over a move. */
export const PACES = { Slow: 1900, Normal: 1100, Fast: 200 };
export type Pace = keyof typeof PACES;

const PLAYERS = { Easy: easy, Medium: medium, Hard: hard, Expert: expert };
export const LEVELS = Object.keys(PLAYERS) as (keyof typeof PLAYERS)[];
/** One of the named players, or a skill from 0 to 100. */
export type Level = (typeof LEVELS)[number] | number;

export function strategyFor(level: Level): Strategy {
  return typeof level === 'number' ? computer({ skill: level }) : PLAYERS[level]();
}

export interface Settings {
  /** How many of the seats, from the first, are people's. */
  readonly people: number;
  readonly level: Level;
  readonly pace: Pace;
  /** A `'contest'` has no hints and no undo. A `'lesson'` explains itself. */
  readonly kind: 'game' | 'contest' | 'lesson';
}

/** All that a reload brings back. */
export interface Game extends Settings {
  readonly state: GameState;
  /** A save does not hold the last-tile call: whether one is owed, or has been made ahead of a play. */
  readonly call: 'owed' | 'made' | null;
}

const BREEDS = [
  ...['Bantam', 'Leghorn', 'Sussex', 'Silkie', 'Brahma', 'Dorking'],
  ...['Cochin', 'Marans', 'Ancona', 'Orpington', 'Wyandotte', 'Araucana'],
];

export function dealFor(names: readonly string[], computers: number, rules: RulesInput): GameState {
  const breeds = BREEDS.filter((breed) => !names.some((name) => isSameName(name, breed)));
  return createGame({ players: [...names, ...breeds.slice(0, computers)], rules });
}

/** Someone who plays alone and gave no name is called "You", in the language of the moment. */
export function withYouAs(
  you: string,
  names: readonly string[],
  people: number,
): readonly string[] {
  const [first = '', ...others] = names;
  return people === 1 && isYou(first) ? [you, ...others] : names;
}

/** Whether a person has moved in it, and it is not over. */
export function isUnderWay({ state, people, kind }: Game): boolean {
  const hasMoved = eventsSince(state).some((event) => 'seat' in event && event.seat < people);
  return hasMoved && state.phase !== 'game-over' && kind !== 'lesson';
}

/** Tells one game from another, by its players and its round. */
export function useGameName() {
  const { words, text } = useLanguage();
  return ({ state, people }: Game) => {
    const names = namesIn(withYouAs(text.you, state.names, people), words).join(', ');
    return `${names} · ${text.roundOf(state.round.index + 1, roundCount(state))}`;
  };
}
