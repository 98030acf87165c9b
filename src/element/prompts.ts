// What the table tells the player: what to do next, and why a tap did nothing.

import type { Action } from '../core/game/actions.js';
import { findEnd, playableEnds } from '../core/game/board.js';
import { carries, type Tile } from '../core/tiles/tile.js';
import { whyRefused } from '../core/view/choices.js';
import { sayError } from '../words/describe-error.js';
import { sayHintFact } from '../words/say.js';
import type { TableHint } from './properties.js';
import { isOnTurn, type Scene } from './scene.js';
import { errorText, sessionPrompt } from './session/session-prompts.js';

/** A session's own hint is put into the table's language, which may not be the session's. */
function reasonsOf(hint: TableHint, { snapshot, words, say }: Scene): readonly string[] {
  const ofSession = snapshot?.hints?.find((one) => one === hint);
  if (ofSession && words !== snapshot?.words)
    return ofSession.facts.map((fact) => sayHintFact(say, fact));
  return hint.reasons ?? [];
}

/** What is shown in place of the latest move, if anything. */
export function alertOf(scene: Scene): string | null {
  const error = scene.snapshot?.error;
  return (error && errorText(error, scene)) ?? scene.feedback ?? scene.message;
}

/** What the player is asked to do, or is waiting for. */
export function promptOf(scene: Scene): string {
  const { view, picked, hint, say, captions } = scene;
  if (picked) return say('table.pickEnd', { tile: picked });
  if (!hint) return sessionPrompt(scene) ?? captions.status;
  const { action } = hint;
  const reasons = reasonsOf(hint, scene);
  if (action.type !== 'play') {
    return say('table.hintOther', { move: action.type === 'draw' ? 'draw' : 'pass', reasons });
  }
  const end = findEnd(view.round.board, action.end)!;
  return say('table.hintPlay', { tile: action.tile, number: end.value, on: end.tile, reasons });
}

/** Why the player can do nothing at all just now, or `null` if it is their turn. */
export function whyWaiting({ view, say, names, captions }: Scene): string | null {
  if (isOnTurn(view)) return null;
  const { phase, round } = view;
  if (phase !== 'playing' || round.handSizes.includes(0)) return captions.status;
  return say('error.out-of-turn', { seat: round.turn, name: names[round.turn]! });
}

/** Why an action is refused, or `null` if it is legal. */
export function whyIllegal(scene: Scene, action: Action): string | null {
  const refusal = whyRefused(scene.view, action);
  return refusal && (whyWaiting(scene) ?? sayError(refusal, scene.say));
}

/** Why a tile has no legal play. If it matches some end, the reason is what bars it from that end. */
export function whyUnplayable(scene: Scene, tile: Tile): string {
  const { board, turn: seat } = scene.view.round;
  const end = [...playableEnds(board), ...board.ends].find(({ value }) => carries(tile, value));
  const refusal = end && whyIllegal(scene, { type: 'play', seat, tile, end: end.id });
  return whyWaiting(scene) ?? refusal ?? scene.say('table.noMatch', { tile });
}
