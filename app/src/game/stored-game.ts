// Games in localStorage: the one that is being played, those that are kept aside, and finished ones.

import { ChickenFootError, loadGame, saveGame, totals, winners } from 'chickenfoot-dominoes';
import lz from 'lz-string';
import { readAll, write } from '../shell/store';
import { type Game, type Level, LEVELS, PACES } from './game';

export const GAME_KEY = 'chickenfoot.game';
const VERSION = 3;

/** Saves that would not open. */
const UNOPENED = 'chickenfoot.damaged.';
/** Unfinished games that a deal replaced. A date follows, in all but the oldest. */
const REPLACED = 'chickenfoot.replaced';
/** The game's seed follows, so a game that is undone and finished again is entered once. */
const FINISHED = 'chickenfoot.finished.';

export type Fault = 'newer' | 'damaged';

export const faultOf = (error: unknown): Fault =>
  error instanceof ChickenFootError && error.code === 'newer-format' ? 'newer' : 'damaged';

export interface StoredGame extends Game {
  /** Counts what people have done, and not computer players. Version 1 had no count. */
  readonly revision: number | null;
}

export function encode({ state, people, level, pace, kind, call }: Game, revision = 0): string {
  const save = saveGame(state);
  return JSON.stringify({ version: VERSION, people, level, pace, kind, call, revision, save });
}

const isWhole = (value: number, min: number, max: number) =>
  Number.isInteger(value) && value >= min && value <= max;

/** Version 1 had one person. Up to version 2, a call was owed unless `owesCall` was false. */
export function decode(text: string): StoredGame | Fault {
  try {
    const stored = JSON.parse(text);
    const { version = 1, people = 1, level, pace, kind = 'game', revision = null } = stored;
    const { call = stored.owesCall === false ? null : 'owed' } = stored;
    if (version > VERSION) return 'newer';
    const state = loadGame(stored.save);
    const isSound =
      (LEVELS.includes(level) || isWhole(level, 0, 100)) &&
      Object.keys(PACES).includes(pace) &&
      isWhole(people, 1, state.names.length) &&
      (revision === null || isWhole(revision, 0, Infinity));
    return isSound ? { state, people, level, pace, kind, call, revision } : 'damaged';
  } catch (error) {
    return faultOf(error);
  }
}

export interface KeptAside {
  readonly key: string;
  readonly text: string;
  readonly date: string | undefined;
}

/** The latest first. */
export function keptAside(): KeptAside[] {
  return [...readAll(REPLACED), ...readAll(UNOPENED)]
    .sort(([a], [b]) => b.localeCompare(a))
    .map(([key, text]) => ({ key, text, date: key.match(/\d{4}-.*Z/)?.[0] }));
}

/** A key for keeping a game aside, which no other has. */
export function keyToKeepAside(prefix = `${REPLACED}.`): string {
  const taken = keptAside().map(({ key }) => key);
  let key = prefix + new Date().toISOString();
  while (taken.includes(key)) key += '+';
  return key;
}

export const isKeptAside = (text: string) => keptAside().some((kept) => kept.text === text);

/** Each returns whether the game is safe. A later release may open one that this cannot. */
export const keepUnopened = (text: string) =>
  isKeptAside(text) || write(keyToKeepAside(UNOPENED), text);
export const keepReplaced = (text: string) => isKeptAside(text) || write(keyToKeepAside(), text);

/** A finished game. Its result is beside it, so that a list of hundreds replays none of them. */
export interface Finished {
  readonly key: string;
  readonly date: string;
  readonly names: readonly string[];
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly people: number;
  readonly level: Level;
  /** The game as `encode` gives it, compressed to a tenth, so that storage holds over a thousand. */
  readonly packed: string;
}

export function keepFinished(game: Game): boolean {
  const { state, people, level } = game;
  const key = FINISHED + state.seed;
  const packed = lz.compressToUTF16(encode({ ...game, pace: 'Normal', call: null }));
  if (finishedGames().some((one) => one.key === key && one.packed === packed)) return true;
  const result = { names: state.names, totals: totals(state), winners: winners(state) };
  return write(
    key,
    JSON.stringify({ date: new Date().toISOString(), ...result, people, level, packed }),
  );
}

export const unpacked = ({ packed }: Finished) => decode(lz.decompressFromUTF16(packed) ?? '');

/** The latest first. An entry that cannot be read stays in storage, and so in any export. */
export function finishedGames(): Finished[] {
  const games = readAll(FINISHED).flatMap(([key, text]) => {
    try {
      const game: Finished = { ...JSON.parse(text), key };
      const hasLists = [game.names, game.totals, game.winners].every(Array.isArray);
      return hasLists && typeof game.date === 'string' ? [game] : [];
    } catch {
      return [];
    }
  });
  return games.sort((a, b) => b.date.localeCompare(a.date));
}
