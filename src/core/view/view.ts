import { invalid, isRecord, isWhole } from '../base/input.js';
import { checkShape, isCount, orNull, type Shape, testOf } from '../base/shape.js';
import type { Action, GameEvent } from '../game/actions.js';
import { findEnd } from '../game/board.js';
import { actionsOfState, handSizesOf } from '../game/legal.js';
import type { GameState, PublicRound, PublicState } from '../game/state.js';
import { markOurs, owned } from '../game/validate/ownership.js';
import { type Additions, readPublicState, readState, TILE } from '../game/validate/read-state.js';
import { type Hooks, usesHooks } from '../game/variant.js';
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
export interface PlayerView extends PublicState {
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

/** An event as a seat sees it: another seat's new tiles are hidden. */
export function eventFor(event: GameEvent, seat: number | null): GameEvent {
  if (event.type === 'drew' && event.seat !== seat) {
    return freeze({ type: 'drew', step: event.step, seat: event.seat, tile: null });
  }
  if (event.type === 'missed-call' && event.seat !== seat) return freeze({ ...event, tiles: null });
  return event;
}

function eventsFor(events: readonly GameEvent[], seat: number | null): readonly GameEvent[] {
  return freeze([...events].map((event) => eventFor(event, seat)));
}

// Finished rounds never change, so each is masked once for a seat and not again for every view.
const masked = new WeakMap<object, Map<number | null, unknown>>();

function memoized<T>(source: object, seat: number | null, make: () => T): T {
  const bySeat = masked.get(source) ?? new Map<number | null, unknown>();
  if (!bySeat.has(seat)) masked.set(source, bySeat.set(seat, make()));
  return bySeat.get(seat) as T;
}

function historyFor(history: PublicState['history'], seat: number | null): PublicState['history'] {
  return memoized(history, seat, () =>
    freeze(history.map((events) => memoized(events, seat, () => eventsFor(events, seat)))),
  );
}

export function readSeat(seat: unknown, seats: number): number | null {
  if (seat === null) return null;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isWhole(seat, 0, seats - 1)) return seat + 0;
  throw invalid('invalid-argument', 'seat', seat, `0 to ${seats - 1}, or null for a spectator`);
}

function viewOf(hooks: Hooks, state: GameState, seat: number | null): PlayerView {
  const { round, houseRules, startingTotals } = state;
  const isOnTurn = state.phase === 'playing' && seat === round.turn;
  // Each field is copied by name, so that one added to the state stays hidden by default.
  const view: PlayerView = {
    format: state.format,
    variant: state.variant,
    restricted: state.restricted,
    ...(houseRules && { houseRules }),
    rules: state.rules,
    names: state.names,
    ...(startingTotals && { startingTotals }),
    phase: state.phase,
    step: state.step,
    round: freeze({
      index: round.index,
      center: round.center,
      lead: round.lead,
      turn: round.turn,
      hasDrawn: round.hasDrawn,
      hasPlayed: round.hasPlayed,
      board: round.board,
      events: eventsFor(round.events, seat),
      handSizes: freeze(handSizesOf(round)),
      boneyardSize: round.boneyard.length,
    }),
    history: historyFor(state.history, seat),
    results: state.results,
    seat,
    hand: seat === null ? freeze([]) : round.hands[seat]!,
    legalActions: freeze(isOnTurn ? actionsOfState(hooks, state).map((one) => freeze(one)) : []),
  };
  return markOurs(freeze(view));
}

/**
 * The game as one seat knows it; with `null`, as a spectator does. Two states that differ only in
 * what the seat cannot see give equal views, and no view holds the seed.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, viewFor } from 'chickenfoot-dominoes';
 *
 * const view = viewFor(createGame({ players: 4 }), 0);
 * console.log(view.hand, view.round.handSizes, view.legalActions);
 * ```
 */
export const viewFor = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, seat: number | null): PlayerView => {
    const checked = owned(readState(hooks, state));
    return viewOf(hooks, checked, readSeat(seat, checked.names.length));
  },
);

/** A view lists only its seat's own moves. */
const OWN_MOVE = testOf<Action>((action) => {
  if (!isRecord(action) || !isCount(action.seat)) return false;
  return action.type === 'play'
    ? isTile(action.tile)
    : action.type === 'draw' || action.type === 'pass';
});

/** What only a view holds. */
const VIEW_ADDITIONS: Shape<Additions<PlayerView>> = {
  seat: orNull(isCount),
  hand: [TILE],
  legalActions: [OWN_MOVE],
  round: { handSizes: [isCount], boneyardSize: isCount },
};

export function readView(input: PlayerView): PlayerView {
  const wanted = 'a whole view, from viewFor(state, seat)';
  const view = readPublicState(input, 'view', wanted, VIEW_ADDITIONS);
  // `readPublicState` does not check what the library made itself, which could be a state.
  if (!('hand' in view)) checkShape(view, VIEW_ADDITIONS, 'view', wanted);
  const { legalActions, round, history, results } = view;
  const check = (part: keyof PlayerView, isDamaged: boolean) => {
    if (isDamaged) throw invalid('invalid-state', `view.${part}`, view[part], wanted);
  };
  check(
    'legalActions',
    legalActions.some((action) => action.type === 'play' && !findEnd(round.board, action.end)),
  );
  check('seat', (view.seat ?? 0) >= view.names.length);
  check('results', results.length < history.length);
  return view;
}

export function isView(stateOrView: GameState | PlayerView): stateOrView is PlayerView {
  return isRecord(stateOrView) && 'legalActions' in stateOrView;
}
