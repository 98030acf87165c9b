// What happened between one scene and the next. Nothing here touches the DOM.

import type { GameEvent } from '../core/game/actions.js';
import { eventsSince } from '../core/game/queries.js';
import { isOnTurn, type Scene } from './scene.js';

/** The events since the last view. An undo has none, and a session's next game has all of its own. */
export function eventsBetween(before: Scene, scene: Scene): GameEvent[] {
  const isNextGame = scene.snapshot?.game !== before.snapshot?.game;
  return eventsSince(scene.view, isNextGame ? undefined : before.view.step);
}

/** Whether the game waits for someone at this screen to move, or to take the device. */
function waitsForPerson({ view, snapshot }: Scene): boolean {
  if (!snapshot) return isOnTurn(view);
  const type = snapshot.waitingFor?.type;
  return type === 'reveal' || (type === 'person' && isOnTurn(view));
}

export function hasTurnBegun(before: Scene, scene: Scene): boolean {
  const isSameTurn = waitsForPerson(before) && before.view.round.turn === scene.view.round.turn;
  return waitsForPerson(scene) && !isSameTurn;
}
