// Questions about what can be played, answered alike from a state and from a view.

import { ChickenFootError } from '../errors.js';
import { type Action, type PlayAction, readAction } from '../game/actions.js';
import { type EndId, findEnd } from '../game/board.js';
import { readState } from '../game/intake.js';
import { legalActionsIn, playsFor } from '../game/legal.js';
import { refusalOf, type Turn, turnOf } from '../game/refusal.js';
import type { GameState } from '../game/state.js';
import { openEnds } from '../game/table.js';
import type { Hooks } from '../game/variant.js';
import { readTile } from '../tiles/parse.js';
import { carries, type Tile } from '../tiles/tile.js';
import { isView, type PlayerView, readView } from './view.js';

function read(hooks: Hooks, input: GameState | PlayerView): GameState | PlayerView {
  return isView(input) ? readView(input) : readState(hooks, input);
}

function isPlay(action: Action): action is PlayAction {
  return action.type === 'play';
}

/** A view's own list stands in for the hooks, so a client needs no engine for a variant. */
function turnInView({ hand, legalActions }: PlayerView): Turn | null {
  if (legalActions.length === 0) return null;
  return {
    hand,
    legalActions: () => legalActions,
    allows: ({ tile, end }) =>
      legalActions.some((legal) => isPlay(legal) && legal.tile === tile && legal.end === end),
  };
}

export function whyRefusedIn(
  hooks: Hooks,
  stateOrView: GameState | PlayerView,
  action: Action,
): ChickenFootError | null {
  try {
    const table = read(hooks, stateOrView);
    const turn = isView(table) ? turnInView(table) : turnOf(hooks, table);
    return refusalOf(table, turn, readAction(action, table));
  } catch (error) {
    if (error instanceof ChickenFootError) return error;
    throw error;
  }
}

/**
 * The error that `reduce` would throw for an action, or `null` if it would accept it. A view
 * answers for its own seat, in any variant.
 *
 * @example
 * ```ts
 * import { createGame, viewFor, whyRefused } from 'chickenfoot-dominoes';
 *
 * const state = createGame({ players: 2, deals: [{ hands: [['9-4'], ['8-6']], lead: 0 }] });
 * console.log(whyRefused(viewFor(state, 0), { type: 'draw', seat: 0 })?.code); // 'must-play'
 * ```
 */
export function whyRefused(
  stateOrView: GameState | PlayerView,
  action: Action,
): ChickenFootError | null {
  return whyRefusedIn(null, stateOrView, action);
}

export function fittingEndsIn(
  hooks: Hooks,
  stateOrView: GameState | PlayerView,
  given: Tile,
): EndId[] {
  const table = read(hooks, stateOrView);
  const { board } = table.round;
  const tile = readTile(given, 'tile', table.rules.set);
  if (table.phase !== 'playing' || board.tiles.some((placed) => placed.tile === tile)) return [];
  const hands = isView(table) ? [table.hand] : table.round.hands;
  const holder = hands.findIndex((hand) => hand.includes(tile));
  if (holder < 0) {
    const ends = openEnds(table).filter((end) => end.playable && carries(tile, end.value));
    return ends.map((end) => end.id);
  }
  const seat = isView(table) ? table.seat! : holder;
  const ownHooks = hooks?.name === table.variant ? hooks : null;
  const plays =
    isView(table) && table.legalActions.length > 0
      ? table.legalActions.filter(isPlay)
      : playsFor(ownHooks, seat, hands[holder]!, board, table.rules);
  return plays.filter((play) => play.tile === tile).map((play) => play.end);
}

/**
 * The ends that a tile could go on now. For a tile in the hand on turn, these are exactly its legal
 * plays; for any other, they are where it would fit as the board stands. To have a variant's
 * `allows` count off turn too, call the engine's own `fittingEnds`.
 */
export function fittingEnds(stateOrView: GameState | PlayerView, tile: Tile): EndId[] {
  return fittingEndsIn(null, stateOrView, tile);
}

export function distinctActionsIn(hooks: Hooks, stateOrView: GameState | PlayerView): Action[] {
  const table = read(hooks, stateOrView);
  const actions = isView(table) ? table.legalActions : legalActionsIn(hooks, table);
  const seen = new Set<string>();
  return actions.filter((action) => {
    if (!isPlay(action)) return true;
    const choice = `${action.tile} ${findEnd(table.round.board, action.end)?.value}`;
    return !seen.has(choice) && seen.add(choice);
  });
}

/**
 * The legal actions that are really different: where a tile fits several ends that show the same
 * number, only the first is kept. With one action in the list, the move is forced.
 */
export function distinctActions(stateOrView: GameState | PlayerView): Action[] {
  return distinctActionsIn(null, stateOrView);
}
