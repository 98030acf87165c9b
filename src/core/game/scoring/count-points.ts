// What hands, rounds and games score.

import { last, sum } from '../../base/values.js';
import { centersOf, type Rules } from '../../rules/rules.js';
import { halvesOf, heaviestFirst, isDouble, pipsOf, type Tile } from '../../tiles/tile.js';
import type { HandScore, Penalty, PublicState, RoundScore } from '../state.js';
import { hasGoneOut } from '../turn.js';
import { askHook, type Hooks, type RoundContext, type ScoringContext } from '../variant.js';

/** The rules, and the round that is being scored. */
export type Scoring = ScoringContext;

/** For the round that is being played on this table. */
export function scoringOf(table: PublicState): Scoring & { readonly totals: readonly number[] } {
  const { rules, round } = table;
  return {
    rules,
    round: round.index,
    center: round.center,
    totals: Object.freeze(totalsOf(table)),
  };
}

export function scoringOutsideGame(rules: Rules): Scoring {
  return { rules, round: null, center: null, totals: null };
}

function blankPenalty(tile: Tile, rules: Rules): number {
  const [high, low] = halvesOf(tile);
  return low > 0 ? 0 : high > 0 ? rules.blankHalf : rules.doubleBlank;
}

/** What a tile costs the seat that is caught with it. */
export function tileCost(tile: Tile, rules: Rules): number {
  return pipsOf(tile) + blankPenalty(tile, rules);
}

export function seatsWithLowest(
  scores: readonly number[],
  except: readonly number[] = [],
): number[] {
  const seats = [...scores.keys()].filter((seat) => !except.includes(seat));
  const lowest = Math.min(...seats.map((seat) => scores[seat]!));
  return seats.filter((seat) => scores[seat] === lowest);
}

function withPenalty(
  hand: HandScore,
  kind: Penalty['kind'],
  points: number,
  tile: Tile | null = null,
): HandScore {
  if (points === 0) return hand;
  const penalties = [...hand.penalties, { kind, tile, points }];
  return { ...hand, penalties, total: hand.total + points };
}

/** A hand's own score, before anything that depends on how the round ended. */
export function itemise(
  hooks: Hooks,
  hand: readonly Tile[],
  scoring: Scoring,
  seat: number | null,
): HandScore {
  const { rules } = scoring;
  const tiles = Object.freeze([...hand]);
  const pips = sum(tiles.map(pipsOf));
  let score: HandScore = { tiles, pips, penalties: [], total: pips };
  for (const tile of tiles) {
    const kind = tile === '0-0' ? 'double-blank' : 'blank-half';
    score = withPenalty(score, kind, blankPenalty(tile, rules), tile);
  }
  const scoreHand = hooks?.scoreHand;
  if (!scoreHand) return score;
  const ask = () => scoreHand(tiles, { points: score.total, seat, ...scoring });
  const points = askHook(hooks, 'scoreHand', ask, Number.isSafeInteger, 'a whole number');
  return withPenalty(score, 'variant', points - score.total);
}

/** What a seat is left with: its tiles or, at a real table, the points that it counted. */
export type Leftover = readonly Tile[] | number;

/**
 * @param wentOut - The default is the seat with an empty hand, if there is one.
 * @param absent - Seats of a scorecard that were not at the table. They score 0, and cannot win.
 */
export function scoreHands(
  hooks: Hooks,
  left: readonly Leftover[],
  scoring: Scoring,
  wentOutOnDouble: boolean,
  wentOut = seatWithNoTiles(left),
  absent: readonly number[] = [],
): RoundScore {
  const { rules } = scoring;
  const isPenalised = wentOutOnDouble && rules.goOutOnDouble === 'penalty';
  const alone = left.map((held, seat) => {
    const hand =
      typeof held === 'number'
        ? { tiles: [], pips: held, penalties: [], total: held }
        : itemise(hooks, held, scoring, seat);
    const penalty = isPenalised && seat === wentOut ? rules.goOutPenalty : 0;
    return withPenalty(hand, 'go-out-on-double', penalty);
  });
  const totals = alone.map((hand) => hand.total);
  const winners = wentOut === null || isPenalised ? seatsWithLowest(totals, absent) : [wentOut];
  const tiles = left.map((held, seat) => (typeof held === 'number' ? null : alone[seat]!.tiles));
  const scores = scoresInVariant(hooks, totals, {
    hands: Object.freeze(tiles),
    wentOut,
    ...scoring,
  });
  const hands = alone.map((hand, seat) =>
    absent.includes(seat) ? hand : withPenalty(hand, 'variant', scores[seat]! - hand.total),
  );
  return { scores: hands.map((hand) => hand.total), winners, wentOut, hands };
}

/** The score of a round that has ended on this table. */
export function scoreShownHands(
  hooks: Hooks,
  table: PublicState,
  left: readonly Leftover[],
): RoundScore {
  const { round } = table;
  // Sorted, because the order of a hand would tell which of its tiles were drawn.
  const shown = left.map((held) =>
    typeof held === 'number' ? held : [...held].sort(heaviestFirst),
  );
  const { tile, seat } = last(round.board.tiles)!;
  const wentOut = hasGoneOut(round) ? seat : null;
  return scoreHands(hooks, shown, scoringOf(table), wentOut !== null && isDouble(tile), wentOut);
}

function seatWithNoTiles(left: readonly Leftover[]): number | null {
  const seat = left.findIndex((held) => typeof held !== 'number' && held.length === 0);
  return seat < 0 ? null : seat;
}

function scoresInVariant(hooks: Hooks, totals: number[], context: RoundContext): readonly number[] {
  const scoreRound = hooks?.scoreRound;
  if (!scoreRound) return totals;
  const isScores = (answer: unknown) =>
    Array.isArray(answer) &&
    answer.length === totals.length &&
    totals.every((_, seat) => Number.isSafeInteger(answer[seat]));
  const wanted = `a list of ${totals.length} whole numbers`;
  return askHook(hooks, 'scoreRound', () => scoreRound([...totals], context), isScores, wanted);
}

// ---- Totals ----
// Each seat's total, and whether the game is over.

/** The part of a state, a view or a scorecard that the totals depend on. */
export interface ScoredRounds extends Pick<PublicState, 'rules' | 'names' | 'startingTotals'> {
  readonly results: readonly Pick<RoundScore, 'scores'>[];
}

export function totalsOf({ names, startingTotals, results }: ScoredRounds): number[] {
  const totals = names.map((_, seat) => startingTotals?.[seat] ?? 0);
  for (const { scores } of results) {
    for (let seat = 0; seat < totals.length; seat++) totals[seat]! += scores[seat]!;
  }
  return totals;
}

export function hasReachedTarget(scored: ScoredRounds): boolean {
  const { targetScore } = scored.rules;
  return targetScore !== null && totalsOf(scored).some((total) => total >= targetScore);
}

/** Whether the rules end the game after the last of these rounds. */
export function isGameOver(scored: ScoredRounds): boolean {
  return scored.results.length >= centersOf(scored.rules).length || hasReachedTarget(scored);
}
