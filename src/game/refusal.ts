// Why an action is refused. The reducer asks with a state and a UI may ask with a view, so this
// looks only at the public table and at what the acting seat knows.

import { ChickenFootError, type ErrorCode } from '../errors.js';
import { counted, listed } from '../text.js';
import { carries, type Tile } from '../tiles/tile.js';
import type { Action, PlayAction } from './actions.js';
import { findEnd, isFrozen } from './board.js';
import { actionsOnTurn, holdsOnlyForbiddenDouble, isAllowed } from './legal.js';
import type { GameState, Table } from './state.js';
import type { Hooks } from './variant.js';

/** What the seat on turn knows. */
export interface Turn {
  readonly hand: readonly Tile[];
  legalActions(): readonly Action[];
  allows(play: PlayAction): boolean;
}

export function turnOf(hooks: Hooks, state: GameState): Turn {
  const { round, rules } = state;
  const hand = round.hands[round.turn]!;
  return {
    hand,
    legalActions: () => actionsOnTurn(hooks, state),
    allows: (play) => isAllowed(hooks, play, { hand, board: round.board, rules }),
  };
}

function refuse(code: ErrorCode, key: string, message: string): ChickenFootError {
  return new ChickenFootError(code, message, { field: `action.${key}` });
}

/** `turn` is `null` for someone who cannot see the hand of the seat on turn. */
export function refusalOf(
  table: Table,
  turn: Turn | null,
  action: Action,
): ChickenFootError | null {
  const { phase, step, round } = table;
  if (action.step !== undefined && action.step !== step) {
    const message = `The action is for step ${action.step}, and the game is at step ${step}.`;
    return refuse('stale-action', 'step', `${message} Choose again.`);
  }
  if (phase !== (action.type === 'next-round' ? 'round-over' : 'playing')) {
    const message = {
      playing: 'The round is not over. Play it out first.',
      'round-over': "The round is over. Go on with { type: 'next-round' }.",
      'game-over': 'The game is over. Start a new one.',
    }[phase];
    return refuse('wrong-phase', 'type', `'${action.type}' is not possible now. ${message}`);
  }
  if (action.type === 'next-round') return null;
  const seat = `Seat ${action.seat}`;
  if (action.seat !== round.turn) {
    return refuse('out-of-turn', 'seat', `${seat} has to wait: it is seat ${round.turn}'s turn.`);
  }
  if (!turn)
    return refuse('not-your-seat', 'seat', `${seat} is not this view's. Use its own view.`);
  if (action.type === 'play') return refusalOfPlay(table, turn, action);
  const due = turn.legalActions()[0]!;
  if (due.type === action.type) return null;
  const message =
    due.type === 'play'
      ? `${due.tile} fits, and a seat that can play must play.`
      : due.type === 'draw'
        ? 'it has to draw first.'
        : 'it has no draw left, and has to pass.';
  const code = `must-${due.type}` as ErrorCode;
  return refuse(code, 'type', `${seat} cannot ${action.type}: ${message}`);
}

function refusalOfPlay(table: Table, turn: Turn, play: PlayAction): ChickenFootError | null {
  const { board } = table.round;
  const { seat, tile } = play;
  // No message names another tile of the hand unasked, or says where the tile is.
  if (!turn.hand.includes(tile)) {
    return refuse(
      'tile-not-held',
      'tile',
      `Seat ${seat} does not hold ${tile}. Play from its hand.`,
    );
  }
  const end = findEnd(board, play.end);
  if (!end || isFrozen(end, board)) {
    const ids = board.ends.filter((open) => !isFrozen(open, board)).map(({ id }) => id);
    const why = end
      ? `is frozen: ${board.foot} needs ${counted(ids.length, 'more tile')}`
      : 'is not an open end';
    const message = `${play.end} ${why}. Play on ${listed(ids, 'or')}.`;
    return refuse(end ? 'frozen-end' : 'end-not-open', 'end', message);
  }
  if (!carries(tile, end.value)) {
    const message = `${tile} does not match ${end.id}. Play a tile with the number ${end.value}.`;
    return refuse('tile-does-not-match', 'tile', message);
  }
  if (holdsOnlyForbiddenDouble(turn.hand, table.rules)) {
    const message = `Going out on a double is forbidden, so ${tile} has to wait. Draw or pass.`;
    return refuse('last-double', 'tile', message);
  }
  if (turn.allows(play)) return null;
  const message = `This variant does not allow ${tile} on ${end.id}. Take one of the legal actions.`;
  return refuse('not-allowed', 'tile', message);
}
