// What may be done now, and why anything else is refused.

import type { ErrorFacts } from '../base/error-facts.js';
import { ChickenFootError, type ErrorCode } from '../base/errors.js';
import { counted, listed } from '../base/text.js';
import type { Rules } from '../rules/rules.js';
import type { Tile } from '../tiles/tile.js';
import type { Action, HostAction, PlayAction } from './actions.js';
import { type Board, findEnd, type Placement, playableEnds } from './board.js';
import type { GameState, Phase, PublicState, Round } from './state.js';
import {
  actionsOnTurn,
  contextOnTurn,
  hasGoneOut,
  isAllowed,
  mayPlay,
  obstacleTo,
  seatToCall,
} from './turn.js';
import { readState } from './validate/read-state.js';
import { type Hooks, usesHooks } from './variant.js';

export function handSizesOf(round: Round): number[] {
  // Array methods are several times slower on frozen arrays than a plain loop is.
  const sizes = [];
  for (let seat = 0; seat < round.hands.length; seat++) sizes.push(round.hands[seat]!.length);
  return sizes;
}

/** The legal actions of a state that has been checked. */
export function actionsOfState(hooks: Hooks, state: GameState): Action[] {
  const { phase, round } = state;
  if (phase !== 'playing') return phase === 'round-over' ? [{ type: 'next-round' }] : [];
  return actionsOnTurn(hooks, state, round.hands[round.turn]!, round.boneyard.length);
}

/**
 * The actions that `reduce` would accept, plays first. It never lists a {@link HostAction}, and is
 * empty only when the game is over. A tile is listed once for each end that it fits;
 * `distinctActions` counts ends that show the same number once.
 *
 * @function
 * @example
 * ```ts
 * import { createGame, legalActions, reduce, totals } from 'chickenfoot-dominoes';
 *
 * let state = createGame({ players: 4, seed: 'picnic' });
 * while (state.phase !== 'game-over') state = reduce(state, legalActions(state)[0]);
 * console.log(totals(state));
 * ```
 */
export const legalActions = /* @__PURE__ */ usesHooks((hooks, state: GameState): Action[] => {
  return actionsOfState(hooks, readState(hooks, state));
});

// ---- Refusals ----
// The rules themselves are in turn.ts. The callers know
// different things (the reducer every hand, a view only one), so each passes in `VisibleHands`.

/** What the caller knows of the hands. */
export interface VisibleHands {
  handSizes(): readonly number[];
  /** What is known of the seat on turn, or `null` if the caller cannot judge its moves. */
  readonly mover: Mover | null;
}

export interface Mover {
  readonly handSize: number;
  holds(tile: Tile): boolean;
  allows(play: PlayAction): boolean;
  legalActions(): readonly Action[];
}

export function visibleInState(hooks: Hooks, state: GameState): VisibleHands {
  const hand = state.round.hands[state.round.turn]!;
  return {
    handSizes: () => handSizesOf(state.round),
    mover: {
      handSize: hand.length,
      holds: (tile) => hand.includes(tile),
      allows: (play) => !hooks || isAllowed(hooks, play, contextOnTurn(state, hand)),
      legalActions: () => actionsOfState(hooks, state),
    },
  };
}

/** Why an action is refused, and which of its keys is at fault. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly key: string;
  readonly message: string;
  readonly facts?: ErrorFacts;
}

/** @param field - The caller's own name for the action. One from a list says which it was. */
export function errorOf(
  { code, key, message, facts }: Refusal,
  field = 'action',
): ChickenFootError {
  const said = field.endsWith(']') ? `${field}: ${message}` : message;
  return new ChickenFootError(code, said, { field: `${field}.${key}`, facts });
}

/** A refusal whose code is the type of its facts. */
function refuse(
  key: string,
  message: string,
  facts: Extract<ErrorFacts, { type: ErrorCode }>,
): Refusal {
  return { code: facts.type, key, message, facts };
}

function isInPhase(type: string, phase: Phase): boolean {
  if (type === 'end-game') return phase !== 'game-over';
  return phase === (type === 'next-round' ? 'round-over' : 'playing');
}

/** Whether this is the moment for an action of this type. */
export function refusalOfMoment(
  { phase, step, round }: PublicState,
  action: { readonly type: string; readonly step?: number | undefined },
): Refusal | null {
  if (action.step !== undefined && action.step !== step) {
    const message = `The action is for step ${action.step}, and the game is at step ${step}.`;
    return refuse('step', `${message} Choose again.`, { type: 'stale-action', step });
  }
  const endsRound = action.type === 'shown' || action.type === 'end-game';
  // At a real table, a round waits between a seat going out and the hands being shown.
  if (hasGoneOut(round) && !endsRound) {
    const message = "A seat has gone out. The next news is { type: 'shown', hands }.";
    const facts = { type: 'hands-not-shown' } as const;
    return { code: 'wrong-phase', key: 'type', message, facts };
  }
  if (isInPhase(action.type, phase)) return null;
  const why = {
    playing: 'The round is not over. Play it out first.',
    'round-over': "The round is over. Go on with { type: 'next-round' }.",
    'game-over': 'The game is over. Start a new one.',
  }[phase];
  const message = `'${action.type}' is not possible now. ${why}`;
  return refuse('type', message, { type: 'wrong-phase', phase });
}

