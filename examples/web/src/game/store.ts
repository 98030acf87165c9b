// The page's one store. The library's session plays the game. This adds what is the page's own:
// storage, other tabs, the call of the last tile, and preferences.

import { type Action, type GameState, loadGame, openFoot } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { createSession, type Session, type Snapshot } from 'chickenfoot-dominoes/session';
import { useSyncExternalStore } from 'react';
import { LANGUAGES } from '../text/languages';
import { FIRST_SETUP, type Game, newGame, type Pace, PACES, type Settings } from './game';
import { type Setup, strategyFor } from './game';
import { type Preferences, readPreferences, writePreferences } from './preferences';
import { decode, encode, forget, keepReplaced, keepUnopened, type KeptAside } from './storage';
import { read, SAVE_KEY, write } from './storage';

export interface Notice {
  readonly kind: 'damaged' | 'newer' | 'notSaving' | 'computerFailed';
  /** The text of a save that would not open. */
  readonly save?: string;
}

export interface Page extends Settings, Preferences {
  readonly snapshot: Snapshot;
  readonly notice: Notice | null;
  /** What the latest undo did, until anything else happens. */
  readonly undone: { readonly revealsTiles: boolean } | null;
  /** Whether the draws after a dead foot are being made at once. */
  readonly isSkipping: boolean;
  /** Whether the person on turn has called the last tile, ahead of playing down to it. */
  readonly hasCalled: boolean;
  /** Whether someone is down to one tile without a word, and still has a moment to say so. */
  readonly isCallDue: boolean;
}

const CALL_MS = 3000;
/** How much longer a tab that only follows the game waits, in case the one that plays it has gone. */
const FOLLOWER_MS = 4000;
const CLEAN = { undone: null, isSkipping: false, hasCalled: false, isCallDue: false };

const listeners = new Set<() => void>();
let page = { ...readPreferences(), ...CLEAN, notice: null } as Page;
let session: Session | undefined;
let callTimer: number | undefined;
/** What this tab last saw in storage, and the save that was in it. */
let stored = { text: read(SAVE_KEY), save: '' };
let revision = 0;
let isFollowing = false;
/** Off while storage holds a game that would not open, and that could not be kept aside. */
let mayWrite = true;
let hasWarnedOfStorage = false;

function show(changes: Partial<Page>): void {
  page = { ...page, ...changes };
  for (const listener of listeners) listener();
}

export const currentState = () => loadGame(session!.save());

/** A session's pace and language are fixed, so a change of either starts another. */
function run(state: GameState, seatInHand: number | null = null): void {
  const { people, level, pace, language, isSkipping, isCallDue } = page;
  const waitMs = (isFollowing ? FOLLOWER_MS : 0) + (isCallDue ? CALL_MS : 0);
  session?.dispose();
  const started = createSession({
    state,
    seats: state.names.map((_, seat) => (seat < people ? 'person' : strategyFor(level))),
    paceMs: waitMs + (isSkipping ? 0 : PACES[pace]),
    skipForced: isSkipping,
    words: LANGUAGES[language].words,
  });
  session = started;
  if (people > 1 && seatInHand !== null) started.reveal(seatInHand);
  started.subscribe((snapshot) => {
    const hasMoved = snapshot.view.step !== page.snapshot?.view.step;
    show({ snapshot, ...(hasMoved && { undone: null }) });
    // After whatever caused this change has finished, since it may replace the session.
    queueMicrotask(() => started === session && afterChange());
  });
}

function rerun(changes: Partial<Page> = {}): void {
  page = { ...page, ...changes };
  run(currentState(), page.snapshot.view.seat);
}

function open({ state, ...settings }: Game): void {
  clearTimeout(callTimer);
  page = { ...page, ...settings, ...CLEAN };
  run(state);
}

function afterChange(): void {
  const { view, waitingFor } = page.snapshot;
  if (waitingFor?.type === 'failed') {
    session!.setSeat(waitingFor.seat, medium());
    show({ notice: { kind: 'computerFailed' } });
  }
  const save = session!.save();
  if (save !== stored.save) {
    if (followOtherTab()) return;
    store();
    // A computer player has moved here, so the tab that was playing the game has gone.
    if (isFollowing) lead();
  }
  const isHopeless = view.phase === 'playing' && openFoot(view)?.canFinish === false;
  if (page.isSkipping && !isHopeless) rerun({ isSkipping: false });
}

/** What another tab has stored since this one last looked, if anything. */
function storedElsewhere() {
  const text = read(SAVE_KEY);
  return text === null || text === stored.text ? null : { text, game: decode(text) };
}

