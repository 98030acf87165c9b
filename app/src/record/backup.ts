// Everything that is stored, as one file, and back again. Bringing a file back adds to what is here,
// and replaces nothing.

import { GAME_KEY, isKeptAside, keyToKeepAside } from '../game/stored-game';
import { gamesOf, KEEPER_KEY, openCard, readPage } from '../keeper/page';
import { download, forFileName, forget, read, readAll, write } from '../shell/store';

const FORMAT = 'chickenfoot-backup';
const VERSION = 1;
/** The keys of the app, the element and online seats all start so. */
const PREFIX = 'chickenfoot';

export function exportEverything(): void {
  const backup = { format: FORMAT, version: VERSION, stored: Object.fromEntries(readAll(PREFIX)) };
  download(
    `chicken-foot-${forFileName(new Date())}.json`,
    'application/json',
    JSON.stringify(backup),
  );
}

/** The score keeper's page here, with the games of another that it lacks. */
function withGamesOf(theirs: string, ours: string): string {
  const [{ page }, other] = [readPage(ours), readPage(theirs).page];
  const asText = ({ card }: { card: object }) =>
    JSON.stringify(typeof openCard(card) === 'string' ? card : openCard(card));
  const known = gamesOf(page).map(asText);
  const added = gamesOf(other).filter((game) => !known.includes(asText(game)));
  const unreadable = page.unreadable ?? other.unreadable;
  return JSON.stringify({ ...page, past: [...(page.past ?? []), ...added], unreadable });
}

/** What to store for one entry of a file, if anything. */
function merged(key: string, theirs: string): [key: string, text: string] | null {
  const ours = read(key);
  if (ours === null) return [key, theirs];
  if (ours === theirs) return null;
  if (key === KEEPER_KEY) return [key, withGamesOf(theirs, ours)];
  return key === GAME_KEY && !isKeptAside(theirs) ? [keyToKeepAside(), theirs] : null;
}

function entriesIn(text: string): [string, string][] | 'notABackup' | 'newerBackup' {
  try {
    const { format, version, stored } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) return 'newerBackup';
    const entries = Object.entries<string>(stored);
    const isOurs = entries.every(
      ([key, value]) => key.startsWith(PREFIX) && typeof value === 'string',
    );
    return format === FORMAT && isOurs ? entries : 'notABackup';
  } catch {
    return 'notABackup';
  }
}

/** Returns why it did not work, if it did not. Nothing has changed then. */
export function importEverything(
  text: string,
): 'notABackup' | 'newerBackup' | 'noRoomForBackup' | null {
  const entries = entriesIn(text);
  if (typeof entries === 'string') return entries;
  const before = new Map<string, string | null>();
  for (const entry of entries) {
    const [key, value] = merged(...entry) ?? [];
    if (key === undefined || value === undefined) continue;
    before.set(key, read(key));
    if (write(key, value)) continue;
    for (const [changed, old] of [...before].reverse()) {
      if (old === null) forget(changed);
      else write(changed, old);
    }
    return 'noRoomForBackup';
  }
  return null;
}
