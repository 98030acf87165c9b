// The table machine: all that happens round a game, as one function. A session runs it in memory,
// and a host runs it behind a store and sockets. It sets no timer and asks no computer player. It
// says what is due, and whoever runs it comes back with the answer as another input.

import { ChickenFootError } from '../../core/base/errors.js';
import type { Action, HostAction } from '../../core/game/actions.js';
import type { GameState } from '../../core/game/state.js';
import { callAfter, checkNoCallIsOwed, NO_CALL, nothingToCall, withCallMade } from './call.js';
import { canDeal, isAnyoneHere, isBetweenGames, isTakingPart, playsOwnHand } from './table.js';
import { seatsHoldingUp, type Table, type Wait, withPlayer } from './table.js';

export type Input =
  /** A person's own move. Whoever runs the table has checked that it is theirs to make. */
  | { readonly type: 'act'; readonly action: Action | HostAction }
  /** The game after the move of a computer player or a stand-in. */
  | { readonly type: 'computer-moved'; readonly state: GameState }
  /** The time for a call, or for getting ready, has run out. */
  | { readonly type: 'time-up' }
  /** A person announces their last tile. With no seat, it is someone who has no hand. */
  | { readonly type: 'call'; readonly seat: number | null }
  | { readonly type: 'ready' | 'go-on-without' | 'come-back'; readonly seat: number }
  | { readonly type: 'new-game' }
  /** Time has passed, or whoever runs the table has changed its players or its settings. */
  | { readonly type: 'refresh' };

/** What has to happen in the game, and who has to do it. */
export type NextInGame =
  | { readonly type: 'person' | 'computer' | 'call'; readonly seat: number }
  | { readonly type: 'next-round' };

export interface Due {
  /** `null` between games. */
  readonly waitingFor: NextInGame | null;
  /** What to do, and when, if no other input comes first. */
  readonly task: { readonly type: 'computer-move' | 'time-up'; readonly time: number } | null;
  /** When the clock of the person who is waited for runs out, if one is running. */
  readonly deadline: number | null;
  /** When the wait will have lasted `awayMs`, which calls for a `'refresh'`. */
  readonly overdueAt: number | null;
}

/** The table once a round has been dealt: everyone has a hand, and no one is ready for the next. */
function withDeal(table: Table, state: GameState): Table {
  const players = table.players.map((one) => ({ ...one, isReady: false, waitsForDeal: false }));
  return { ...table, state, players, call: NO_CALL };
}

function withNewGame(table: Table): Table {
  const { settings, rules, startingTotals } = table;
  const names = table.players.map(({ name }) => name);
  const state = settings.engine.createGame({ players: names, rules, startingTotals });
  const players = table.players.map((one) => ({ ...one, playedFor: null }));
  const game = table.state ? table.game + 1 : table.game;
  return withDeal({ ...table, game, players, wait: null }, state);
}

/** @param isByPerson - Whether the move was a person's own. A computer never forgets to call. */
function withMove(table: Table, after: GameState, isByPerson: boolean): Table {
  const before = table.state!;
  if (after.round.index > before.round.index) return withDeal(table, after);
  const mustCall = isByPerson && table.settings.callMs !== null;
  return { ...table, state: after, call: callAfter(table.call, before, after, mustCall) };
}

function withHostAction(table: Table, action: Action | HostAction): Table {
  return withMove(table, table.settings.engine.reduce(table.state!, action), false);
}

function withOwnMove(table: Table, action: Action | HostAction): Table {
  // It may be anything at all. `reduce` says what is wrong with it.
  const seat = (action as { seat?: number } | null)?.seat;
  if (seat === undefined) return withHostAction(table, action);
  checkNoCallIsOwed(table.call, table.state!);
  const moved = withMove(table, table.settings.engine.reduce(table.state!, action), true);
  return withPlayer(moved, seat, { isExcused: false, playedFor: null });
}

function withComputerMove(table: Table, after: GameState): Table {
  const { round, step } = table.state!;
  const { isPerson, playedFor } = table.players[round.turn]!;
  const moved = withMove(table, after, false);
  if (!isPerson) return moved;
  const from = playedFor?.from ?? step;
  return withPlayer(moved, round.turn, { playedFor: { from, to: after.step } });
}

function withoutWaitingFor(table: Table, seat: number): Table {
  // Two people may ask at once, and both then have what they wanted.
  if (table.players[seat]?.isExcused) return table;
  if (!seatsHoldingUp(table).includes(seat)) {
    const message = `Seat ${seat} has not held the table up for awayMs.`;
    throw new ChickenFootError('wrong-phase', message, { facts: { type: 'not-holding-up' } });
  }
  const excused = withPlayer(table, seat, { isExcused: true });
  // Whoever is in charge in an absent owner's place gets a wait of their own.
  return table.state ? excused : { ...excused, wait: null };
}

