// Reads what any release stored. Scores that cannot be read are kept, for the list of games to give back.

import { ChickenFootError, nextCenter, type Scorecard } from 'chickenfoot-dominoes';
import { ALL_CLOSED, type Game, type Page, type RoundEntry } from './page';

export type Fault = 'damaged' | 'newer';

/** Why a card cannot be read, if it cannot. */
export function faultOf(card: Scorecard): Fault | undefined {
  try {
    nextCenter(card);
    return undefined;
  } catch (error) {
    return error instanceof ChickenFootError && error.code === 'newer-format' ? 'newer' : 'damaged';
  }
}

interface EntryOfRelease020 extends Omit<RoundEntry, 'typed'> {
  /** A seat that went out has an empty list of tiles. */
  readonly seats: readonly { tiles?: string[]; points?: string }[];
}

function upgraded(entry: RoundEntry | EntryOfRelease020): RoundEntry {
  if (!('seats' in entry)) return entry;
  const { seats, ...rest } = entry;
  const typed = seats.map(({ tiles, points = '' }) => tiles?.join(' ') ?? points);
  const wentOut = seats.findIndex(({ tiles }) => tiles?.length === 0);
  return { ...rest, typed, wentOut: wentOut < 0 ? undefined : wentOut };
}

const isObject = (value: unknown) => value instanceof Object && !Array.isArray(value);

function parsed(text: string): Page | undefined {
  try {
    const page: Page = JSON.parse(text);
    if (!isObject(page) || !(page.past ?? []).every(isObject)) return undefined;
    return { ...page, entry: page.entry && upgraded(page.entry) };
  } catch {
    return undefined;
  }
}

export function gamesOf({ card, date, past = [] }: Page): Game[] {
  return card ? [{ card, date }, ...past] : [...past];
}

export function readPage(text: string | null): { page: Page; fault?: Fault } {
  let page = parsed(text ?? '{}');
  if (!page) return { page: { unreadable: text ?? undefined }, fault: 'damaged' };

  // Release 0.2.0 set the whole page aside for a card that was too new for it.
  const aside = page.unreadable ? readPage(page.unreadable).page : {};
  if (gamesOf(aside).length > 0) {
    const past = [...(page.past ?? []), ...gamesOf(aside)];
    page = { ...page, past, unreadable: aside.unreadable };
  }

  const fault = page.card && faultOf(page.card);
  if (!fault) return { page };
  return { page: { ...page, ...ALL_CLOSED, card: undefined, past: gamesOf(page) }, fault };
}
