// What each action does to the public table. The reducer and `observe` both use this, so they cannot
// disagree. The reducer then updates every hand and the boneyard, and `observe` one seat's hand.

import { invalid } from '../base/input.js';
import { deepFreeze } from '../base/values.js';
import type { Rules } from '../rules/rules.js';
import type { Tile } from '../tiles/tile.js';
import type { GameEvent, PlayAction } from './actions.js';
import { findEnd, type Placement, startBoard } from './board.js';
import { isGameOver } from './scoring/count-points.js';
import type { PublicRound, PublicState, RoundScore } from './state.js';
import {
  boardAfter,
  newTurn,
  seatAfterCenter,
  seatThatFollows,
  turnAfterPlay,
  type TurnState,
} from './turn.js';
import type { Hooks } from './variant.js';

/** The public outcome of a move. */
export interface Effect {
  readonly next: TurnState;
  readonly board: PublicRound['board'];
  readonly events: readonly GameEvent[];
}

/** @param handSizes - As the play leaves them. */
export function effectOfPlay(
  hooks: Hooks,
  { round, rules, step: stepBefore }: PublicState,
  play: PlayAction,
  handSizes: readonly number[],
): Effect {
  const { seat, tile, end } = play;
  const step = stepBefore + 1;
  const board = boardAfter(round.board, play, seat, rules);
  const events: GameEvent[] = [{ type: 'played', step, seat, tile, end }];
  const { inner, outer } = board.tiles[board.tiles.length - 1]!;
  if (inner === outer) events.push({ type: 'foot-opened', step, seat, tile });
  const foot = inner === outer ? tile : round.board.foot;
  if (foot && !board.foot) {
    const isCenter = foot === board.tiles[0]!.tile;
    const closed = { type: 'foot-closed', step, seat, tile: foot, isCenter } as const;
    const isUnfinished = board.ends.some((open) => open.tile === foot);
    events.push(isUnfinished ? { ...closed, released: true } : closed);
  }
  if (handSizes[seat] === 0) events.push({ type: 'went-out', step, seat });
  return { next: turnAfterPlay(hooks, play, { handSizes, board, rules }), board, events };
}

export function effectOfDraw({ round, step }: PublicState, tile: Tile | null): Effect {
  return {
    next: { turn: round.turn, hasDrawn: true, hasPlayed: false },
    board: round.board,
    events: [{ type: 'drew', step: step + 1, seat: round.turn, tile }],
  };
}

export function effectOfPass(
  hooks: Hooks,
  { round, step, rules }: PublicState,
  handSizes: readonly number[],
): Effect {
  return {
    next: newTurn(seatThatFollows(hooks, round.turn, { handSizes, board: round.board, rules })),
    board: round.board,
    events: [{ type: 'passed', step: step + 1, seat: round.turn }],
  };
}

/** The penalty is not the turn's draw, so the turn stays as it was. */
export function effectOfMissedCall(
  { round, step }: PublicState,
  seat: number,
  count: number,
  tiles: readonly Tile[] | null,
): Effect {
  const { turn, hasDrawn, hasPlayed, board } = round;
  return {
    next: { turn, hasDrawn, hasPlayed },
    board,
    events: [{ type: 'missed-call', step: step + 1, seat, count, tiles }],
  };
}

/** What everyone sees of a deal. */
export interface PublicDeal {
  readonly center: number;
  readonly lead: number;
  /** The seat that held the center, or `null` if it was set aside. */
  readonly laidBy: number | null;
  readonly handSizes: readonly number[];
  /** The tiles of a position. */
  readonly board?: readonly Placement[] | undefined;
}

/** The board as a round begins. */
export function boardAsDealt(
  { center, laidBy, board = [] }: Pick<PublicDeal, 'center' | 'laidBy' | 'board'>,
  rules: Rules,
): PublicRound['board'] {
  const lay = (before: PublicRound['board'], placement: Placement) => {
    if (findEnd(before, placement.end)) return boardAfter(before, placement, null, rules);
    throw invalid('invalid-state', "A position's end", placement.end, 'one that is open');
  };
  return board.reduce(lay, startBoard(center, laidBy, rules));
}

/** A round before its first move. `step` is the game's step once it is dealt. */
export function roundAsDealt(
  deal: PublicDeal,
  index: number,
  step: number,
  rules: Rules,
): PublicRound {
  const { center, lead, laidBy, handSizes, board } = deal;
  const first = laidBy === null ? lead : seatAfterCenter(laidBy, handSizes.length, rules);
  const dealt = { type: 'dealt', step, round: index, center, laidBy, first, handSizes } as const;
  return {
    index,
    center,
    lead,
    ...newTurn(first),
    board: boardAsDealt(deal, rules),
    events: [board ? { ...dealt, board } : dealt],
  };
}

function withEvents<R extends PublicRound>(round: R, events: readonly GameEvent[]): R {
  // Frozen here, so that `deepFreeze` need not look at each earlier event.
  return { ...round, events: Object.freeze([...round.events, ...events.map(deepFreeze)]) };
}

export function withNextRound<T extends PublicState>(table: T, round: T['round']): T {
  const history = [...table.history, table.round.events];
  return deepFreeze({ ...table, step: table.step + 1, phase: 'playing', history, round });
}

/** Scoring is part of the action that ended the round, and takes no step of its own. */
export function withRoundScored<T extends PublicState>(table: T, score: RoundScore): T {
  const { step, round, rules, names, startingTotals } = table;
  const { scores, winners, wentOut } = score;
  const results = [...table.results, { center: round.center, lead: round.lead, ...score }];
  const events: GameEvent[] = wentOut === null ? [{ type: 'blocked', step }] : [];
  events.push({ type: 'scored', step, round: round.index, scores, winners });
  const phase = isGameOver({ rules, names, startingTotals, results }) ? 'game-over' : 'round-over';
  return deepFreeze({ ...table, phase, results, round: withEvents(round, events) });
}

export function withGameEnded<T extends PublicState>(table: T): T {
  const step = table.step + 1;
  const round = withEvents(table.round, [{ type: 'game-ended', step }]);
  return deepFreeze({ ...table, step, phase: 'game-over', round });
}
