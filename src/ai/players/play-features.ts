import type { Tile } from '../../core/base/tile-type.js';
import type { PlayAction } from '../../core/game/actions.js';
import { findEnd } from '../../core/game/board.js';
import { tileCost } from '../../core/game/scoring/count-points.js';
import { canFinishFoot } from '../../core/game/turn.js';
import { carries, halvesOf, isDouble } from '../../core/tiles/tile.js';
import type { Tracker } from '../../core/view/tracker.js';
import type { PlayerView } from '../../core/view/view.js';

/** What a careful player would notice about one play. All of it is certain, and none a guess. */
export interface PlayFeatures {
  /** The points that leave the hand. */
  readonly sheds: number;
  /** The number that the tile covers, and the one that it leaves showing. */
  readonly inner: number;
  readonly outer: number;
  /** The hand afterwards. */
  readonly kept: readonly Tile[];
  /** How many of those carry `outer`. */
  readonly followUps: number;
  /** Whether it is a double that too few tiles are left to finish, and that so freezes the board for good. */
  readonly isDeadFoot: boolean;
  /** The other seats that provably lack `outer`. */
  readonly lacking: readonly number[];
}

/** What the seat would score for going out with this play. It is 0 for one that does not go out. */
export function penaltyOf({ rules, hand }: PlayerView, { tile }: PlayAction): number {
  const isPenalised = hand.length === 1 && isDouble(tile) && rules.goOutOnDouble === 'penalty';
  return isPenalised ? rules.goOutPenalty : 0;
}

export function featuresOf(view: PlayerView, known: Tracker, play: PlayAction): PlayFeatures {
  const { rules, round, hand } = view;
  const inner = findEnd(round.board, play.end)!.value;
  const [high, low] = halvesOf(play.tile);
  const outer = high + low - inner;
  const kept = [...hand].filter((tile) => tile !== play.tile);
  const followUps = kept.filter((tile) => carries(tile, outer)).length;
  const canFinish = canFinishFoot(rules.toes, followUps + known.unseen[outer]!);
  return {
    sheds: tileCost(play.tile, rules),
    inner,
    outer,
    kept,
    followUps,
    isDeadFoot: high === low && !canFinish && rules.deadFoot !== 'releases',
    lacking: [...known.lacks.keys()].filter(
      (seat) => seat !== view.seat && known.lacks[seat]!.includes(outer),
    ),
  };
}
