import type { Action } from '../game/actions.js';
import { findEnd } from '../game/board.js';
import type { GameEvent } from '../game/events.js';
import {
  checkShape,
  isCount,
  markOurs,
  owned,
  readState,
  readTable,
  type Shape,
} from '../game/intake.js';
import { actionsOnTurn } from '../game/legal.js';
import type { GameState, PublicRound, Table } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import { invalid, isRecord, isWhole } from '../input.js';
import { isTile, type Tile } from '../tiles/tile.js';

/** A round as a seat sees it: hidden tiles are only counted. */
export interface RoundView extends PublicRound {
  /** How many tiles each seat holds. */
  readonly handSizes: readonly number[];
  /** How many tiles are left to draw. */
  readonly boneyardSize: number;
}

/**
 * What one seat could know at a real table, as plain frozen JSON: enough to draw the whole game,
 * and safe to send to that player.
 */
export interface PlayerView extends Table {
  /** The round being played, or the one that has just ended. */
  readonly round: RoundView;
  /** Whose view this is, or `null` for a spectator's. */
  readonly seat: number | null;
  /** The seat's tiles, in the order that they came. A spectator has none. */
  readonly hand: readonly Tile[];
  /** What the seat may do now: nothing unless it is on turn. */
  readonly legalActions: readonly Action[];
}

const { freeze } = Object;

function eventsFor(events: readonly GameEvent[], seat: number | null): readonly GameEvent[] {
  const seen = [...events].map((event): GameEvent => {
    if (event.type !== 'drew' || event.seat === seat) return event;
    return freeze({ type: 'drew', step: event.step, seat: event.seat, tile: null });
  });
  return freeze(seen);
}

// Finished rounds never change, so each is masked once for a seat and not again for every view.
const masked = new WeakMap<object, Map<number | null, unknown>>();

function once<T>(source: object, seat: number | null, make: () => T): T {
  const bySeat = masked.get(source) ?? new Map<number | null, unknown>();
  if (!bySeat.has(seat)) masked.set(source, bySeat.set(seat, make()));
  return bySeat.get(seat) as T;
}

function historyFor(history: Table['history'], seat: number | null): Table['history'] {
  return once(history, seat, () =>
    freeze(history.map((events) => once(events, seat, () => eventsFor(events, seat)))),
  );
}

export function viewForIn(hooks: Hooks, input: GameState, seat: number | null): PlayerView {
  const state = owned(readState(hooks, input));
  const { round } = state;
  const last = state.names.length - 1;
  if (seat !== null && !isWhole(seat, 0, last)) {
    throw invalid('invalid-argument', 'seat', seat, `0 to ${last}, or null for a spectator`);
  }
  const isOnTurn = state.phase === 'playing' && seat === round.turn;
  // This is a list of what may be seen, so that a field added to the state stays hidden.
  const view: PlayerView = {
    format: state.format,
    variant: state.variant,
    restricted: state.restricted,
    rules: state.rules,
    names: state.names,
    phase: state.phase,
    step: state.step,
    round: freeze({
      index: round.index,
      center: round.center,
      lead: round.lead,
      turn: round.turn,
      hasDrawn: round.hasDrawn,
      board: round.board,
      events: eventsFor(round.events, seat),
      handSizes: freeze([...round.hands].map((hand) => hand.length)),
      boneyardSize: round.boneyard.length,
    }),
    history: historyFor(state.history, seat),
    results: state.results,
    seat: seat === null ? null : seat + 0,
    hand: seat === null ? freeze([]) : round.hands[seat]!,
    legalActions: freeze(isOnTurn ? actionsOnTurn(hooks, state).map((one) => freeze(one)) : []),
  };
  return markOurs(freeze(view));
}

/**
 * The game as one seat knows it; with `null`, as a spectator does. Two states that differ only in
 * what the seat cannot see give equal views, and no view holds the seed.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'chickenfoot-dominoes';
 *
 * const view = viewFor(createGame({ players: 4 }), 0);
 * console.log(view.hand, view.round.handSizes, view.legalActions);
 * ```
 */
export function viewFor(state: GameState, seat: number | null): PlayerView {
  return viewForIn(null, state, seat);
}

/** Whether an event has all that the tracker reads from it. */
function isWholeEvent(value: unknown): boolean {
  const event = value as GameEvent;
  if (event.type === 'dealt') return isCount(event.center) && Array.isArray(event.handSizes);
  if (event.type === 'played' && !(isTile(event.tile) && event.end)) return false;
  return !/^(played|drew|passed)$/.test(event.type) || ('seat' in event && isCount(event.seat));
}

const SEAT: Shape = {
  seat: (seat) => seat === null || isCount(seat),
  hand: [isTile],
  legalActions: [isRecord],
  history: [[isWholeEvent]],
  round: { handSizes: [isCount], boneyardSize: isCount, events: [isWholeEvent] },
};

export function readView(input: PlayerView): PlayerView {
  const wanted = 'a whole view, from viewFor(state, seat)';
  const view = readTable(input, 'view', wanted, SEAT);
  // What we made skips the check of its shape, and may be a state.
  if (!('hand' in view)) checkShape(view, SEAT, 'view', wanted);
  const { legalActions, round, history, results } = view;
  if (legalActions.some((action) => action.type === 'play' && !findEnd(round.board, action.end))) {
    throw invalid('invalid-state', 'view.legalActions', legalActions, wanted);
  }
  if (results.length < history.length)
    throw invalid('invalid-state', 'view.results', results, wanted);
  return view;
}

export function isView(stateOrView: GameState | PlayerView): stateOrView is PlayerView {
  return isRecord(stateOrView) && 'legalActions' in stateOrView;
}
