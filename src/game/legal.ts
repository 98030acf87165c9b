import type { Rules } from '../rules/rules.js';
import { halvesOf, isDouble, type Tile } from '../tiles/tile.js';
import type { Action, PlayAction } from './actions.js';
import { type Board, isFrozen } from './board.js';
import { readState } from './intake.js';
import type { GameState, Round } from './state.js';
import { askHook, type Hooks, type PlayContext } from './variant.js';

/** Under `'forbidden'`, a double that is a seat's only tile counts as not fitting. */
export function holdsOnlyForbiddenDouble(hand: readonly Tile[], rules: Rules): boolean {
  return hand.length === 1 && rules.goOutOnDouble === 'forbidden' && isDouble(hand[0]!);
}

export function isAllowed(hooks: Hooks, play: PlayAction, context: PlayContext): boolean {
  const allows = hooks?.allows;
  if (!allows) return true;
  const { seat, tile, end } = play;
  const ask = () => allows({ type: 'play', seat, tile, end }, context);
  return askHook(hooks, 'allows', ask, (answer) => typeof answer === 'boolean', 'true or false');
}

/** Every play open to a hand, in the order of the hand and then of the ends. */
export function playsFor(
  hooks: Hooks,
  seat: number,
  hand: readonly Tile[],
  board: Board,
  rules: Rules,
): PlayAction[] {
  const plays: PlayAction[] = [];
  if (holdsOnlyForbiddenDouble(hand, rules)) return plays;
  // Array methods are slow on frozen arrays, and quick on a copy.
  const ends = [...board.ends].filter((end) => !isFrozen(end, board));
  for (const tile of [...hand]) {
    const halves = halvesOf(tile);
    for (const { id, value } of ends) {
      if (value === halves[0] || value === halves[1]) {
        plays.push({ type: 'play', seat, tile, end: id });
      }
    }
  }
  if (!hooks?.allows) return plays;
  return plays.filter((play) => isAllowed(hooks, play, { hand, board, rules }));
}

/** A seat that can play must. One that cannot draws if it still may, and otherwise passes. */
export function actionsOnTurn(hooks: Hooks, { round, rules }: GameState): Action[] {
  const seat = round.turn;
  const plays = playsFor(hooks, seat, round.hands[seat]!, round.board, rules);
  if (plays.length) return plays;
  const mayDraw = round.boneyard.length > 0 && (rules.draw === 'until-playable' || !round.hasDrawn);
  return [{ type: mayDraw ? 'draw' : 'pass', seat }];
}

export function isBlocked(hooks: Hooks, round: Round, rules: Rules): boolean {
  return (
    round.boneyard.length === 0 &&
    !round.hands.some((hand, seat) => playsFor(hooks, seat, hand, round.board, rules).length)
  );
}

export function legalActionsIn(hooks: Hooks, input: GameState): Action[] {
  const state = readState(hooks, input);
  if (state.phase === 'playing') return actionsOnTurn(hooks, state);
  return state.phase === 'round-over' ? [{ type: 'next-round' }] : [];
}

/**
 * Exactly the actions that `reduce` would accept. It is empty only when the game is over. A tile
 * is listed once for each end that it fits; `distinctActions` counts equal ends once.
 *
 * @example
 * ```ts
 * import { createGame, legalActions, reduce, totals } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 4, seed: 'picnic' });
 * while (state.phase !== 'game-over') state = reduce(state, legalActions(state)[0]);
 * console.log(totals(state));
 * ```
 */
export function legalActions(state: GameState): Action[] {
  return legalActionsIn(null, state);
}
