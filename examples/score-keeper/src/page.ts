// All that the page shows and stores. It is release 0.2.0's format with more keys, all optional.

import type { Scorecard } from 'chickenfoot-dominoes';
import type { Language } from './text/languages';

export interface Game {
  readonly card: Scorecard;
  /** When it began, in ISO 8601. Release 0.2.0 kept no date. */
  readonly date?: string;
}

/** By option, what its field holds. */
export type TypedRules = Readonly<Record<string, string>>;

/** The form for a new game. */
export interface Setup {
  readonly names: string;
  readonly rules: TypedRules;
}

/** The form for one round. */
export interface RoundEntry {
  readonly round: number;
  readonly center: number;
  /** By seat, what its box holds: points, or tiles such as `6-4 0-0`. */
  readonly typed: readonly string[];
  /** The seat that went out, or `null` for a blocked round, if either has been said. */
  readonly wentOut?: number | null;
  readonly wentOutOnDouble: boolean;
  /** The seat whose tiles are being tapped. */
  readonly picking: number | null;
}

/** The form for one player. With no seat, it is for one who joins. */
export interface PlayerEntry {
  readonly seat?: number;
  readonly name: string;
  readonly total: string;
}

/** What is open over the scores, with whatever has been typed into it. */
export interface Screens {
  readonly setup?: Setup;
  readonly entry?: RoundEntry;
  readonly player?: PlayerEntry;
  readonly newRules?: TypedRules;
  readonly showsGames?: boolean;
}

export const ALL_CLOSED: Record<keyof Screens, undefined> = {
  setup: undefined,
  entry: undefined,
  player: undefined,
  newRules: undefined,
  showsGames: undefined,
};

/** `card` and `date` are those of the game in hand. */
export interface Page extends Partial<Game>, Screens {
  /** The other games. One that is damaged, or from a newer version, stays here as it was. */
  readonly past?: readonly Game[];
  /** What was stored, if it was ever found to be no page at all. */
  readonly unreadable?: string;
  readonly language?: Language;
}
