// A slow, simple reference implementation of docs/rules.md. It may import types from `game/`, and no
// rules: a law that asked the reducer's own code would agree with its faults.

import { last } from '../core/base/values.js';
import type { Action, HostAction, PlayAction } from '../core/game/actions.js';
import type { BoardEnd, EndId, PlacedTile } from '../core/game/board.js';
import type { GameState } from '../core/game/state.js';
import type { Hooks } from '../core/game/variant.js';
import type { Rules } from '../core/rules/rules.js';
import { carries, isDouble, type Tile } from '../core/tiles/tile.js';

// ---- The board ----

/** A board, worked out from nothing but the tiles that are down. */
export interface BoardModel {
  /** The open ends, oldest first. */
  readonly ends: Map<EndId, BoardEnd>;
  /** The double that freezes the board, and how many tiles it still needs. */
  foot: Tile | null;
  missing: number;
}

/** Lays the tiles again one by one. `inspect` sees each tile after the center, before it is down. */
export function rebuildBoard(
  { round, rules }: GameState,
  inspect?: (placed: PlacedTile, board: BoardModel) => void,
): BoardModel {
  const board: BoardModel = { ends: new Map(), foot: null, missing: 0 };
  const { tiles } = round.board;
  for (const [index, placed] of tiles.entries()) {
    const { tile, on, inner, outer } = placed;
    if (index > 0) {
      inspect?.(placed, board);
      if (board.ends.get(on!)?.tile === board.foot && --board.missing === 0) board.foot = null;
      board.ends.delete(on!);
    }
    let sides = 1;
    if (isDouble(tile)) {
      sides = index === 0 ? rules.spokes : rules.toes;
      board.foot = tile;
      board.missing = sides;
    }
    for (let side = 0; side < sides; side++) {
      const id = `${tile}:${side}` as const;
      board.ends.set(id, { id, value: outer, tile });
    }
    if (board.foot && rules.deadFoot === 'releases') {
      // This tile is the foot's double or one of its toes, so its inner half has the foot's number.
      const down = tiles.slice(0, index + 1).filter((one) => carries(one.tile, inner));
      if (down.length === rules.set + 1) board.foot = null;
    }
  }
  return board;
}

export function isPlayable(end: BoardEnd, { foot }: BoardModel): boolean {
  return foot === null || end.tile === foot;
}

// ---- The game ----
// The course of a game: its rounds, who wins, and how it can stop.

/** The numbers from 0 to `count - 1`. */
export function upTo(count: number): number[] {
  return [...Array<undefined>(count).keys()];
}

/** One center for each round that the rules provide for. */
export function plannedCenters({ set, rounds }: Rules): number[] {
  if (typeof rounds === 'object') return [...rounds];
  const all = upTo(set + 1).reverse();
  return rounds === 'all' ? all : all.slice(0, rounds);
}

export function lowestSeats(scores: readonly number[]): number[] {
  return upTo(scores.length).filter((seat) => scores.every((other) => scores[seat]! <= other));
}

/** Whether the host has ended the game. */
export function wasStopped({ round }: GameState): boolean {
  return round.events.some(({ type }) => type === 'game-ended');
}

/** Whether the round was played to its end, so that it has a result and its hands are face up. */
export function isRoundFinished(state: GameState): boolean {
  if (!wasStopped(state)) return state.phase !== 'playing';
  return state.round.events.some(({ type }) => type === 'scored');
}

/** The seat that has laid its last tile, or `null`. */
export function seatThatIsOut({ round }: GameState): number | null {
  const seat = round.hands.findIndex((hand) => hand.length === 0);
  return seat < 0 ? null : seat;
}

/** Each seat's total after so many rounds. */
export function totalsAfter(
  { names, startingTotals, results }: GameState,
  rounds: number,
): number[] {
  const played = results.slice(0, rounds);
  return names.map((_, seat) =>
    played.reduce((total, { scores }) => total + scores[seat]!, startingTotals?.[seat] ?? 0),
  );
}

/** The round as the scoring hooks are told of it. */
export function roundOf(state: GameState) {
  const { index, center } = state.round;
  return { round: index, center, totals: totalsAfter(state, index) };
}

// ---- The turn ----
// What a seat may do, and who goes next. Where a variant has a hook, the model asks the hook itself.

/** How many tiles can still be drawn. */
function drawable({ round, rules }: GameState): number {
  return Math.max(0, round.boneyard.length - rules.reserve);
}

