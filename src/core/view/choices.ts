// `whyRefused`, `fittingEnds` and `distinctActions`. Each takes a state or a view.

import { ChickenFootError } from '../base/errors.js';
import type { Action, HostAction, PlayAction } from '../game/actions.js';
import { type Board, type EndId, findEnd } from '../game/board.js';
import {
  actionsOfState,
  errorOf,
  refusalOf,
  type VisibleHands,
  visibleInState,
} from '../game/legal.js';
import type { GameState } from '../game/state.js';
import { fittingPlays } from '../game/turn.js';
import { readAction } from '../game/validate/read-input.js';
import { readState } from '../game/validate/read-state.js';
import { checkVariant, type Hooks, usesHooks } from '../game/variant.js';
import { readTile } from '../tiles/parse.js';
import type { Tile } from '../tiles/tile.js';
import { isView, type PlayerView, readView } from './view.js';

function read(hooks: Hooks, input: GameState | PlayerView): GameState | PlayerView {
  return isView(input) ? readView(input) : readState(hooks, input);
}

function isPlay(action: Action): action is PlayAction {
  return action.type === 'play';
}

function actionsOf(hooks: Hooks, table: GameState | PlayerView): readonly Action[] {
  return isView(table) ? table.legalActions : actionsOfState(hooks, table);
}

/** A view's `legalActions` already reflect `allows`, so a client needs no engine for a variant. */
export function visibleInView({ hand, legalActions, round }: PlayerView): VisibleHands {
  const mover = {
    handSize: hand.length,
    holds: (tile: Tile) => hand.includes(tile),
    allows: ({ tile, end }: PlayAction) =>
      legalActions.some((legal) => isPlay(legal) && legal.tile === tile && legal.end === end),
    legalActions: () => legalActions,
  };
  return { handSizes: () => round.handSizes, mover: legalActions.length > 0 ? mover : null };
}

/**
 * The error that `reduce` would throw for an action, or `null` if it would accept it. A view
 * answers for its own seat, in any variant.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, viewFor, whyRefused } from 'chickenfoot-dominoes';
 *
 * const state = createGame({ players: 2, deals: [{ hands: [['9-4'], ['8-6']], lead: 0 }] });
 * console.log(whyRefused(viewFor(state, 0), { type: 'draw', seat: 0 })?.code); // 'must-play'
 * ```
 */
export const whyRefused = /* @__PURE__ */ usesHooks(
  (
    hooks,
    stateOrView: GameState | PlayerView,
    action: Action | HostAction,
  ): ChickenFootError | null => {
    try {
      const table = read(hooks, stateOrView);
      const hands = isView(table) ? visibleInView(table) : visibleInState(hooks, table);
      const refusal = refusalOf(table, hands, readAction(action, table));
      return refusal && errorOf(refusal);
    } catch (error) {
      if (error instanceof ChickenFootError) return error;
      throw error;
    }
  },
);

/** The seat that holds a tile, and its hand. If that is unknown, the viewer or the seat on turn. */
function holderOf(tile: Tile, table: GameState | PlayerView) {
  if (isView(table)) return { seat: table.seat ?? table.round.turn, hand: table.hand };
  const { hands, turn } = table.round;
  const holder = hands.findIndex((hand) => hand.includes(tile));
  const seat = holder < 0 ? turn : holder;
  return { seat, hand: hands[seat]! };
}

/**
 * The ends that a tile could go on now. For a tile in the hand on turn, these are exactly its legal
 * plays; for any other, they are where it would fit as the board stands.
 *
 * @function
 * @throws `wrong-variant` for any other tile in a variant with `allows`. Its engine's own
 * `fittingEnds` answers for those.
 */
export const fittingEnds = /* @__PURE__ */ usesHooks(
  (hooks, stateOrView: GameState | PlayerView, tile: Tile): EndId[] => {
    const table = read(hooks, stateOrView);
    const { rules, round } = table;
    const { board } = round;
    const asked = readTile(tile, 'tile', rules.set);
    if (table.phase !== 'playing' || board.tiles.some((placed) => placed.tile === asked)) return [];
    const { seat, hand } = holderOf(asked, table);
    const endsIn = (actions: readonly Action[]) =>
      actions.flatMap((action) => (isPlay(action) && action.tile === asked ? [action.end] : []));
    if (seat === round.turn && hand.includes(asked)) return endsIn(actionsOf(hooks, table));
    // No list of legal actions covers this tile, so only the variant itself can say.
    if (table.restricted) checkVariant(hooks, table.variant, 'view');
    const isHeld = hand.includes(asked);
    const context = {
      hand: isHeld ? hand : [...hand, asked],
      board,
      // With no hand to go by, do not treat the tile as a seat's last.
      rules: hand.length > 0 ? rules : { ...rules, goOutOnDouble: 'allowed' as const },
      drawn: null,
    };
    return endsIn(fittingPlays(table.restricted ? hooks : null, seat, context));
  },
);

export function distinctAmong(actions: readonly Action[], board: Board): Action[] {
  const seen = new Set<string>();
  return actions.filter((action) => {
    if (action.type !== 'play') return true;
    const choice = `${action.tile} ${findEnd(board, action.end)?.value}`;
    return !seen.has(choice) && seen.add(choice);
  });
}

/**
 * The legal actions that are really different: where a tile fits several ends that show the same
 * number, only the first is kept. With one action in the list, the move is forced.
 *
 * @function
 */
export const distinctActions = /* @__PURE__ */ usesHooks(
  (hooks, stateOrView: GameState | PlayerView): Action[] => {
    const table = read(hooks, stateOrView);
    return distinctAmong(actionsOf(hooks, table), table.round.board);
  },
);
