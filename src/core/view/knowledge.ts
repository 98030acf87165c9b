// What a seat can know of the hidden tiles.

import { invalid } from '../base/input.js';
import { last, sum } from '../base/values.js';
import type { GameEvent } from '../game/actions.js';
import { type Board, findEnd, playableEnds } from '../game/board.js';
import { boardAsDealt } from '../game/effects.js';
import type { PublicState } from '../game/state.js';
import { boardAfter, progressAfter, proofOf } from '../game/turn.js';
import { halvesOf, isDouble, setSize, type Tile, tilesExcept } from '../tiles/tile.js';
import { type PlayerView, readView } from './view.js';

// ---- The moves of a round ----
// Replays a round's public log, to find the board before each move and what the move proves.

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

// ---- Each hand ----
// What a round's draws and passes prove about the tiles that are hidden now.
//
// A move proves something only of the tiles that were in the hand at that moment, and nothing of
// those drawn later. So we track when each hidden tile entered its hand, and apply to it every proof
// made since then.

/** The tiles that are neither on the board nor in the viewer's hand, in the order of the set. */
export function unseenTiles({ rules, round, hand }: PlayerView): Tile[] {
  return tilesExcept(rules.set, [...hand, ...round.board.tiles.map(({ tile }) => tile)]);
}

/** What is known of one seat. */
export interface SeatKnowledge {
  /** How many tiles it was dealt. */
  readonly dealt: number;
  /** Its own moves in order, with only the proofs that stand. */
  readonly moves: readonly Move[];
  /** What is true of every tile that it holds now, or `null` if it holds none. */
  readonly lack: Lack | null;
}

export function knowledgeOf(events: readonly GameEvent[], table: PublicState): SeatKnowledge[] {
  const { handSizes, moves } = movesOf(events, table);
  return handSizes.map((dealt, seat) =>
    followHand(
      dealt,
      moves.filter((move) => move.event.seat === seat),
    ),
  );
}

function followHand(dealt: number, moves: readonly Move[]): SeatKnowledge {
  // For each tile in the hand, oldest first: the index of the first move made while it was there.
  const heldSince = new Array<number>(dealt).fill(0);
  for (const [index, { event, taken }] of moves.entries()) {
    for (let count = 0; count < taken; count++) heldSince.push(index + 1);
    if (event.type !== 'played') continue;
    const deniesTile = ({ proof }: Move, at: number) =>
      at < index && proof !== NO_LACK && !couldBe(proof, event.tile);
    const lastDenial = moves.map(deniesTile).lastIndexOf(true);
    // The played tile was drawn after that move. Assume that it is the oldest such tile: that claims
    // the least about the tiles that remain, so it cannot be wrong.
    const place = heldSince.findIndex((since) => since > lastDenial);
    if (place < 0) {
      // At a real table, someone overlooked a play. The moves that denied this tile prove nothing.
      const withoutProof = (move: Move, at: number) =>
        deniesTile(move, at) ? { ...move, proof: NO_LACK } : move;
      return followHand(dealt, moves.map(withoutProof));
    }
    heldSince.splice(place, 1);
  }
  const newest = last(heldSince);
  if (newest === undefined) return { dealt, moves, lack: null };
  const proofs = moves.slice(newest).map((move) => move.proof);
  const lack = {
    notMixed: proofs.flatMap((proof) => proof.notMixed),
    notDouble: proofs.flatMap((proof) => proof.notDouble),
  };
  return { dealt, moves, lack };
}

// ---- The tracker ----

/** What a seat that counts the tiles knows about the current round. */
export interface Tracker {
  /** `unseen[n]`: how many tiles with an n are neither on the board nor in this seat's hand. */
  readonly unseen: readonly number[];
  /** Those tiles, which are in other hands or in the boneyard. */
  readonly unseenTiles: readonly Tile[];
  /** `lacks[seat]`: the numbers that that seat provably does not hold, lowest first. */
  readonly lacks: readonly (readonly number[])[];
}

/** For each number of the set, how many of the tiles carry it. */
function countNumbers(tiles: readonly Tile[], set: number): number[] {
  const counts = new Array<number>(set + 1).fill(0);
  for (const tile of tiles) {
    const [high, low] = halvesOf(tile);
    counts[high]!++;
    if (low !== high) counts[low]!++;
  }
  return counts;
}

/** The tiles that each seat could be holding. */
function possibleTiles(view: PlayerView, hidden: readonly Tile[]): (readonly Tile[])[] {
  const { handSizes, boneyardSize, events } = view.round;
  const known = knowledgeOf(events, view);
  const bySeat = (usesProofs: boolean) =>
    known.map(({ lack }, seat) =>
      seat === view.seat
        ? view.hand
        : hidden.filter((tile) => lack && (!usesProofs || couldBe(lack, tile))),
    );
  const possible = bySeat(true);
  const inSomeHand = new Set(possible.flat());
  const inNoHand = hidden.filter((tile) => !inSomeHand.has(tile));
  const addsUp =
    inNoHand.length <= boneyardSize &&
    possible.every((tiles, seat) => tiles.length >= handSizes[seat]!);
  // If it does not, someone at a real table has overlooked a play, and it is not known who.
  return addsUp ? possible : bySeat(false);
}

/**
 * Counts the tiles for a seat, and says only what is provable. A draw or a pass that a seat had no
 * choice about proves that it lacked the playable numbers; a tile that it then draws and keeps may
 * bring any number back. A number with no unseen tile is lacked by every other seat.
 *
 * @example
 * ```ts
 * import { createGame, tracker, viewFor } from 'chickenfoot-dominoes';
 *
 * const { unseen, lacks } = tracker(viewFor(createGame({ players: 4 }), 0));
 * console.log(`${unseen[6]} sixes are unseen, and the next seat lacks`, lacks[1]);
 * ```
 */
export function tracker(view: PlayerView): Tracker {
  const own = readView(view);
  const hidden = unseenTiles(own);
  const { set } = own.rules;
  return {
    unseen: countNumbers(hidden, set),
    unseenTiles: hidden,
    lacks: possibleTiles(own, hidden).map((possible) =>
      countNumbers(possible, set).flatMap((count, number) => (count ? [] : [number])),
    ),
  };
}