function store(): void {
  const theirs = storedElsewhere();
  if (typeof theirs?.game === 'string') mayWrite = keepUnopened(theirs.text);
  const save = session!.save();
  const text = encode(page, save, revision);
  const isWritten = mayWrite && write(SAVE_KEY, text);
  stored = { text: isWritten ? text : stored.text, save };
  if (isWritten || hasWarnedOfStorage || page.notice) return;
  hasWarnedOfStorage = true;
  show({ notice: { kind: 'notSaving' } });
}

/**
 * Takes up what another tab has stored, and returns whether it did. Writes can cross, so what a
 * person did here outranks a computer player's move there.
 */
function followOtherTab(): boolean {
  const { text, game } = storedElsewhere() ?? {};
  if (typeof game !== 'object') return false;
  if (game.revision !== null && game.revision < revision) {
    store();
    return false;
  }
  revision = game.revision ?? revision;
  isFollowing = true;
  open(game);
  stored = { text: text!, save: session!.save() };
  return true;
}

/** The tab in which a person last did something moves the computer players. */
function lead(): void {
  if (!isFollowing) return;
  isFollowing = false;
  rerun();
}

/** For whatever a person does to the game. */
function byPerson(change: () => void): void {
  lead();
  change();
  const theirs = storedElsewhere()?.game;
  revision = 1 + Math.max(revision, typeof theirs === 'object' ? (theirs.revision ?? 0) : 0);
  store();
}

function resume(): void {
  const game = stored.text === null ? null : decode(stored.text);
  if (typeof game === 'object' && game) {
    revision = game.revision ?? 0;
    open(game);
    stored.save = session!.save();
    return;
  }
  if (game) {
    mayWrite = keepUnopened(stored.text!);
    page = { ...page, notice: { kind: game, save: stored.text! } };
  }
  open(newGame({ ...FIRST_SETUP, names: [LANGUAGES[page.language].text.you] }));
}

function settleCall(isMissed: boolean): void {
  if (!page.isCallDue) return;
  clearTimeout(callTimer);
  if (isMissed) session!.act({ type: 'missed-call' });
  rerun({ isCallDue: false });
}

export function act(action: Action): void {
  byPerson(() => {
    settleCall(true);
    const { view } = page.snapshot;
    const leavesOne = action.type === 'play' && view.hand.length === 2;
    const isSilent = leavesOne && Boolean(view.rules.missedCall) && !page.hasCalled;
    if (!session!.act(action)) return;
    if (action.type !== 'draw') show({ hasCalled: false });
    if (!isSilent || page.snapshot.view.phase !== 'playing') return;
    rerun({ isCallDue: true });
    callTimer = setTimeout(() => byPerson(() => settleCall(true)), CALL_MS);
  });
}

export function callLastTile(): void {
  if (page.isCallDue) settleCall(false);
  else show({ hasCalled: true });
}

export function undo(): void {
  byPerson(() => {
    settleCall(false);
    const undone = page.snapshot.undo;
    if (session!.undo()) show({ undone, hasCalled: false });
  });
}

function replaceWith(game: Game): void {
  byPerson(() => {
    const { phase, step } = page.snapshot.view;
    if (phase !== 'game-over' && step > 0) keepReplaced(encode(page, session!.save(), 0));
    mayWrite = true;
    page = { ...page, notice: null };
    open(game);
  });
}

export const startGame = (setup: Setup) => replaceWith(newGame(setup, page.pace));

/** The game on the screen is kept aside in its turn. */
export function reopen({ key }: KeptAside, game: Game): void {
  forget(key);
  replaceWith(game);
}

export function setPreferences(changes: Partial<Preferences>): void {
  const { language, numerals } = { ...page, ...changes };
  writePreferences({ language, numerals });
  if (changes.language) rerun(changes);
  else show(changes);
}

export const setPace = (pace: Pace) => byPerson(() => rerun({ pace }));
export const skipDraws = () => byPerson(() => rerun({ isSkipping: true }));
export const reveal = (seat: number) => session!.reveal(seat);
export const askForHint = () => void session!.hint();
export const dismissNotice = () => show({ notice: null });

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePage = () => useSyncExternalStore(subscribe, () => page);

/** The library's sentences and the page's own, in the chosen language. */
export const useLanguage = () => useSyncExternalStore(subscribe, () => LANGUAGES[page.language]);

resume();
addEventListener('storage', ({ key }) => key === SAVE_KEY && followOtherTab());
