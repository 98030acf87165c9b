// The data that every template is rendered from. Nothing here touches the DOM.

import type { Action, PlayAction } from '../core/game/actions.js';
import type { EndId } from '../core/game/board.js';
import type { Tile } from '../core/tiles/tile.js';
import type { TileStyle } from '../ui/svg/tile-svg.js';
import { type Captions, captionsWith } from '../ui/text/captions.js';
import { directionOf, isolatedIfMixed, type TextDirection } from '../ui/text/direction.js';
import type { PlayerView } from '../core/view/view.js';
import { nameOf, readWords, type Say } from '../words/say.js';
import type { TableProperties } from './properties.js';
import { THEME } from './styles/css-theme.js';

/** The move that the player is in the middle of. */
export interface Selection {
  /** The tile that is picked up, and waits for an end. */
  readonly picked: Tile | null;
  /** The answer to the player's last tap, such as why it did nothing. */
  readonly feedback: string | null;
}

export interface Scene extends TableProperties, Selection {
  readonly view: PlayerView;
  readonly say: Say;
  readonly direction: TextDirection;
  /** Each seat's name, ready to go into a sentence that `sentence` will render. */
  readonly names: readonly string[];
  readonly tileStyle: TileStyle;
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

/** What is left of the player's selection when the properties change. */
export function selectionAfter(
  before: Scene | null,
  { view, hint, words }: TableProperties,
): Selection {
  const isNewHint = view && hint && hint !== before?.hint && isLegal(view, hint.action);
  if (!before || !view || !isSameMoment(view, before.view) || isNewHint)
    return { picked: null, feedback: null };
  return {
    picked: playsOf(view, before.picked).length > 0 ? before.picked : null,
    feedback: words === before.words ? before.feedback : null,
  };
}

export function sceneOf(
  properties: TableProperties,
  view: PlayerView,
  selection: Selection,
): Scene {
  const say = readWords(properties.words);
  const direction = directionOf(say('language'));
  const inSentence = (seat: number) => isolatedIfMixed(nameOf(view.names, seat, say), direction);
  const hint = properties.hint && isLegal(view, properties.hint.action) ? properties.hint : null;
  const hintedPlays = hint?.action.type === 'play' ? [hint.action] : [];
  const plays = selection.picked ? playsOf(view, selection.picked) : hintedPlays;
  return {
    ...properties,
    ...selection,
    view,
    hint,
    say,
    direction,
    names: view.names.map((_, seat) => inSentence(seat)),
    tileStyle: { theme: THEME, numerals: properties.numerals },
    captions: captionsWith(view, say, inSentence),
    activeTile: plays[0]?.tile ?? null,
    litEnds: plays.map(({ end }) => end),
  };
}
