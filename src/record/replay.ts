import { ChickenFootError } from '../errors.js';
import type { Action } from '../game/actions.js';
import { createGameIn } from '../game/create.js';
import { eventsSince } from '../game/events.js';
import { readState, readTable } from '../game/intake.js';
import { reduceIn } from '../game/reduce.js';
import type { GameState, Table } from '../game/state.js';
import type { Hooks } from '../game/variant.js';
import { readRecord, readWhole } from '../input.js';

export function checkNotSampled(state: GameState): GameState {
  if (!state.sampled) return state;
  throw new ChickenFootError(
    'sampled-state',
    'This state is a guess from sampleState, so its past cannot be replayed. Use the real state.',
  );
}

/** Every action so far. Each one logs exactly one of these events, so the log is the record. */
export function actionsOf(table: Table): Action[] {
  return eventsSince(table, 0).flatMap((event): Action[] => {
    switch (event.type) {
      case 'played':
        return [{ type: 'play', seat: event.seat, tile: event.tile, end: event.end }];
      case 'drew':
        return [{ type: 'draw', seat: event.seat }];
      case 'passed':
        return [{ type: 'pass', seat: event.seat }];
      case 'dealt':
        return [{ type: 'next-round' }];
      default:
        return [];
    }
  });
}

export function stateAtIn(hooks: Hooks, input: GameState, step: number): GameState {
  const state = checkNotSampled(readState(hooks, input));
  const actions = actionsOf(state).slice(0, readWhole(step, 'step', 0, state.step));
  const { names: players, rules, seed, deals } = state;
  const start = createGameIn(hooks, { players, rules, seed, deals });
  return actions.reduce((before, action) => reduceIn(hooks, before, action), start);
}

/** The game as it was after `step` actions, from 0 to `state.step`. It replays from the start. */
export function stateAt(state: GameState, step: number): GameState {
  return stateAtIn(null, state, step);
}

/** How far back to go. */
export interface UndoOptions {
  /** Go back to just before this seat last laid a tile, and not by only one action. */
  readonly seat?: number | undefined;
}

/** What an undo would do. */
export interface UndoPreview {
  /** The step that the game would go back to. */
  readonly step: number;
  /**
   * Whether it takes back a draw, a deal or the end of a round. Someone has then seen tiles that
   * would be hidden again, and the same tiles would come again.
   */
  readonly revealsTiles: boolean;
}

/** What {@link undo} would do, so that a host can warn or refuse; `null` if there is nothing to undo. */
export function previewUndo(stateOrView: Table, options: UndoOptions = {}): UndoPreview | null {
  const table = readTable(stateOrView);
  const { seat } = readRecord(options, 'options', ['seat']);
  let step = table.step - 1;
  if (seat !== undefined) {
    readWhole(seat, 'seat', 0, table.names.length - 1);
    const plays = eventsSince(table).filter((one) => one.type === 'played' && one.seat === seat);
    step = (plays.at(-1)?.step ?? 0) - 1;
  }
  if (step < 0) return null;
  const revealsTiles = eventsSince(table, step).some(
    ({ type }) => type === 'drew' || type === 'dealt' || type === 'scored',
  );
  return { step, revealsTiles };
}

export function undoIn(hooks: Hooks, state: GameState, options?: UndoOptions): GameState {
  const preview = previewUndo(readState(hooks, state), options);
  if (preview) return stateAtIn(hooks, state, preview.step);
  const why =
    options?.seat === undefined
      ? 'No action has been taken'
      : `Seat ${options.seat} has laid no tile`;
  throw new ChickenFootError('nothing-to-undo', `${why} yet. Ask previewUndo first.`);
}

/**
 * The game before its last action, or before a seat's last play. Going back across a draw or a
 * deal shows a player hidden tiles; {@link previewUndo} tells you beforehand.
 *
 * @throws `nothing-to-undo`
 * @example
 * ```ts
 * import { createGame, legalActions, previewUndo, reduce, undo } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 2, seed: 1 });
 * state = reduce(state, legalActions(state)[0]);
 * if (previewUndo(state)?.revealsTiles === false) state = undo(state);
 * ```
 */
export function undo(state: GameState, options?: UndoOptions): GameState {
  return undoIn(null, state, options);
}
