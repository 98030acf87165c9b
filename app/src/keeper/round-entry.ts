// Between a round on the card and its form.

import {
  absentSeats,
  ChickenFootError,
  type Entry,
  type RecordOptions,
} from 'chickenfoot-dominoes';
import {
  recordRound,
  type Rules,
  type Scorecard,
  scoreHand,
  type Tile,
} from 'chickenfoot-dominoes';
import { language } from '../shell/preferences';
import { attempt, wholeNumber } from '../shell/typing';
import type { RoundEntry } from './page';
import { Refusal } from './store';

export const doubleOf = (number: number) => `${number}-${number}`;

/** The centers that a round may have, highest first. The library looks at the center before the entries. */
export function centersOnOffer(card: Scorecard, round: number): number[] {
  const isRefused = (center: number) => {
    const answer = attempt(() => recordRound(card, [], { round, center }));
    return answer instanceof ChickenFootError && answer.field === 'center';
  };
  return [...Array(card.rules.set + 1).keys()].reverse().filter((center) => !isRefused(center));
}

/** The form for a round: empty, or as the round was entered. */
export function entryFor(card: Scorecard, round: number, center: number): RoundEntry {
  const { entries = [], wentOut, wentOutOnDouble = false } = card.rounds[round] ?? {};
  const typed = card.names.map((_, seat) => {
    const entry = seat === wentOut ? [] : (entries[seat] ?? []);
    return typeof entry === 'number' ? `${entry}` : entry.join(' ');
  });
  return { round, center, typed, wentOut, wentOutOnDouble, picking: null };
}

/** Whether the form holds anything that the card does not. */
export function hasChanges(card: Scorecard, entry: RoundEntry): boolean {
  const saved = entryFor(card, entry.round, card.rounds[entry.round]?.center ?? entry.center);
  const keys = ['center', 'wentOut', 'wentOutOnDouble'] as const;
  return (
    keys.some((key) => entry[key] !== saved[key]) ||
    entry.typed.some((typed, seat) => typed !== saved.typed[seat])
  );
}

/** The whole tiles in a box and their points, and the `rest`: points, or a tile that is half typed. */
export function readBox(
  typed: string,
  rules: Rules,
): { tiles: readonly Tile[]; points: number | null; rest: string } {
  const parts = typed.trim().split(/\s+|(?<=[,;])/);
  for (let count = parts.length; count > 0; count--) {
    const hand = attempt(() => scoreHand(parts.slice(0, count).join(' '), rules));
    if (hand instanceof ChickenFootError || hand.tiles.length === 0) continue;
    return { tiles: hand.tiles, points: hand.total, rest: parts.slice(count).join(' ') };
  }
  return { tiles: [], points: null, rest: typed.trim() };
}

/** A box after a tap on a tile. Points give way to tiles, and anything else that was typed stays. */
export function withTileToggled(typed: string, tile: Tile, rules: Rules): string {
  const { tiles, rest } = readBox(typed, rules);
  const held = tiles.includes(tile) ? tiles.filter((one) => one !== tile) : [...tiles, tile];
  return [...held, Number.isNaN(wholeNumber(typed)) ? rest : ''].join(' ').trim();
}

/** A dash or the like between digits. The library reads the tiles, and says what is wrong with them. */
const LOOKS_LIKE_TILES = /\p{Nd}\s*[\p{Pd}−|:/]/u;

/** The form's content, for `recordRound`. */
export function readEntry(
  card: Scorecard,
  entry: RoundEntry,
): { entries: (Entry | null)[]; options: RecordOptions } {
  const { round, center, wentOut } = entry;
  const absent = absentSeats(card, round);
  const entries = entry.typed.map((typed, seat) => {
    if (absent.includes(seat)) return null;
    if (seat === wentOut) return [];
    // The library refuses `null` for a player at the table, and asks for their tiles or points.
    if (!typed.trim()) return null;
    if (LOOKS_LIKE_TILES.test(typed)) return typed;
    const points = wholeNumber(typed);
    if (Number.isNaN(points))
      throw new Refusal(language().text.keeper.notPoints(card.names[seat]!), seat);
    return points;
  });
  const wentOutOnDouble = entry.wentOutOnDouble && wentOut !== null;
  return { entries, options: { round, center, wentOut, wentOutOnDouble } };
}
