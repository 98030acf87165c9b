// What each action does to the public table. The reducer and `observe` both use this, so they cannot
// disagree. The reducer then updates every hand and the boneyard, and `observe` one seat's hand.

import { type Draft, Immer } from 'immer';
import { deepFreeze } from '../base/frozen.js';
import { invalid } from '../base/input.js';
import type { Rules } from '../rules/rules.js';
import type { Tile } from '../tiles/tile.js';
import type { PlayAction } from './actions.js';
import { findEnd, type Placement, startBoard } from './board.js';
import type { GameEvent } from './events.js';
import type { RoundScore } from './scoring/score-types.js';
import { isGameOver } from './scoring/totals.js';
import type { PublicRound, Table } from './state.js';
import {
  boardAfter,
  newTurn,
  seatAfterCenter,
  seatThatFollows,
  turnAfterPlay,
  type TurnState,
} from './turn.js';
import type { Hooks } from './variant.js';

// A private instance, so that an app's global immer settings do not apply. We freeze the result
// ourselves, because immer does not when it is called inside the app's own `produce`.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

/** Edits the public part of a state or a view, and keeps the rest. */
function edited<T extends Table>(table: T, edit: (draft: Draft<Table>) => void): T {
  return deepFreeze(immer.produce(table as Table, edit) as T);
}

function log(draft: Draft<Table>, event: GameEvent): void {
  draft.round.events.push(event as Draft<GameEvent>);
}

/** The public outcome of a move. Moves are frequent, so they are applied without an immer draft. */
export interface Effect {
  readonly next: TurnState;
  readonly board: PublicRound['board'];
  readonly events: readonly GameEvent[];
}

/** @param handSizes - As the play leaves them. */
export function effectOfPlay(
  hooks: Hooks,
  { round, rules, step: stepBefore }: Table,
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

export function effectOfDraw({ round, step }: Table, tile: Tile | null): Effect {
  return {
    next: { turn: round.turn, hasDrawn: true, hasPlayed: false },
    board: round.board,
    events: [{ type: 'drew', step: step + 1, seat: round.turn, tile }],
  };
}

export function effectOfPass(
  hooks: Hooks,
  { round, step, rules }: Table,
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
  { round, step }: Table,
  seat: number,
  count: number,
  tiles: readonly Tile[] | null,
): Effect {
  const { turn, hasDrawn, hasPlayed = false, board } = round;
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

export function withNextRound<T extends Table>(table: T, round: T['round']): T {
  return edited(table, (draft) => {
    draft.step++;
    draft.phase = 'playing';
    draft.history.push(table.round.events as Draft<GameEvent[]>);
    draft.round = round as Draft<PublicRound>;
  });
}

/** Scoring is part of the action that ended the round, and takes no step of its own. */
export function withRoundScored<T extends Table>(table: T, score: RoundScore): T {
  const { step, round } = table;
  const { scores, winners, wentOut } = score;
  const results = [...table.results, { center: round.center, lead: round.lead, ...score }];
  return edited(table, (draft) => {
    if (wentOut === null) log(draft, { type: 'blocked', step });
    log(draft, { type: 'scored', step, round: round.index, scores, winners });
    draft.results = results as Draft<typeof results>;
    draft.phase = isGameOver({ ...table, results }) ? 'game-over' : 'round-over';
  });
}

export function withGameEnded<T extends Table>(table: T): T {
  return edited(table, (draft) => {
    draft.step++;
    draft.phase = 'game-over';
    log(draft, { type: 'game-ended', step: draft.step });
  });
}
