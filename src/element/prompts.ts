// What the table tells the player: what to do next, and why a tap did nothing.

import { last } from '../core/base/values.js';
import { printable } from '../core/base/text.js';
import type { Action, GameEvent } from '../core/game/actions.js';
import { findEnd, playableEnds } from '../core/game/board.js';
import { eventsSince } from '../core/game/queries.js';
import { carries, type Tile } from '../core/tiles/tile.js';
import { whyRefused } from '../core/view/choices.js';
import { sayError } from '../words/describe-error.js';
import { type Say, sayHintFact } from '../words/say.js';
import { isCallDue, isOnTurn, type Scene, type Setting, type TableHint } from './scene.js';

/** The game's error in the table's language, which may not be the game's. */
export function errorOf({ error, say, isolate }: Setting): string | null {
  if (!error) return null;
  if (error.code === 'strategy-failed' && error.seat === undefined) return say('error.hintFailed');
  const sayWithNameIsolated = (key: never, facts?: { name?: string }) =>
    say<'error.ofPlayer'>(
      key,
      (facts?.name ? { ...facts, name: isolate(facts.name) } : facts) as never,
    );
  return sayError(error, sayWithNameIsolated as Say);
}

/** What is shown in place of the latest move, if anything. */
export function alertOf(scene: Scene): string | null {
  return errorOf(scene) ?? scene.feedback ?? scene.message;
}

/** The game's own hint is put into the table's language. */
function reasonsOf(hint: TableHint, { snapshot, words, say }: Scene): readonly string[] {
  const ofGame = words !== snapshot.words && snapshot.hints?.find((one) => one === hint);
  return ofGame ? ofGame.facts.map((fact) => sayHintFact(say, fact)) : (hint.reasons ?? []);
}

function sayHint(hint: TableHint, scene: Scene): string {
  const { view, say } = scene;
  const { action } = hint;
  const reasons = reasonsOf(hint, scene);
  if (action.type !== 'play') {
    return say('table.hintOther', { move: action.type === 'draw' ? 'draw' : 'pass', reasons });
  }
  const end = findEnd(view.round.board, action.end)!;
  return say('table.hintPlay', { tile: action.tile, number: end.value, on: end.tile, reasons });
}

/** What the player is asked to do, or is waiting for. */
export function promptOf(scene: Scene): string {
  const { snapshot, picked, hint, say, names, captions } = scene;
  const { waitingFor } = snapshot;
  if (picked) return say('table.pickEnd', { tile: picked });
  if (hint) return sayHint(hint, scene);
  if (snapshot.isHinting) return say('table.thinking');
  if (isCallDue(scene)) return say('table.callNow');
  if (waitingFor?.type !== 'reveal' && waitingFor?.type !== 'call') return captions.status;
  const who = { seat: waitingFor.seat, name: names[waitingFor.seat]! };
  return waitingFor.type === 'call' ? say('error.call-pending', who) : say('table.handOver', who);
}

/** Others may move, or take the device, before a player sees their penalty. So it is told until they move. */
function penaltyNote({ view, say }: Scene): string[] {
  const { events } = view.round;
  const own = last(events.filter((event) => 'seat' in event && event.seat === view.seat));
  const isAlreadyTheNews = own === last(events);
  if (own?.type !== 'missed-call' || own.count === 0 || isAlreadyTheNews) return [];
  return [say('table.penaltyPaid', { tiles: own.count })];
}

/** A variant's rules, while one of them bars a tile of the hand from an end that it matches. */
function houseRulesNote({ view, say }: Scene): string[] {
  const { board, turn: seat } = view.round;
  if (view.variant === null || !isOnTurn(view)) return [];
  const isBarring = playableEnds(board).some(({ id: end, value }) =>
    view.hand.some(
      (tile) =>
        carries(tile, value) &&
        whyRefused(view, { type: 'play', seat, tile, end })?.code === 'not-allowed',
    ),
  );
  if (!isBarring) return [];
  if (view.houseRules?.length) return view.houseRules.map(printable);
  return [say('rules.unlistedVariant', { name: printable(view.variant) })];
}

/** Sentences that stay under the prompt for as long as they apply. */
export function notesOf(scene: Scene): string[] {
  const called = scene.snapshot.call === 'made' ? [scene.say('table.called')] : [];
  return [...penaltyNote(scene), ...called, ...houseRulesNote(scene)];
}

type Move = Extract<GameEvent, { type: 'played' | 'drew' | 'passed' }>;

/** The move that an undo would take back, and all that has happened since. */
export function undoneBy({ view, snapshot }: Scene): { move: Move; events: GameEvent[] } {
  const events = eventsSince(view, snapshot.undo!.step);
  return { move: events[0] as Move, events };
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
