import type { PlayAction } from '../game/actions.js';
import { findEnd } from '../game/board.js';
import { tileCost } from '../game/scoring.js';
import { carries, halvesOf, type Tile, tileOf } from '../tiles/tile.js';
import type { Tracker } from '../view/tracker.js';
import type { PlayerView } from '../view/view.js';

/** What a careful player would notice about one play. All of it is certain, and none a guess. */
export interface Prospect {
  /** The points that leave the hand. */
  readonly sheds: number;
  /** The number that the tile covers, and the one that it leaves showing. */
  readonly inner: number;
  readonly outer: number;
  readonly isDouble: boolean;
  /** The hand afterwards. */
  readonly kept: readonly Tile[];
  /** How many of those carry `outer`. */
  readonly followUps: number;
  /** Whether it is a double that too few tiles are left to finish. */
  readonly isDeadFoot: boolean;
  /** The other seats that provably lack `outer`. */
  readonly lacking: readonly number[];
  /** Whether the hand holds the double of `outer`, which that end would let in. */
  readonly opensForOwnDouble: boolean;
}

export function prospectOf(view: PlayerView, known: Tracker, play: PlayAction): Prospect {
  const inner = findEnd(view.round.board, play.end)!.value;
  const [high, low] = halvesOf(play.tile);
  const outer = high + low - inner;
  const kept = [...view.hand].filter((tile) => tile !== play.tile);
  const followUps = kept.filter((tile) => carries(tile, outer)).length;
  return {
    sheds: tileCost(play.tile, view.rules),
    inner,
    outer,
    isDouble: high === low,
    kept,
    followUps,
    isDeadFoot: high === low && followUps + known.unseen[outer]! < view.rules.toes,
    lacking: [...known.lacks.keys()].filter(
      (seat) => seat !== view.seat && known.lacks[seat]!.includes(outer),
    ),
    opensForOwnDouble: kept.includes(tileOf(outer, outer)),
  };
}
