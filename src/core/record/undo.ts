import { ChickenFootError } from '../base/errors.js';
import type { GameEvent } from '../game/events.js';
import { eventsSince } from '../game/log.js';
import { readState, readPublicState } from '../game/validate/read-state.js';
import type { GameState, PublicState } from '../game/state.js';
import { usesHooks, withHooks } from '../game/variant.js';
import { invalid, readRecord, readWhole } from '../base/input.js';
import { last } from '../base/lists.js';
import { stateAt } from './replay.js';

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
   * Whether someone has seen tiles that would be hidden again: it takes back a draw, a deal, the end
   * of a round, or another seat's play. The seat that undoes is `options.seat`, or else a view's
   * own, or else the one that acted last.
   */
  readonly revealsTiles: boolean;
}

/** What {@link undo} would do, so that a host can warn or refuse; `null` if there is nothing to undo. */
export function previewUndo(
  stateOrView: PublicState,
  options: UndoOptions = {},
): UndoPreview | null {
  const table = readPublicState(stateOrView);
  const { seat } = readRecord(options, 'options', ['seat']);
  let step = table.step - 1;
  if (seat !== undefined) {
    readWhole(seat, 'seat', 0, table.names.length - 1);
    const plays = eventsSince(table).filter((one) => one.type === 'played' && one.seat === seat);
    if (plays.length === 0 && table.history.length < table.round.index) {
      throw invalid(
        'invalid-state',
        'state.history',
        table.history,
        'one with every earlier round',
      );
    }
    step = (last(plays)?.step ?? 0) - 1;
  }
  if (step < 0) return null;
  return previewOf(table, step, seat ?? ('seat' in table ? table.seat : null));
}

/** @param undoer - The seat that goes back to `step`, or `null` if it is the one that acted last. */
export function previewOf(table: PublicState, step: number, undoer: unknown): UndoPreview {
  const shows = (event: GameEvent) => {
    if (event.type === 'played') return undoer !== null && event.seat !== undoer;
    if (event.type === 'missed-call') return event.count > 0;
    return event.type === 'drew' || event.type === 'dealt' || event.type === 'scored';
  };
  return { step, revealsTiles: eventsSince(table, step).some(shows) };
}

/**
 * The game before its last action, or before a seat's last play. Going back can leave a player
 * knowing hidden tiles; {@link previewUndo} tells you beforehand.
 *
 * @function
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
export const undo = /* @__PURE__ */ usesHooks(
  (hooks, state: GameState, options?: UndoOptions): GameState => {
    const preview = previewUndo(readState(hooks, state), options);
    if (preview) return withHooks(hooks, stateAt)(state, preview.step);
    const why =
      options?.seat === undefined
        ? 'No action has been taken'
        : `Seat ${options.seat} has laid no tile`;
    throw new ChickenFootError('nothing-to-undo', `${why} yet. Ask previewUndo first.`);
  },
);
