// Replays a round's public log, to find the board before each move and what the move proves.

import { type Board, findEnd, playableEnds } from '../game/board.js';
import { boardAsDealt } from '../game/effects.js';
import type { GameEvent } from '../game/events.js';
import type { PublicState } from '../game/state.js';
import { boardAfter, progressAfter, proofOf } from '../game/turn.js';
import { invalid } from '../base/input.js';
import { sum } from '../base/lists.js';
import { halvesOf, isDouble, setSize, type Tile } from '../tiles/tile.js';

/** What a hand provably did not hold. */
export interface Lack {
  /** No tile with two different halves that carries one of these numbers. */
  readonly notMixed: readonly number[];
  /** The double of none of these numbers. */
  readonly notDouble: readonly number[];
}

export const NO_LACK: Lack = { notMixed: [], notDouble: [] };

/** Whether a tile carries any of these numbers. */
export function fits(tile: Tile, numbers: readonly number[]): boolean {
  const halves = halvesOf(tile);
  return numbers.includes(halves[0]) || numbers.includes(halves[1]);
}

/** Whether a hand with this lack could have held the tile. */
export function couldBe(lack: Lack, tile: Tile): boolean {
  return !fits(tile, isDouble(tile) ? lack.notDouble : lack.notMixed);
}

type MoveEvent = Extract<GameEvent, { type: 'played' | 'drew' | 'passed' | 'missed-call' }>;

/** A play, a draw, a pass or a missed call. */
export interface Move {
  readonly event: MoveEvent;
  /** The board and the boneyard just before it. */
  readonly board: Board;
  readonly boneyardSize: number;
  /** What the move proves of every tile that the seat held before it. */
  readonly proof: Lack;
  /** Whether it is a pass that the seat could only make with a tile that fitted. */
  readonly hadFit: boolean;
  /** How many tiles it brought into the hand. */
  readonly taken: number;
}

function isMove(event: GameEvent): event is MoveEvent {
  return ['played', 'drew', 'passed', 'missed-call'].includes(event.type);
}

/**
 * The size of each hand as dealt, and the moves in order. Each proof takes the seat to have kept the
 * rules; `knowledgeOf` drops those that later plays show to be false.
 */
export function movesOf(events: readonly GameEvent[], table: PublicState) {
  const { rules, names } = table;
  const damaged = (event: unknown) =>
    invalid('invalid-state', "A view's event", event, 'a view from viewFor, whose log replays');
  const [dealt] = events;
  if (dealt?.type !== 'dealt' || dealt.handSizes.length !== names.length) throw damaged(dealt);
  const sizes = [...dealt.handSizes];
  if (sum(sizes) > setSize(rules.set)) throw damaged(dealt);
  let board = boardAsDealt(dealt, rules);
  let latest: MoveEvent | undefined;
  const moves: Move[] = [];
  for (const event of [...events].filter(isMove)) {
    const { seat } = event;
    const boneyardSize = setSize(rules.set) - board.tiles.length - sum(sizes);
    const taken = event.type === 'missed-call' ? event.count : +(event.type === 'drew');
    const isImpossible =
      event.type === 'played' ? !findEnd(board, event.end) : taken > boneyardSize;
    if (!sizes[seat] || isImpossible) throw damaged(event);
    let proof = NO_LACK;
    let hadFit = false;
    if (event.type === 'drew' || event.type === 'passed') {
      const wanted = [...new Set(playableEnds(board).map((end) => end.value))];
      const move = taken ? 'draw' : 'pass';
      const proved = proofOf(
        move,
        progressAfter(latest, seat, rules),
        sizes[seat],
        boneyardSize,
        table,
      );
      proof = {
        notMixed: proved.noMixedTile ? wanted : [],
        notDouble: proved.noDouble ? wanted : [],
      };
      hadFit = proved.hadFit;
    }
    moves.push({ event, board, boneyardSize, proof, hadFit, taken });
    sizes[seat] += event.type === 'played' ? -1 : taken;
    if (event.type === 'played') board = boardAfter(board, event, seat, rules);
    if (event.type !== 'missed-call') latest = event;
  }
  return { handSizes: dealt.handSizes, moves };
}
