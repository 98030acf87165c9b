// Between a round on the card and its form.

import {
  absentSeats,
  type Entry,
  type HandScore,
  type RecordOptions,
  type Scorecard,
  scoreHand,
} from 'chickenfoot-dominoes';
import type { RoundEntry } from './page';
import { text } from './text/languages';
import { Refusal, wholeNumber } from './typing';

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

/** The tiles in a seat's box and their cost, if it holds tiles. */
export function handIn(card: Scorecard, entry: RoundEntry, seat: number): HandScore | undefined {
  const typed = entry.typed[seat]!;
  if (seat === entry.wentOut || !typed.trim()) return undefined;
  try {
    return scoreHand(typed, card.rules);
  } catch {
    // It holds points, or is half typed. Saving says what is wrong, if anything is.
    return undefined;
  }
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
    if (Number.isNaN(points)) throw new Refusal(text().notPoints(card.names[seat]!));
    return points;
  });
  const wentOutOnDouble = entry.wentOutOnDouble && wentOut !== null;
  return { entries, options: { round, center, wentOut, wentOutOnDouble } };
}
