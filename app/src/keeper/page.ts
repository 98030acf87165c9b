// All that the score keeper stores, half-filled forms included, and how to read what any release wrote.

import { loadScorecard, ruleOptions, type RulesInput, type Scorecard } from 'chickenfoot-dominoes';
import { type Fault, faultOf } from '../game/stored-game';
import { wholeNumber } from '../shell/typing';

export const KEEPER_KEY = 'chickenfoot-score-keeper';

export interface KeptGame {
  readonly card: Scorecard;
  /** When it began, in ISO 8601, if that is known. */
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

/** `card` and `date` are those of the game in hand. At most one form is open over it. */
export interface KeeperPage extends Partial<KeptGame> {
  readonly setup?: Setup;
  readonly entry?: RoundEntry;
  readonly player?: PlayerEntry;
  readonly newRules?: TypedRules;
  /** The other games, as they were stored. One that cannot be read stays here too. */
  readonly past?: readonly KeptGame[];
  /** What was stored, if it was ever found to be no page at all. */
  readonly unreadable?: string;
}

export const NO_FORM = {
  setup: undefined,
  entry: undefined,
  player: undefined,
  newRules: undefined,
};

export function openCard(stored: object): Scorecard | Fault {
  try {
    return loadScorecard(stored);
  } catch (error) {
    return faultOf(error);
  }
}

/** The first form for a round, in which a seat that went out had an empty list of tiles. */
interface FirstEntry extends Omit<RoundEntry, 'typed'> {
  readonly seats: readonly { tiles?: string[]; points?: string }[];
}

function upgraded(entry: RoundEntry | FirstEntry): RoundEntry {
  if (!('seats' in entry)) return entry;
  const { seats, ...rest } = entry;
  const typed = seats.map(({ tiles, points = '' }) => tiles?.join(' ') ?? points);
  const wentOut = seats.findIndex(({ tiles }) => tiles?.length === 0);
  return { ...rest, typed, wentOut: wentOut < 0 ? undefined : wentOut };
}

const isObject = (value: unknown) => value instanceof Object && !Array.isArray(value);

function parsed(text: string): KeeperPage | undefined {
  try {
    const page: KeeperPage = JSON.parse(text);
    if (!isObject(page) || !(page.past ?? []).every(isObject)) return undefined;
    return { ...page, entry: page.entry && upgraded(page.entry) };
  } catch {
    return undefined;
  }
}

export function gamesOf({ card, date, past = [] }: KeeperPage): KeptGame[] {
  return card ? [{ card, date }, ...past] : [...past];
}

/** Scores that cannot be read are kept, for the record to give back. */
export function readPage(text: string | null): { page: KeeperPage; fault?: Fault } {
  let page = parsed(text ?? '{}');
  if (!page) return { page: { unreadable: text ?? undefined }, fault: 'damaged' };

  // A whole page may have been set aside, for a card that was too new for the release that read it.
  const aside = page.unreadable ? readPage(page.unreadable).page : {};
  if (gamesOf(aside).length > 0) {
    const past = [...(page.past ?? []), ...gamesOf(aside)];
    page = { ...page, past, unreadable: aside.unreadable };
  }

  const card = page.card && openCard(page.card);
  if (typeof card !== 'string') return { page: { ...page, card } };
  return { page: { ...page, ...NO_FORM, card: undefined, past: gamesOf(page) }, fault: card };
}

/** An empty field stands for an option's special value, such as no target. A list ends in a comma. */
export function typedRules(rules: RulesInput): TypedRules {
  const fields = ruleOptions.map((option) => {
    const value = rules[option.name] ?? option.default;
    const isSpecial = option.kind === 'number' && value === option.special?.value;
    return [option.name, isSpecial ? '' : `${value}${Array.isArray(value) ? ',' : ''}`];
  });
  return Object.fromEntries(fields);
}

/** The library checks them. */
export function rulesFrom(typed: TypedRules): RulesInput {
  const values = ruleOptions.map((option) => {
    const field = typed[option.name];
    if (field === undefined || option.kind === 'choice') return [option.name, field];
    if (field.endsWith(',')) return [option.name, field.split(',').slice(0, -1).map(Number)];
    const isSpecial = option.special && !field.trim();
    return [option.name, isSpecial ? option.special!.value : wholeNumber(field)];
  });
  return Object.fromEntries(values);
}
