// What each connection is told when the table changes. All of the game that goes out comes from
// `viewFor`, `newsFor` and the proofs of the deal, so nothing hidden can.

import type { GameState } from '../../../core/game/state.js';
import { commitDeal, openDeal } from '../../../core/record/commitment.js';
import { callStatus } from '../../session/call.js';
import type { TablePlayer } from '../../session/playable.js';
import type { DealProof, Update } from '../protocol.js';
import { CALL_GRACE_MS } from './deadlines.js';
import type { HostSettings } from './host-options.js';
import { handOfConnection, type HostedTable, isHere, namesOf, needsStandIn } from './room.js';
import { ownerOf, type Room, seatOfConnection, waitingForAt } from './room.js';

function playersOf({ room, state }: HostedTable): TablePlayer[] {
  const owner = ownerOf(room);
  return namesOf(room).map((name, seat) => {
    const person = room.people[seat];
    return {
      name,
      isHere: !person || isHere(room, person),
      skill: person ? null : room.computers[seat - room.people.length]!,
      isOwner: person !== undefined && person === owner,
      isAway: person?.isAway ?? false,
      hasStandIn: state !== null && person !== undefined && needsStandIn(person),
      isFree: person?.tokenHash === null,
      isReady: person?.isReady ?? true,
    };
  });
}

/** The proofs of every round from `first` on. */
function proofsFrom(state: GameState, first: number): DealProof[] {
  const proofs = [];
  for (let round = first; round <= state.round.index; round++) {
    const opening = round < state.results.length ? openDeal(state, round) : undefined;
    proofs.push({ round, commitment: commitDeal(state, round), opening });
  }
  return proofs;
}

/** The proofs of the rounds that have begun or ended between two states of one game. */
function proofsBetween(before: GameState, after: GameState): DealProof[] | undefined {
  const hasEnded = after.results.length > before.results.length;
  const hasBegun = after.round.index > before.round.index;
  return hasEnded || hasBegun ? proofsFrom(after, before.results.length) : undefined;
}

function timeLeftOf({ timer }: Room, now: number): number | null {
  if (timer?.type === 'person') return Math.max(0, timer.endsAt - now);
  return timer?.type === 'call' ? Math.max(0, timer.endsAt - CALL_GRACE_MS - now) : null;
}

const isSameJson = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The earlier state, if news can lead from it to the later one. */
function stateToFollow(before: HostedTable, after: HostedTable): GameState | null {
  if (!before.state || !after.state || before.room.game !== after.room.game) return null;
  const isEarlier = before.state.step <= after.state.step;
  return isEarlier && isSameJson(before.state.names, after.state.names) ? before.state : null;
}

/** What all connections are told alike, to tell whether a change is worth a message. */
function publicPartOf(table: HostedTable) {
  const { game, rules, call, timer } = table.room;
  const clock = timer?.type === 'person' || timer?.type === 'call' ? timer.endsAt : null;
  return { players: playersOf(table), rules, rest: [game, table.state?.step, call, clock] };
}

export interface Change {
  /** Whether those who did not ask for it have anything to be told. */
  readonly isVisible: boolean;
  /** @param isHello - Whether the connection knows nothing yet, and needs it all. */
  updateFor(connection: string, isHello: boolean): Update;
}

/**
 * @param isUnsure - Whether the host has just started or woken up, and so cannot be sure that the
 * connections have heard of `before`. They then get enough to find out.
 */
export function changeBetween(
  { engine }: HostSettings,
  before: HostedTable,
  after: HostedTable,
  now: number,
  isUnsure: boolean,
): Change {
  const { room, state } = after;
  const [was, is] = [publicPartOf(before), publicPartOf(after)];
  const hasNewPlayers = isUnsure || !isSameJson(was.players, is.players);
  const hasNewRules = isUnsure || !isSameJson(was.rules, is.rules);
  const earlier = stateToFollow(before, after);
  const newProofs = earlier && state ? proofsBetween(earlier, state) : undefined;

  function gamePart(connection: string, isHello: boolean): Pick<Update, 'view' | 'news' | 'deals'> {
    if (!state) return {};
    const hand = handOfConnection(room, connection);
    if (isHello || !earlier || hand !== handOfConnection(before.room, connection)) {
      return { view: engine.viewFor(state, hand), deals: proofsFrom(state, 0) };
    }
    if (earlier.step === state.step) return {};
    return { news: engine.newsFor(state, hand, earlier.step), deals: newProofs };
  }

  return {
    isVisible: hasNewPlayers || hasNewRules || !isSameJson(was.rest, is.rest),
    updateFor: (connection, isHello) => ({
      type: 'update',
      game: room.game,
      step: state?.step ?? null,
      seat: seatOfConnection(room, connection),
      waitingFor: waitingForAt(after),
      call: state && callStatus(room.call, state, handOfConnection(room, connection)),
      timeLeftMs: timeLeftOf(room, now),
      players: isHello || hasNewPlayers ? is.players : undefined,
      rules: isHello || hasNewRules ? is.rules : undefined,
      ...gamePart(connection, isHello),
    }),
  };
}
