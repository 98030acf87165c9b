// What is more likely a slip than meant. Each is refused unless the caller says `anyway`, since it may
// be a family's own bonus or agreement.

import type { DoubtFacts } from '../core/base/error-facts.js';
import { ChickenFootError } from '../core/base/errors.js';
import { readChoice } from '../core/base/input.js';
import { sum } from '../core/base/values.js';
import { itemise, type Scoring, tileCost } from '../core/game/scoring/count-points.js';
import { tilesIn } from '../core/game/scoring/real-hands.js';
import type { Hooks } from '../core/game/variant.js';
import type { Rules } from '../core/rules/rules.js';
import { type Tile, tileOf, tileSet, tilesExcept } from '../core/tiles/tile.js';
import { sayDoubt } from '../words/describe-error.js';
import { readWords } from '../words/say.js';
import { type Tally, totalsAtTable } from './ledger.js';
import type { CardRound, Scorecard } from './scorecard.js';

/** For a call that may be refused with a doubt. */
export interface AnywayOptions {
  /** Go ahead in spite of any doubt, once the players have said that they mean it. */
  readonly anyway?: boolean | undefined;
}

export function refuseDoubts(
  doubts: readonly DoubtFacts[],
  names: readonly string[],
  anyway: unknown = false,
): void {
  if (readChoice(anyway, 'anyway', [true, false]) || doubts.length === 0) return;
  const sentences = doubts.map((doubt) => sayDoubt(doubt, names, readWords()));
  const message = `${sentences.join(' ')} If that is meant, pass { anyway: true }.`;
  throw new ChickenFootError('doubtful', message, { facts: { type: 'doubtful', doubts, names } });
}

/** The points that were typed, by seats that were there. */
function typedPoints({ entries, absent = [] }: CardRound) {
  return entries.flatMap((points, seat) =>
    typeof points === 'number' && !absent.includes(seat) ? [{ seat, points }] : [],
  );
}

/** @param isBlocked - Whether it is known that no one went out, so that no 0 is an empty hand. */
export function doubtsOfRound(
  hooks: Hooks,
  scoring: Scoring,
  round: CardRound,
  isBlocked: boolean,
): DoubtFacts[] {
  const { center, entries, wentOut } = round;
  const typed = typedPoints(round);
  if (typed.length === 0) return [];
  const shown = [tileOf(center, center), ...entries.flatMap(tilesIn)];
  const left = tilesExcept(scoring.rules.set, shown);
  const worthOfLeft = (seat: number) => {
    const worthOf = (tiles: readonly Tile[]) => itemise(hooks, tiles, scoring, seat).total;
    const costs = left.map((tile) => worthOf([tile]));
    // A variant may charge more for tiles together than apart, or the reverse.
    return { most: Math.max(worthOf(left), sum(costs)), free: costs.filter((cost) => cost <= 0) };
  };
  // Only a variant can charge one seat more than another.
  const worths = (hooks?.scoreHand ? typed : [typed[0]!]).map(({ seat }) => worthOfLeft(seat));
  const most = Math.max(...worths.map((worth) => worth.most));
  const freeTiles = Math.max(...worths.map((worth) => worth.free.length));

  const doubts: DoubtFacts[] = typed
    .filter(({ points }) => points > most)
    .map((entry) => ({ type: 'too-many-points', ...entry, most }));
  const total = sum(typed.map(({ points }) => points));
  if (!doubts.length && total > most) {
    doubts.push({ type: 'too-many-points', seat: null, points: total, most });
  }

  const seats = [...entries.keys()].filter(
    (seat) => seat === wentOut || typed.some((one) => one.seat === seat && one.points === 0),
  );
  if (seats.length > freeTiles + (isBlocked ? 0 : 1)) {
    const holders = seats.filter((seat) => seat !== wentOut);
    doubts.push({ type: 'too-many-zeros', seat: holders.length === 1 ? holders[0]! : null, seats });
  }
  return doubts;
}

/**
 * A typed total is doubted if it is below both 0 and everyone else's, if it is further above the
 * highest than the whole set is worth, or if it has reached the target.
 */
export function doubtsOfTotal(
  tally: Tally,
  seat: number,
  total: number | null,
  rules: Rules,
): DoubtFacts[] {
  const known = [0, tally.totals[seat] ?? 0, ...totalsAtTable(tally)];
  const worthOfSet = sum(tileSet(rules.set).map((tile) => tileCost(tile, rules)));
  const min = Math.min(...known);
  const max = Math.min(Math.max(...known) + worthOfSet, (rules.targetScore ?? Infinity) - 1);
  if (total === null || (total >= min && total <= max)) return [];
  return [{ type: 'unlikely-total', seat, total, min, max }];
}

/** A game that is ended with a gap has a winner who may not be the real one. */
export function doubtsOfEnding({ rounds }: Scorecard): DoubtFacts[] {
  const round = rounds.indexOf(null);
  return round < 0 ? [] : [{ type: 'round-missing', seat: null, round }];
}

/** A new price for blanks reaches tiles, and not points that someone counted at the old price. */
export function doubtsOfRules(card: Scorecard, { doubleBlank, blankHalf }: Rules): DoubtFacts[] {
  if (doubleBlank === card.rules.doubleBlank && blankHalf === card.rules.blankHalf) return [];
  const hasPoints = (round?: CardRound | null) =>
    round && typedPoints(round).some(({ seat }) => seat !== round.wentOut);
  const rounds = [...card.rounds.keys()].filter((index) => hasPoints(card.rounds[index]));
  return rounds.length ? [{ type: 'points-stay', seat: null, rounds }] : [];
}

export function doubtsOfRemoving({ rounds }: Scorecard, seat: number): DoubtFacts[] {
  const played = rounds.filter((round) => round && !round.absent?.includes(seat)).length;
  return played ? [{ type: 'has-played', seat, played }] : [];
}
