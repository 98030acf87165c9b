// The data that the table is drawn from. Nothing here touches the DOM.

import type { ChickenFootError } from '../core/base/errors.js';
import type { Action, PlayAction } from '../core/game/actions.js';
import type { EndId } from '../core/game/board.js';
import type { Tile } from '../core/tiles/tile.js';
import type { PlayerView } from '../core/view/view.js';
import type { OnlineSnapshot } from '../table/online/index.js';
import type { Playable, PlayableSnapshot, SessionError } from '../table/session/index.js';
import { type Captions, captionsWith } from '../ui/text/captions.js';
import { directionOf, isolatedIfMixed } from '../ui/text/direction.js';
import { nameOf, readWords, type Say } from '../words/say.js';
import type { Deed, Who, Words } from '../words/words.js';

/** A move to suggest. A `Hint` from `chickenfoot-dominoes/ai` is one. */
export interface TableHint {
  /** The move. One that is not legal in the view is not shown. */
  readonly action: Action;
  /** Why, as short clauses in the player's language. */
  readonly reasons?: readonly string[] | undefined;
}

/** What the page has given the element, once it has been checked. */
export interface Inputs {
  readonly game: Playable | null;
  readonly snapshot: PlayableSnapshot | null;
  /** Whether the page runs the game, and so has its own bar and screens. */
  readonly isBare: boolean;
  readonly words: Partial<Words> | undefined;
  readonly hint: TableHint | null;
  readonly message: string | null;
  readonly numerals: boolean;
  readonly hideNextRound: boolean;
  readonly sound: boolean;
}

/** What the snapshot still holds, but the player is done with. */
export interface Dismissed {
  hints?: PlayableSnapshot['hints'] | undefined;
  error?: ChickenFootError | undefined;
}

/** All that can be drawn without a view, as before an online table's first game. */
export interface Setting extends Inputs {
  readonly game: Playable;
  readonly snapshot: PlayableSnapshot;
  readonly error: SessionError | null;
  readonly say: Say;
  /** Readies a name to go into a sentence, so that its direction cannot reorder the words round it. */
  readonly isolate: (name: string) => string;
}

/** The move that the player is in the middle of. */
export interface Selection {
  /** The tile that is picked up, and waits for an end. */
  readonly picked: Tile | null;
  /** The answer to the player's last tap, such as why it did nothing. */
  readonly feedback: string | null;
}

export interface Scene extends Setting, Selection {
  readonly view: PlayerView;
  /** Each seat's name, ready to go into a sentence. */
  readonly names: readonly string[];
  readonly captions: Captions;
  /** The tile that is shown as picked up: the one that is, or else the hinted one. */
  readonly activeTile: Tile | null;
  /** The ends that glow, to take the active tile. */
  readonly litEnds: readonly EndId[];
}

/**
 * Whether two views show the same moment of a game. A server may send one view twice, and an undo or
 * a new game may come back to the same step with other tiles.
 */
export function isSameMoment(a?: PlayerView | null, b?: PlayerView | null): boolean {
  return a?.step === b?.step && a?.hand.join() === b?.hand.join();
}

export function playsOf(view: PlayerView, tile: Tile | null): PlayAction[] {
  return view.legalActions.filter(
    (action): action is PlayAction => action.type === 'play' && action.tile === tile,
  );
}

export function may(view: PlayerView, type: Action['type']): boolean {
  return view.legalActions.some((action) => action.type === type);
}

export function isOnTurn(view: PlayerView): boolean {
  return view.legalActions.length > 0;
}

function isLegal(view: PlayerView, action: Action): boolean {
  if (action.type !== 'play') return may(view, action.type);
  return playsOf(view, action.tile).some(({ end }) => end === action.end);
}

export function onlineOf({ snapshot }: Setting): OnlineSnapshot | null {
  return snapshot.kind === 'online' ? (snapshot as OnlineSnapshot) : null;
}

export function hasSeveralPeople({ snapshot }: Scene): boolean {
  return (snapshot.seats ?? []).filter((player) => player === 'person').length > 1;
}

/** Whether the time for the last-tile call is running, for the person at this screen. */
export function isCallDue({ snapshot }: Scene): boolean {
  return snapshot.waitingFor?.type === 'call' && snapshot.call === 'possible';
}

/** The game gives the language and the hint, unless the page has set them. */
export function settingOf(inputs: Inputs, dismissed: Dismissed): Setting | null {
  const { game, snapshot } = inputs;
  if (!game || !snapshot) return null;
  const { view, hints, error, waitingFor } = snapshot;
  const words = inputs.words ?? snapshot.words;
  const say = readWords(words);
  const direction = directionOf(say('language'));
  const hint = inputs.hint ?? (hints === dismissed.hints ? null : hints?.[0]);
  const isErrorDismissed = error?.cause === dismissed.error && waitingFor?.type !== 'failed';
  return {
    ...inputs,
    game,
    snapshot,
    words,
    say,
    hint: view && hint && isLegal(view, hint.action) ? hint : null,
    error: isErrorDismissed ? null : error,
    isolate: (name) => isolatedIfMixed(name, direction),
  };
}

/** What is left of the player's selection when the inputs change. */
export function selectionAfter(
  before: Scene | null,
  { snapshot, hint, words }: Setting,
): Selection {
  const { view } = snapshot;
  const isNewHint = hint && hint !== before?.hint;
  if (!before || !view || !isSameMoment(view, before.view) || isNewHint) {
    return { picked: null, feedback: null };
  }
  return {
    picked: playsOf(view, before.picked).length > 0 ? before.picked : null,
    feedback: words === before.words ? before.feedback : null,
  };
}

/** Tells the turns that a computer has taken for the reader as a stand-in's, and not as their own. */
function withStandIn(say: Say): Say {
  const standIn = { name: say('room.yourStandIn'), isYou: false };
  return ((key: 'turn.deeds', facts: { who: Who; deeds: Deed[] }) =>
    say(key, key === 'turn.deeds' && facts.who.isYou ? { ...facts, who: standIn } : facts)) as Say;
}

export function sceneOf(setting: Setting, selection: Selection): Scene | null {
  const { snapshot, hint, say, isolate } = setting;
  const { view } = snapshot;
  if (!view) return null;
  const names = view.names.map((_, seat) => isolate(nameOf(view.names, seat, say)));
  const wasPlayedFor = Boolean(onlineOf(setting)?.playedForYou.length);
  const hintedPlays = hint?.action.type === 'play' ? [hint.action] : [];
  const plays = selection.picked ? playsOf(view, selection.picked) : hintedPlays;
  return {
    ...setting,
    ...selection,
    view,
    names,
    captions: captionsWith(view, wasPlayedFor ? withStandIn(say) : say, (seat) => names[seat]!),
    activeTile: plays[0]?.tile ?? null,
    litEnds: plays.map(({ end }) => end),
  };
}