/** The same as an error, for a table that has no use for the rest of the rules. */
export function refusalOfTiming(...asked: Parameters<typeof refusalOfMoment>) {
  const refusal = refusalOfMoment(...asked);
  return refusal && errorOf(refusal);
}

export function refusalOf(
  table: PublicState,
  hands: VisibleHands,
  action: Action | HostAction,
): Refusal | null {
  const mistimed = refusalOfMoment(table, action);
  if (mistimed || action.type === 'next-round' || action.type === 'end-game') return mistimed;
  if (action.type === 'missed-call') return refusalOfMissedCall(table, hands);
  const { turn } = table.round;
  if (action.seat !== turn) {
    const message = `Seat ${action.seat} has to wait: it is seat ${turn}'s turn.`;
    return refuse('seat', message, { type: 'out-of-turn', seat: turn, name: table.names[turn]! });
  }
  if (!hands.mover) {
    const message = `Seat ${turn} is not this view's. Use its own view.`;
    return { code: 'not-your-seat', key: 'seat', message };
  }
  return action.type === 'play'
    ? refusalOfPlay(table, hands.mover, action)
    : refusalOfDrawOrPass(hands.mover.legalActions(), action.type, turn);
}

function refusalOfMissedCall(table: PublicState, hands: VisibleHands): Refusal | null {
  if (seatToCall(table, hands.handSizes()) !== null) return null;
  const why = table.rules.missedCall
    ? 'it has to come straight after a play that leaves one tile'
    : 'rules.missedCall is 0';
  return refuse('type', `No call was missed: ${why}.`, { type: 'no-missed-call' });
}

function refusalOfDrawOrPass(
  legal: readonly Action[],
  type: 'draw' | 'pass',
  seat: number,
): Refusal | null {
  if (legal.some((action) => action.type === type)) return null;
  const cannot = `Seat ${seat} cannot ${type}`;
  const due = legal[0]!;
  if (due.type === 'play') {
    const message = `${cannot}: ${due.tile} fits, and a seat that can play must play.`;
    return refuse('type', message, { type: 'must-play', tile: due.tile });
  }
  return due.type === 'draw'
    ? refuse('type', `${cannot}: it has to draw first.`, { type: 'must-draw' })
    : refuse('type', `${cannot}: it has no draw left, and has to pass.`, { type: 'must-pass' });
}

function refusalOfPlay(table: PublicState, mover: Mover, play: PlayAction): Refusal | null {
  const { round, rules } = table;
  const { seat, tile, end } = play;
  // These messages must not leak the hand's other tiles, or where this tile is.
  if (!mover.holds(tile)) {
    const message = `Seat ${seat} does not hold ${tile}. Play from its hand.`;
    return refuse('tile', message, { type: 'tile-not-held', tile });
  }
  const misplaced = refusalOfPlacement(play, mover.handSize, round.board, rules);
  if (misplaced) return misplaced;
  if (!mayPlay(round, rules)) {
    const message = `Seat ${seat} has drawn, so under drawnTile: 'waits' it lays nothing. Pass.`;
    const facts = { type: 'drawn-tile-waits' } as const;
    return { code: 'must-pass', key: 'type', message, facts };
  }
  if (mover.allows(play)) return null;
  const message = `This variant does not allow ${tile} on ${end}. Take one of the legal actions.`;
  return refuse('tile', message, { type: 'not-allowed', tile });
}

/** Whether the options let a tile, from a hand of this size, go on an end. */
export function refusalOfPlacement(
  { tile, end: id }: Placement,
  handSize: number,
  board: Board,
  rules: Rules,
): Refusal | null {
  const end = findEnd(board, id);
  const obstacle = end && obstacleTo(tile, end, handSize, board, rules);
  if (obstacle === null) return null;
  const playable = playableEnds(board).map((open) => open.id);
  const instead = `Play on ${listed(playable, 'or')}.`;
  switch (obstacle) {
    case undefined:
      return refuse('end', `${id} is not an open end. ${instead}`, { type: 'end-not-open' });
    case 'frozen-end': {
      const [foot, missing] = [board.foot!, playable.length];
      const message = `${id} is frozen: ${foot} needs ${counted(missing, 'more tile')}. ${instead}`;
      return refuse('end', message, { type: obstacle, foot, missing });
    }
    case 'tile-does-not-match': {
      const message = `${tile} does not match ${id}. Play a tile with the number ${end!.value}.`;
      return refuse('tile', message, { type: obstacle, tile, number: end!.value });
    }
    case 'last-double': {
      const message = `Going out on a double is forbidden, so ${tile} has to wait. Draw or pass.`;
      return refuse('tile', message, { type: obstacle, tile });
    }
  }
}
