// What each connection is told when the table changes. All of the game that goes out comes from
// `viewFor`, `newsFor` and the proofs of the deal, so nothing hidden can.

import type { GameState } from '../../../core/game/state.js';
import { commitDeal, openDeal } from '../../../core/record/commitment.js';
import { callStatus } from '../../machine/call.js';
import { dueAt } from '../../machine/step.js';
import type { Chat, DealProof, Room, Update } from '../protocol.js';
import { handOfKey, type HostedTable, isQueued, seatAskedForBy } from './hosted-table.js';
import { seatOfKey, type Visitor, visitorOf } from './hosted-table.js';
import { CALL_GRACE_MS } from './options.js';
import { changesBetween } from './records.js';
import { playersOf } from './status.js';

/** A round's proof takes a shuffle and four hashes, and its result is the same object ever after. */
const openedProofs = new WeakMap<object, DealProof>();

function proofOf(state: GameState, round: number): DealProof {
  const result = state.results[round];
  if (!result) return { round, commitment: commitDeal(state, round) };
  if (!openedProofs.has(result)) {
    const commitment = commitDeal(state, round);
    openedProofs.set(result, { round, commitment, opening: openDeal(state, round) });
  }
  return openedProofs.get(result)!;
}

/** The proofs of every round from `first` on. */
function proofsFrom(state: GameState, first: number): DealProof[] {
  const length = state.round.index - first + 1;
  return Array.from({ length }, (_, index) => proofOf(state, first + index));
}

/** The proofs of the rounds that have begun or ended between two states of one game. */
function proofsBetween(before: GameState, after: GameState): DealProof[] | undefined {
  const hasEnded = after.results.length > before.results.length;
  const hasBegun = after.round.index > before.round.index;
  return hasEnded || hasBegun ? proofsFrom(after, before.results.length) : undefined;
}

/** The earlier state, if news can lead from it to the later one. */
function stateToFollow(before: HostedTable, after: HostedTable): GameState | null {
  if (!before.state || !after.state || before.game !== after.game) return null;
  const { names, step } = after.state;
  const hasSameNames = before.state.names.every((name, seat) => name === names[seat]);
  return before.state.step <= step && hasSameNames ? before.state : null;
}

function roomOf(table: HostedTable): Room {
  const { rules, turnMs, queue, results, notices } = table;
  const nextPlayers = queue.map(({ name }) => name);
  return { players: playersOf(table), rules, turnMs, nextPlayers, results, notices };
}

function chatSince(before: Chat, { lines, count }: Chat): Chat | undefined {
  return count > before.count ? { lines: lines.slice(before.count - count), count } : undefined;
}

/** The members of every update, as they are for one connection. The deadline is still a date. */
function standingOf(table: HostedTable, { key, access }: Visitor) {
  const { game, state, call, players } = table;
  const { waitingFor, deadline } = dueAt(table);
  const seat = seatOfKey(table, key);
  const grace = waitingFor?.type === 'call' ? CALL_GRACE_MS : 0;
  return {
    game,
    step: state?.step ?? null,
    seat,
    waitingFor,
    call: state && callStatus(call, state, handOfKey(table, key)),
    access: access === 'name' ? undefined : access,
    askingFor: seatAskedForBy(table, key) ?? undefined,
    isNext: isQueued(table, key) || undefined,
    playedFor: (seat !== null && players[seat]!.playedFor) || undefined,
    deadline: deadline === null ? null : deadline - grace,
  };
}

/**
 * Gives the update for one connection, or `null` if it has not asked and has nothing to learn.
 *
 * @param asked - The type of the request that the update answers. After a hello it has everything.
 */
export type Updates = (visitor: Visitor, asked?: string) => Update | null;

/**
 * @param isUnsure - Whether the host has just started or woken up, and so cannot be sure that the
 * connections have heard of `before`. They then get enough to find out.
 */
export function updatesBetween(
  before: HostedTable,
  after: HostedTable,
  now: number,
  isUnsure: boolean,
): Updates {
  const { state, settings } = after;
  const wholeRoom = { ...roomOf(after), chat: after.chat };
  const chat = chatSince(before.chat, after.chat);
  const roomChanges = { ...changesBetween(roomOf(before), roomOf(after)), ...(chat && { chat }) };
  const isRoomChanged = Object.keys(roomChanges).length > 0;
  const earlier = stateToFollow(before, after);
  const newProofs = earlier && state ? proofsBetween(earlier, state) : undefined;

  function gamePart({ id, key }: Visitor, isHello: boolean): Partial<Update> | null {
    if (!state) return null;
    const hand = handOfKey(after, key);
    if (isHello || !earlier || hand !== handOfKey(before, visitorOf(before, id)?.key)) {
      return { view: settings.engine.viewFor(state, hand), deals: proofsFrom(state, 0) };
    }
    if (earlier.step === state.step) return null;
    return { news: settings.engine.newsFor(state, hand, earlier.step), deals: newProofs };
  }

  function isStandingChanged(visitor: Visitor): boolean {
    const was = standingOf(before, visitorOf(before, visitor.id) ?? visitor);
    return JSON.stringify(was) !== JSON.stringify(standingOf(after, visitor));
  }

  return (visitor, asked) => {
    const game = gamePart(visitor, asked === 'hello');
    if (!(asked || game || isUnsure || isRoomChanged || isStandingChanged(visitor))) return null;
    const { deadline, ...standing } = standingOf(after, visitor);
    return {
      type: 'update',
      ...standing,
      timeLeftMs: deadline === null ? null : Math.max(0, deadline - now),
      ...(asked === 'hello' || isUnsure ? wholeRoom : roomChanges),
      ...game,
    };
  };
}
