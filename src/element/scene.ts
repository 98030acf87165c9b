// What the parts of the screen are drawn from, and the sentences that follow from it. No DOM.

import type { Action, PlayAction } from '../game/actions.js';
import { type EndId, findEnd, playableEnds } from '../game/board.js';
import { carries, type Tile } from '../tiles/tile.js';
import type { Look } from '../ui/svg/tile-svg.js';
import { type Captions, captions } from '../ui/text/captions.js';
import { whyRefused } from '../view/choices.js';
import type { PlayerView } from '../view/view.js';
import { nameOf, readWords, type Say } from '../words/say.js';
import type { Words } from '../words/words.js';
import { THEME } from './theme.js';

/** A move to suggest. A `Hint` from `chickenfoot-dominoes/ai` is one. */
export interface TableHint {
  /** The move. One that is not legal in the view is not shown. */
  readonly action: Action;
  /** Why, as short clauses in the player's language. */
  readonly reasons?: readonly string[] | undefined;
}

/** What the page has set. */
export interface Given {
  readonly view: PlayerView | null;
  readonly words: Partial<Words> | undefined;
  readonly hint: TableHint | null;
  readonly message: string | null;
  readonly numerals: boolean;
  readonly hideNextRound: boolean;
}

export interface Scene extends Given {
  readonly view: PlayerView;
  readonly say: Say;
  readonly look: Look;
  readonly captions: Captions;
  /** The tile that a lit end would take: the one that is picked up, or else the hinted one. */
  readonly ready: Tile | null;
  readonly picked: Tile | null;
  readonly lit: readonly EndId[];
}

/** A server may send one view twice. An undo or a new game may come back to a step with other tiles. */
export function isSameMoment(a?: PlayerView | null, b?: PlayerView | null): boolean {
  return a?.step === b?.step && `${a?.hand}` === `${b?.hand}`;
}

export function playsOf(view: PlayerView, tile?: Tile | null): PlayAction[] {
  return view.legalActions.filter(
    (action): action is PlayAction =>
      action.type === 'play' && (tile === undefined || action.tile === tile),
  );
}

export function may(view: PlayerView, type: Action['type']): boolean {
  return view.legalActions.some((action) => action.type === type);
}

export function sceneOf(given: Given, view: PlayerView, picked: Tile | null): Scene {
  const { words, numerals } = given;
  const isLegal = ({ action }: TableHint) =>
    action.type === 'play'
      ? playsOf(view, action.tile).some(({ end }) => end === action.end)
      : may(view, action.type);
  const hint = given.hint && isLegal(given.hint) ? given.hint : null;
  const hinted = hint?.action.type === 'play' ? [hint.action] : [];
  const plays = picked ? playsOf(view, picked) : hinted;
  return {
    ...given,
    view,
    hint,
    say: readWords(words),
    look: { theme: THEME, numerals },
    captions: captions(view, { words }),
    picked,
    ready: plays[0]?.tile ?? null,
    lit: plays.map(({ end }) => end),
  };
}

/** What the player is asked to do, or is waiting for. */
export function promptOf({ view, picked, hint, say, captions }: Scene): string {
  if (picked) return say('table.pickEnd', { tile: picked });
  if (!hint) return captions.status;
  const { action, reasons = [] } = hint;
  if (action.type !== 'play') {
    return say('table.hintOther', { move: action.type === 'draw' ? 'draw' : 'pass', reasons });
  }
  const { value: number, tile: on } = findEnd(view.round.board, action.end)!;
  return say('table.hintPlay', { tile: action.tile, number, on, reasons });
}

/** Why the player can do nothing at all just now, or `null` if it is their turn. */
export function whyWaiting({ view, say, captions }: Scene): string | null {
  if (view.legalActions.length > 0) return null;
  const { phase, names, round } = view;
  if (phase !== 'playing' || round.handSizes.includes(0)) return captions.status;
  return say('error.out-of-turn', { seat: round.turn, name: nameOf(names, round.turn, say) });
}

/** Why an action is refused, in the player's words, or `null` if it is not. */
export function whyNot(scene: Scene, action: Action): string | null {
  const refusal = whyRefused(scene.view, action);
  if (!refusal) return null;
  // `describeError` would bring in the errors of setups and saves, which no move can meet.
  const { facts = { type: 'other' } as const } = refusal;
  return whyWaiting(scene) ?? scene.say(`error.${facts.type}`, facts as never);
}

/** Why a tile has no legal play. An end that it matches gives the most telling reason. */
export function whyStuck(scene: Scene, tile: Tile): string {
  const { board, turn: seat } = scene.view.round;
  const end = [...playableEnds(board), ...board.ends].find(({ value }) => carries(tile, value));
  const refusal = end && whyNot(scene, { type: 'play', seat, tile, end: end.id });
  return whyWaiting(scene) ?? refusal ?? scene.say('table.noMatch', { tile });
}