/** The plays that fit for a seat, on turn or not. */
function playsThatFit(hooks: Hooks, state: GameState, seat: number, drawn: Tile | null) {
  const { rules, round } = state;
  const hand = round.hands[seat]!;
  const board = rebuildBoard(state);
  const ends = [...board.ends.values()].filter((end) => isPlayable(end, board));
  const plays: PlayAction[] = [];
  for (const tile of hand) {
    if (rules.goOutOnDouble === 'forbidden' && hand.length === 1 && isDouble(tile)) continue;
    for (const end of ends) {
      if (carries(tile, end.value)) plays.push({ type: 'play', seat, tile, end: end.id });
    }
  }
  const context = { hand, board: round.board, rules, drawn };
  return plays.filter((play) => hooks?.allows?.(play, context) ?? true);
}

/** The legal actions, with plays first. */
export function actionsDue(hooks: Hooks, state: GameState): Action[] {
  const { phase, rules, round } = state;
  if (phase === 'game-over') return [];
  if (phase === 'round-over') return [{ type: 'next-round' }];
  const { turn: seat, hasDrawn, hasPlayed } = round;
  const plays = playsThatFit(hooks, state, seat, hasDrawn ? last(round.hands[seat]!)! : null);
  const draw: Action = { type: 'draw', seat };
  const pass: Action = { type: 'pass', seat };
  const canPlay = plays.length > 0;
  const canDraw = drawable(state) > 0;

  if (hasPlayed) return canPlay ? plays : [pass];
  if (!hasDrawn) {
    if (!canPlay) return [canDraw ? draw : pass];
    return canDraw && rules.draw === 'by-choice' ? [...plays, draw] : plays;
  }
  if (!canPlay) return [canDraw && rules.draw === 'until-playable' ? draw : pass];
  if (rules.drawnTile === 'waits') return [pass];
  return rules.drawnTile === 'may-keep' ? [...plays, pass] : plays;
}

export function isBlocked(hooks: Hooks, state: GameState): boolean {
  if (drawable(state) > 0) return false;
  const { turn, hasDrawn, hasPlayed, hands } = state.round;
  const isStuck = (seat: number) => playsThatFit(hooks, state, seat, null).length === 0;
  if (state.rules.block === 'one-stuck' && !hasDrawn && !hasPlayed && isStuck(turn)) return true;
  if (hooks?.turnOrder && last(state.round.events)?.type !== 'drew') {
    // The order has come back to a seat that has passed, and no seat of that lap can play.
    const passers = passersSinceLastPlay(state);
    const lapStart = passers.lastIndexOf(turn);
    if (lapStart >= 0 && passers.slice(lapStart).every(isStuck)) return true;
  }
  return upTo(hands.length).every(isStuck);
}

function passersSinceLastPlay({ round: { events } }: GameState): number[] {
  const since = events.slice(events.map(({ type }) => type).lastIndexOf('played') + 1);
  return since.flatMap((event) => (event.type === 'passed' ? [event.seat] : []));
}

/** The seat that follows another, in the state that its play or its pass has led to. */
export function seatFollowing(hooks: Hooks, seat: number, { round, rules }: GameState): number {
  const handSizes = round.hands.map((hand) => hand.length);
  const turnOrder = handSizes[seat] === 0 ? undefined : hooks?.turnOrder;
  const answer = turnOrder?.(seat, { handSizes, board: round.board, rules });
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return (answer ?? (seat + 1) % handSizes.length) + 0;
}

/** Who is to act in the state that a play has led to, and whether that is still the same turn. */
export function turnAfter(hooks: Hooks, play: PlayAction, state: GameState) {
  const { round, rules } = state;
  const { seat, tile, end } = play;
  const goesOn = rules.playAgain === 'always';
  const goesAgain = goesOn || (rules.playAgain === 'after-double' && isDouble(tile));
  const next = goesAgain ? seat : seatFollowing(hooks, seat, state);
  const handSizes = round.hands.map((hand) => hand.length);
  const context = { next, handSizes, board: round.board, rules };
  const nextSeat = handSizes[seat] === 0 ? undefined : hooks?.nextSeat;
  const turn = nextSeat?.({ type: 'play', seat, tile, end }, context) ?? next;
  return { turn, hasPlayed: goesOn && turn === next };
}

/** What a `'missed-call'` would do now, or `null` if the host may not make one. */
export function missedCallDue(state: GameState): { seat: number; tiles: Tile[] } | null {
  const { phase, step, round, rules } = state;
  const latest = round.events.find((event) => event.step === step);
  if (phase !== 'playing' || !rules.missedCall || latest?.type !== 'played') return null;
  if (round.hands[latest.seat]!.length !== 1) return null;
  const count = Math.min(rules.missedCall, drawable(state));
  return { seat: latest.seat, tiles: round.boneyard.slice(0, count) };
}

/** An action in words. Two actions are the same if their words are. */
export function wordsFor(action: Action | HostAction): string {
  if (action.type === 'next-round') return 'the next round';
  if (!('seat' in action)) return `the host's ${action.type}`;
  const what = action.type === 'play' ? `${action.tile} on ${action.end}` : action.type;
  return `seat ${action.seat}'s ${what}`;
}
