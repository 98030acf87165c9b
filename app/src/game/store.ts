// The game on this device. The library's session plays it. This keeps it in storage, and in step
// with the browser's other tabs.

import { loadGame } from 'chickenfoot-dominoes';
import { medium } from 'chickenfoot-dominoes/ai';
import { createSession, type Session, type Snapshot } from 'chickenfoot-dominoes/session';
import { ask, hasNotice, setNotice } from '../shell/messages';
import { goTo } from '../shell/navigation';
import { language } from '../shell/preferences';
import { createStore, forget, onOtherTabs, read, write } from '../shell/store';
import { type Game, isUnderWay, type Pace, PACES, strategyFor, withYouAs } from './game';
import { decode, encode, GAME_KEY, keepFinished, keepReplaced, keepUnopened } from './stored-game';

/** How long a tab that only follows the game waits, in case the one that plays it has gone. */
const FOLLOWER_MS = 4000;

/** `opened` counts the games that have been opened. Each gets a session of its own. */
const store = createStore<{ game: Game | null; opened: number }>({ game: null, opened: 0 });
let session: Session | undefined;
/** What this tab last saw in storage. */
let storedText = read(GAME_KEY);
let revision = 0;
let isFollowing = false;
/** A game in storage that would not open and could not be kept aside. Nothing writes over it. */
let unopened: string | null = null;
let hasWarnedOfStorage = false;

export const useLocalGame = store.useValue;
const current = () => store.get().game!;

function open(game: Game): void {
  session?.dispose();
  store.change({ game, opened: store.get().opened + 1 });
}

/** A session for the game that is open, from where it stands. */
export function startSession(you: string): Session | null {
  const { game } = store.get();
  if (!game) return null;
  const { state, people, level, pace, kind } = game;
  const started = createSession({
    state: { ...state, names: withYouAs(you, state.names, people) },
    seats: state.names.map((_, seat) => (seat < people ? 'person' : strategyFor(level))),
    paceMs: PACES[pace],
    hints: kind !== 'contest',
    undo: kind !== 'contest',
  });
  session = started;
  if (started.getSnapshot().waitingFor?.type === 'call' && game.call !== 'owed') started.call();
  if (isFollowing) {
    started.pause();
    setTimeout(started.resume, FOLLOWER_MS);
  }
  let last = started.getSnapshot();
  started.subscribe((after) => {
    const before = last;
    last = after;
    afterChange(started, before, after);
  });
  return started;
}

/** Whether the game went on by itself: by a computer's move, or a penalty for a missed call. */
function isAutomatic(before: Snapshot, after: Snapshot): boolean {
  const wasTimed = ['computer', 'forced', 'call'].includes(before.waitingFor?.type ?? '');
  return wasTimed && after.view.step > before.view.step;
}

function afterChange(changed: Session, before: Snapshot, after: Snapshot): void {
  const { waitingFor, view, call: status } = after;
  const game = current();
  if (waitingFor?.type === 'failed') {
    changed.setSeat(waitingFor.seat, medium());
    setNotice({ kind: 'computerFailed' });
  }
  const hasMoved = view.step !== before.view.step || after.game !== before.game;
  // A call that was made ahead stands while the hand is hidden, and is made again once it is shown.
  if (!hasMoved && game.call === 'made') return void (status === 'possible' && changed.call());
  const call = waitingFor?.type === 'call' ? 'owed' : status === 'made' ? 'made' : null;
  if (!hasMoved && (call === game.call || before === after)) return;

  const wasAutomatic = isAutomatic(before, after);
  if (followOtherTab({ onlyForPerson: !wasAutomatic })) return;
  store.change({ game: { ...game, state: loadGame(changed.save()), call } });
  // The game has gone on here, so any tab that was playing it has gone.
  isFollowing = false;
  if (wasAutomatic) save();
  else saveForPerson();
}

/** What another tab has stored since this one last looked, if anything. */
function storedElsewhere() {
  const text = read(GAME_KEY);
  return text === null || text === storedText ? null : { text, game: decode(text) };
}

const isInRecord = (game: Game) =>
  game.state.phase !== 'game-over' || game.kind === 'lesson' || keepFinished(game);

/** Returns whether the game is stored. */
function save(): boolean {
  const theirs = storedElsewhere();
  if (typeof theirs?.game === 'string') unopened = theirs.text;
  if (unopened !== null && keepUnopened(unopened)) unopened = null;
  const text = encode(current(), revision);
  const isWritten = unopened === null && write(GAME_KEY, text);
  if (isWritten) storedText = text;
  if (!(isInRecord(current()) && isWritten) && !hasWarnedOfStorage && !hasNotice()) {
    hasWarnedOfStorage = true;
    setNotice({ kind: 'notSaving' });
  }
  return isWritten;
}

/** The tab in which a person last did something moves the computer players. */
function saveForPerson(): boolean {
  revision++;
  const isWritten = save();
  if (isFollowing) session?.resume();
  isFollowing = false;
  return isWritten;
}

/**
 * Takes up what another tab has stored, and returns whether it did. Writes can cross, so what a
 * person did outranks a computer player's move, in either tab.
 *
 * @param onlyForPerson - Whether to give way only if a person has done something there.
 */
function followOtherTab({ onlyForPerson = false } = {}): boolean {
  const { text = null, game } = storedElsewhere() ?? {};
  if (typeof game !== 'object') return false;
  const theirs = game.revision ?? revision;
  if (onlyForPerson && theirs <= revision) return false;
  if (theirs < revision) return !save();
  revision = theirs;
  isFollowing = true;
  storedText = text;
  open(game);
  return true;
}

/**
 * Goes to another game. One that is under way is kept aside first, and with no room for it, the
 * person is asked.
 *
 * @param keptAt - Where this game was kept aside. It stays there until it is safely stored again.
 */
export function play(next: Game, keptAt?: string): void {
  function replace() {
    // That notice has the only way to download a game that could not be kept aside.
    if (unopened === null) setNotice(null);
    hasWarnedOfStorage = false;
    open(next);
    if (saveForPerson() && keptAt) forget(keptAt);
    goTo('game');
  }
  followOtherTab();
  const { game } = store.get();
  if (!game || (isUnderWay(game) ? keepReplaced(encode(game)) : isInRecord(game))) return replace();
  const { text } = language();
  ask({ title: text.loseGameQuestion, detail: text.noRoom, yes: text.loseGame, onYes: replace });
}

export function setPace(pace: Pace): void {
  followOtherTab({ onlyForPerson: true });
  store.change({ game: { ...current(), pace } });
  saveForPerson();
}

function openStoredGame(text: string): void {
  const game = decode(text);
  if (typeof game === 'string') {
    unopened = keepUnopened(text) ? null : text;
    // It is in the record's list now, so the next visit need not be told again.
    if (unopened === null) forget(GAME_KEY);
    return setNotice({ kind: game, stored: text });
  }
  revision = game.revision ?? 0;
  isInRecord(game);
  open(game);
}

if (storedText !== null) openStoredGame(storedText);
onOtherTabs(() => followOtherTab());