function withInput(table: Table, input: Input): Table {
  switch (input.type) {
    case 'act':
      return withOwnMove(table, input.action);
    case 'computer-moved':
      return withComputerMove(table, input.state);
    case 'time-up':
      return withHostAction(table, {
        type: table.wait?.type === 'call' ? 'missed-call' : 'next-round',
      });
    case 'call':
      if (!table.state || table.settings.callMs === null) throw nothingToCall();
      return { ...table, call: withCallMade(table.call, table.state, input.seat) };
    case 'ready':
      return withPlayer(table, input.seat, { isReady: true, isExcused: false });
    case 'go-on-without':
      return withoutWaitingFor(table, input.seat);
    case 'come-back':
      return withPlayer(table, input.seat, { isExcused: false });
    case 'new-game':
      return withNewGame(table);
    case 'refresh':
      return table;
  }
}

/** Stand-ins play for those who asked. Once the last of those has gone, the table waits again. */
function withStandInsChecked(table: Table): Table {
  const { players } = table;
  const isWanted = players.some((one) => isTakingPart(one) && one.isHere);
  if (isWanted || !players.some(({ isExcused }) => isExcused)) return table;
  return { ...table, players: players.map((one) => ({ ...one, isExcused: false })) };
}

/** A seat that a computer has taken over owes no call. */
function withCallChecked(table: Table): Table {
  const { owedBy } = table.call;
  const isOwed = owedBy === null || playsOwnHand(table.players[owedBy]!);
  return isOwed ? table : { ...table, call: NO_CALL };
}

/** Deals the next round, or the next game, once every person who takes part is ready for it. */
function withDealIfAllAreReady(table: Table): Table {
  if (!table.state || table.state.phase === 'playing') return table;
  const people = table.players.filter(isTakingPart);
  if (people.length === 0 || !people.every(({ isReady }) => isReady)) return table;
  if (!isBetweenGames(table)) return withHostAction(table, { type: 'next-round' });
  return canDeal(table) ? withNewGame(table) : table;
}

function nextInGame({ state, call, players }: Table): NextInGame | null {
  if (!state || state.phase === 'game-over') return null;
  if (state.phase === 'round-over') return { type: 'next-round' };
  if (call.owedBy !== null) return { type: 'call', seat: call.owedBy };
  const seat = state.round.turn;
  return { type: playsOwnHand(players[seat]!) ? 'person' : 'computer', seat };
}

/** The wait as it now stands. If nothing about it has changed, it is the same object. */
function waitOf(table: Table, now: number): Wait {
  const { state, wait: before, settings } = table;
  const type = nextInGame(table)?.type ?? 'next-game';
  const step = state?.step ?? 0;
  const isSame = before?.type === type && before.step === step;
  const isSameTurn =
    before?.type === 'person' &&
    type === 'person' &&
    Boolean(state!.round.hasDrawn || state!.round.hasPlayed);

  // Computer players go on with nobody there. People's clocks start afresh when someone is back.
  const isClockRunning = !table.isPaused && (type === 'computer' || isAnyoneHere(table));
  const startedAt = isSame || isSameTurn ? before.clockFrom : null;
  const clockFrom = isClockRunning ? (startedAt ?? now) : null;

  const since = isSame ? before.since : now;
  const isOverdue = settings.awayMs !== null && now >= since + settings.awayMs;
  const isUnchanged = isSame && before.clockFrom === clockFrom && before.isOverdue === isOverdue;
  return isUnchanged ? before : { type, step, since, clockFrom, isOverdue };
}

function taskOf({ wait, settings, turnMs }: Table): Due['task'] {
  if (!wait || wait.clockFrom === null) return null;
  const { clockFrom } = wait;
  const after = (ms: number | null, type: 'computer-move' | 'time-up') =>
    ms === null ? null : { type, time: clockFrom + ms };
  switch (wait.type) {
    case 'computer':
      return after(settings.paceMs, 'computer-move');
    case 'person':
      return after(turnMs, 'computer-move');
    case 'call':
      return after(settings.callMs, 'time-up');
    case 'next-round':
      return after(turnMs, 'time-up');
    case 'next-game':
      return null;
  }
}

/** What is due at a table that has come from `step`. */
export function dueAt(table: Table): Due {
  const { wait, settings } = table;
  const task = taskOf(table);
  const isForPeople = wait !== null && wait.type !== 'computer';
  const willBeOverdue = isForPeople && !wait.isOverdue && settings.awayMs !== null;
  return {
    waitingFor: nextInGame(table),
    task,
    deadline: isForPeople ? (task?.time ?? null) : null,
    overdueAt: willBeOverdue ? wait.since + settings.awayMs : null,
  };
}

/**
 * The table after one input, and what is then due. Members that a session or a host has added, to
 * the table or to its players, are carried along.
 *
 * @throws The refusal, if the input is not allowed. The table that was given is never changed.
 */
export function step<T extends Table>(table: T, input: Input, now: number): { table: T; due: Due } {
  let next = withInput(table, input);
  next = withStandInsChecked(next);
  next = withCallChecked(next);
  next = withDealIfAllAreReady(next);
  next = { ...next, wait: waitOf(next, now) };
  return { table: next as T, due: dueAt(next) };
}
