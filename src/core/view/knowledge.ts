// What a round's draws and passes prove about the tiles that are hidden now.
//
// A move proves something only of the tiles that were in the hand at that moment, and nothing of
// those drawn later. So we track when each hidden tile entered its hand, and apply to it every proof
// made since then.

import type { GameEvent } from '../game/events.js';
import type { PublicState } from '../game/state.js';
import { last } from '../base/lists.js';
import { type Tile, tilesExcept } from '../tiles/tile.js';
import { couldBe, type Lack, type Move, movesOf, NO_LACK } from './moves.js';
import type { PlayerView } from './view.js';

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
