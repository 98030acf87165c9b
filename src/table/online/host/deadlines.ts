// Keeps a table's deadlines up to date. They run only while a person is connected. When the first
// one comes back they start afresh, so a restart of the server is not everyone walking away.

import { waitMsFor } from '../../session/pacing.js';
import type { HostSettings } from './host-options.js';
import { type HostedTable, isHere, peopleHere, type Person, type Room } from './room.js';
import { type Timer, waitingForAt, withRoom } from './room.js';

/** The time that a call gets on top of `callMs`, for the news to reach the phone and the call to return. */
export const CALL_GRACE_MS = 1000;

function withAbsenceTimed(room: Room, person: Person, awayMs: number, now: number): Person {
  if (isHere(room, person)) return { ...person, awayAt: null, isAway: false };
  if (person.isAway || peopleHere(room).length === 0) return { ...person, awayAt: null };
  const awayAt = person.awayAt ?? now + awayMs;
  return awayAt <= now ? { ...person, awayAt: null, isAway: true } : { ...person, awayAt };
}

function timerFor(settings: HostSettings, table: HostedTable, now: number): Timer | null {
  const { room, state } = table;
  const waitingFor = waitingForAt(table);
  const here = peopleHere(room);
  if (!state || !waitingFor || here.length === 0) return null;
  const { type } = waitingFor;
  const { step, round } = state;
  if (type === 'next-round') {
    return here.every(({ isReady }) => isReady) ? { type, step, endsAt: now } : null;
  }
  const waitMs = waitMsFor(waitingFor, { ...settings, callMs: settings.callMs + CALL_GRACE_MS });
  if (waitMs === null) return null;
  // A person's clock is for the whole turn, so it goes on running after a draw.
  const isSameTurn = type === 'person' && (round.hasDrawn || round.hasPlayed === true);
  const isRunning = room.timer?.type === type && (room.timer.step === step || isSameTurn);
  return { type, step, endsAt: isRunning ? room.timer.endsAt : now + waitMs };
}

/** The table with each deadline started, kept or dropped, as who is there and the game now demand. */
export function withDeadlines(settings: HostSettings, table: HostedTable, now: number) {
  const { room } = table;
  const people = room.people.map((one) => withAbsenceTimed(room, one, settings.awayMs, now));
  const timed = withRoom(table, { people });
  return withRoom(timed, { timer: timerFor(settings, timed, now) });
}

/** The times at which something is due while a person is connected. */
export function deadlinesOf({ people, timer }: Room): number[] {
  const times = [timer?.endsAt ?? null, ...people.map(({ awayAt }) => awayAt)];
  return times.filter((time) => time !== null);
}
