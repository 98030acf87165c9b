// The game on this device. The library's session plays it. This keeps it in storage, and in step
// with the browser's other tabs.

import { loadGame, saveGame } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { createSession, type Session, type Snapshot } from 'chickenfoot-dominoes/session';
import { forget, read, write } from '../browser-storage';
import { createStore } from '../create-store';
import { strategyFor } from '../setup/levels';
import { en } from '../text/en';
import { FIRST_SETUP, type Game, hasPersonMoved, newGame, type Pace, PACES } from './game';
import { type Progress, type Settings, withYouAs } from './game';
import { decode, encode, keepReplaced, keepUnopened, type KeptAside, SAVE_KEY } from './storage';

export interface Notice {
  readonly kind: 'damaged' | 'newer' | 'notSaving' | 'computerFailed' | 'noNewTable';
  /** The text of a save that would not open. */
  readonly save?: string;
}

interface Page extends Settings {
  /** How many games have been opened. Each gets a session of its own. */
  readonly opened: number;
  readonly notice: Notice | null;
}

const CALL_MS = 3000;
/** How long a tab that only follows the game waits, in case the one that plays it has gone. */
const FOLLOWER_MS = 4000;

const page = createStore<Page>({ people: 1, level: 0, pace: 'Normal', opened: 0, notice: null });
let session: Session | undefined;
let progress: Progress;
/** What this tab last saw in storage. */
let storedText = read(SAVE_KEY);
/** Whether the open game is in storage. */
let isStored = false;
let revision = 0;
let isFollowing = false;
/** A game in storage that would not open and could not be kept aside. Nothing writes over it. */
let unopened: string | null = null;
let hasWarnedOfStorage = false;

export const useLocalGame = page.useValue;
export const setNotice = (notice: Notice | null) => page.change({ notice });
export const currentState = () => loadGame(progress.save);

function open({ state, owesCall, people, level, pace }: Game): void {
  session?.dispose();
  progress = { save: saveGame(state), owesCall };
  page.change({ people, level, pace, opened: page.get().opened + 1 });
}

function progressOf({ save, getSnapshot }: Session): Progress {
  return { save: save(), owesCall: getSnapshot().waitingFor?.type === 'call' };
}

/** A session for the game that is open, from where it stands. */
export function startSession(you: string): Session {
  const { people, level, pace } = page.get();
  const state = withYouAs(you, currentState(), people);
  const started = createSession({
    state,
    seats: state.names.map((_, seat) => (seat < people ? 'person' : strategyFor(level))),
    paceMs: PACES[pace],
    callMs: CALL_MS,
  });
  session = started;
  if (progressOf(started).owesCall && !progress.owesCall) started.call();
  progress = progressOf(started);
  if (isFollowing) {
    started.pause();
    setTimeout(started.resume, FOLLOWER_MS);
  }
  if (!isStored) store();

  let before = started.getSnapshot();
  started.subscribe((after) => {
    const wasAutomatic = isAutomatic(before, after);
    before = after;
    afterChange(started, wasAutomatic);
  });
  return started;
}

/** Whether the game went on by itself: by a computer's move, or a penalty for a missed call. */
function isAutomatic(before: Snapshot, after: Snapshot): boolean {
  const wasTimed = ['computer', 'forced', 'call'].includes(before.waitingFor?.type ?? '');
  return wasTimed && after.view.step > before.view.step;
}

function afterChange(changed: Session, wasAutomatic: boolean): void {
  const { waitingFor } = changed.getSnapshot();
  if (waitingFor?.type === 'failed') {
    changed.setSeat(waitingFor.seat, medium());
    setNotice({ kind: 'computerFailed' });
  }
  const latest = progressOf(changed);
  if (latest.save === progress.save && latest.owesCall === progress.owesCall) return;
  progress = latest;
  if (!wasAutomatic) return storeForPerson();
  if (followOtherTab()) return;
  // The game has gone on here, so any tab that was playing it has gone.
  isFollowing = false;
  store();
}

/** What another tab has stored since this one last looked, if anything. */
function storedElsewhere() {
  const text = read(SAVE_KEY);
  return text === null || text === storedText ? null : { text, game: decode(text) };
}

function store(): void {
  const theirs = storedElsewhere();
  if (typeof theirs?.game === 'string') unopened = theirs.text;
  if (unopened !== null && keepUnopened(unopened)) unopened = null;
  const text = encode(page.get(), progress, revision);
  const isWritten = unopened === null && write(SAVE_KEY, text);
  if (isWritten) storedText = text;
  isStored = isWritten;
  if (isWritten || hasWarnedOfStorage || page.get().notice) return;
  hasWarnedOfStorage = true;
  setNotice({ kind: 'notSaving' });
}

/** The tab in which a person last did something moves the computer players. */
function storeForPerson(): void {
  const theirs = storedElsewhere()?.game;
  revision = 1 + Math.max(revision, typeof theirs === 'object' ? (theirs.revision ?? 0) : 0);
  isFollowing = false;
  store();
  session?.resume();
}

/**
 * Takes up what another tab has stored, and returns whether it did. Writes can cross, so what a
 * person did here outranks a computer player's move there.
 */
function followOtherTab(): boolean {
  const { text = null, game } = storedElsewhere() ?? {};
  if (typeof game !== 'object') return false;
  if (game.revision !== null && game.revision < revision) {
    store();
    return false;
  }
  revision = game.revision ?? revision;
  isFollowing = true;
  storedText = text;
  isStored = true;
  open(game);
  return true;
}

/** Keeps the open game aside if it is unfinished and a person has moved. Returns whether it is safe. */
export function keepCurrentAside(): boolean {
  const state = currentState();
  const isWorthKeeping = state.phase !== 'game-over' && hasPersonMoved(state, page.get().people);
  return !isWorthKeeping || keepReplaced(encode(page.get(), progress, 0));
}

/** @param from - Where the game was kept aside. It stays there until it is safely stored again. */
export function replaceWith(game: Game, from?: KeptAside): void {
  // That notice has the only way to download a game that could not be kept aside.
  if (unopened === null) setNotice(null);
  hasWarnedOfStorage = false;
  open(game);
  storeForPerson();
  if (from && isStored) forget(from.key);
}

export function setPace(pace: Pace): void {
  page.change({ pace });
  storeForPerson();
}

function openStoredGame(): void {
  const game = storedText === null ? null : decode(storedText);
  if (typeof game === 'object' && game) {
    revision = game.revision ?? 0;
    isStored = true;
    return open(game);
  }
  if (game && storedText !== null) {
    unopened = keepUnopened(storedText) ? null : storedText;
    setNotice({ kind: game, save: storedText });
  }
  open(newGame({ ...FIRST_SETUP, names: [en.you] }));
}

openStoredGame();
addEventListener('storage', ({ key }) => key === SAVE_KEY && followOtherTab());
