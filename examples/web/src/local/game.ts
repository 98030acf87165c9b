// What a game on this device is, besides the library's state.

import { createGame, type GameState, presets, type RulesInput } from 'chickenfoot-dominoes';
import type { Level } from '../setup/levels';
import { isYou } from '../text/languages';

/** Milliseconds that a computer player takes over a move. */
export const PACES = { Slow: 1900, Normal: 1100, Fast: 200 };
export type Pace = keyof typeof PACES;

export interface Settings {
  /** How many of the seats, from the first, are people's. */
  readonly people: number;
  readonly level: Level;
  readonly pace: Pace;
}

export interface Progress {
  readonly save: string;
  /** A save does not say whether the last tile has been called, so the page keeps that. */
  readonly owesCall: boolean;
}

/** All that a reload brings back. */
export interface Game extends Settings, Pick<Progress, 'owesCall'> {
  readonly state: GameState;
}

export interface Setup {
  readonly names: readonly string[];
  readonly computers: number;
  readonly level: Level;
  readonly rules: RulesInput;
}

export const FIRST_SETUP = { computers: 3, level: 'Medium', rules: presets.threeSpoke } as const;

const BREEDS = [
  ...['Bantam', 'Leghorn', 'Sussex', 'Silkie', 'Brahma', 'Dorking'],
  ...['Cochin', 'Marans', 'Ancona', 'Orpington', 'Wyandotte', 'Araucana'],
];

const folded = (name: string) => name.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();
const isSameName = (one: string, other: string) => folded(one) === folded(other);

/** The first name that two people have, if any. */
export function repeatedName(names: readonly string[]): string | undefined {
  return names.find((name, seat) => names.slice(0, seat).some((one) => isSameName(one, name)));
}

export function newGame({ names, computers, level, rules }: Setup, pace: Pace = 'Normal'): Game {
  const breeds = BREEDS.filter((breed) => !names.some((name) => isSameName(name, breed)));
  const state = createGame({ players: [...names, ...breeds.slice(0, computers)], rules });
  return { state, people: names.length, level, pace, owesCall: false };
}

/** Someone who plays alone and gave no name is called "You", in the language of the moment. */
export function withYouAs(you: string, state: GameState, people: number): GameState {
  const [first = '', ...others] = state.names;
  return people === 1 && isYou(first) ? { ...state, names: [you, ...others] } : state;
}

export function hasPersonMoved({ results, round }: GameState, people: number): boolean {
  const isByPerson = (event: (typeof round.events)[number]) =>
    (event.type === 'played' || event.type === 'drew' || event.type === 'passed') &&
    event.seat < people;
  return results.length > 0 || round.events.some(isByPerson);
}
