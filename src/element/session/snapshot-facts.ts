// Questions that several templates ask of a session's snapshot. Nothing here touches the DOM.

import type { Scene } from '../scene.js';

export function hasSeveralPeople({ snapshot }: Scene): boolean {
  return (snapshot?.seats ?? []).filter((player) => player === 'person').length > 1;
}

/** Whether this is an online table, seen by someone who has no seat at it. */
export function isWatching({ snapshot, view }: Scene): boolean {
  return snapshot?.players !== undefined && view.seat === null;
}

/** The seat whose person has to take the device, if any. */
export function seatToReveal({ snapshot }: Scene): number | null {
  return snapshot?.waitingFor?.type === 'reveal' ? snapshot.waitingFor.seat : null;
}

/** Whether the time for the last-tile call is running, for the person at this screen. */
export function isCallDue({ snapshot }: Scene): boolean {
  return snapshot?.waitingFor?.type === 'call' && snapshot.call === 'possible';
}
