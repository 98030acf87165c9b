// What the table has to say only when it is given a session. Nothing here touches the DOM.

import { last } from '../../core/base/values.js';
import { printable } from '../../core/base/text.js';
import { playableEnds } from '../../core/game/board.js';
import type { SessionError } from '../../table/session/index.js';
import { carries } from '../../core/tiles/tile.js';
import { whyRefused } from '../../core/view/choices.js';
import { sayError } from '../../words/describe-error.js';
import { nameOf } from '../../words/say.js';
import { isOnTurn, type Scene } from '../scene.js';
import { isCallDue } from './snapshot-facts.js';

/** A session's error in the table's language, which may not be the session's. */
export function errorText(
  error: SessionError,
  { snapshot, view, words, say, names }: Scene,
): string {
  const isFailedHint = error.code === 'strategy-failed' && error.seat === undefined;
  const inOwnWords = () => (isFailedHint ? say('error.hintFailed') : sayError(error, say));
  const text = words === snapshot?.words ? error.message : inOwnWords();
  const seat = error.facts && 'seat' in error.facts ? error.facts.seat : -1;
  const isolatedName = names[seat];
  return isolatedName ? text.replace(nameOf(view.names, seat, say), () => isolatedName) : text;
}

/** The prompt, while the session waits for something that the view does not show. */
export function sessionPrompt(scene: Scene): string | null {
  const { snapshot, say, names } = scene;
  const waitingFor = snapshot?.waitingFor;
  if (snapshot?.isHinting) return say('table.thinking');
  if (isCallDue(scene)) return say('table.callNow');
  if (waitingFor?.type === 'reveal')
    return say('table.handOver', { name: names[waitingFor.seat]! });
  if (waitingFor?.type !== 'call') return null;
  return say('error.call-pending', { seat: waitingFor.seat, name: names[waitingFor.seat]! });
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
  if (!scene.snapshot) return [];
  const called = scene.snapshot.call === 'made' ? [scene.say('table.called')] : [];
  return [...penaltyNote(scene), ...called, ...houseRulesNote(scene)];
}
