// How rounds and games end, and what they score.

import { last, sum } from '../../core/base/values.js';
import type { HandScore, Penalty } from '../../core/game/state.js';
import { hooksOf } from '../../core/game/variant.js';
import { halvesOf, isDouble, type Tile } from '../../core/tiles/tile.js';
import { totals, winners } from '../../scorecard/standings.js';
import {
  isBlocked,
  isRoundFinished,
  lowestSeats,
  plannedCenters,
  roundOf,
  seatThatIsOut,
  totalsAfter,
  wasStopped,
} from '../model.js';
import { expectSame, fail, type Moment } from './law.js';

export function everyRoundEnds({ state, engine }: Moment): void {
  const out = seatThatIsOut(state);
  const blocked = out === null && isBlocked(hooksOf(engine), state);
  if (isRoundFinished(state)) {
    if (out === null && !blocked) fail('The round is over, and is neither blocked nor won.');
  } else if (out !== null) {
    fail(`Seat ${out} has gone out, and the round goes on.`);
  } else if (blocked) {
    fail('The round is blocked, and goes on.');
  }
}

/** What a hand costs, by the options and then by the variant. */
function chargesFor(tiles: readonly Tile[], seat: number, { state, engine }: Moment) {
  const { rules } = state;
  const pips = sum(tiles.flatMap(halvesOf));
  const charges = tiles.map((tile): Penalty => {
    if (tile === '0-0') return { kind: 'double-blank', tile, points: rules.doubleBlank };
    return { kind: 'blank-half', tile, points: tile.endsWith('-0') ? rules.blankHalf : 0 };
  });
  const points = pips + sum(charges.map((charge) => charge.points));
  const scoreHand = hooksOf(engine)?.scoreHand;
  const byVariant = scoreHand?.(tiles, { points, rules, seat, ...roundOf(state) }) ?? points;
  const untold = { seat: null, round: null, center: null, totals: null };
  const outsideGame = scoreHand?.(tiles, { points, rules, ...untold }) ?? points;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  expectSame(
    `scoreHand for ${tiles.join()}`,
    engine.scoreHand(tiles, rules).total,
    outsideGame + 0,
  );
  charges.push({ kind: 'variant', tile: null, points: byVariant - points });
  return { tiles, pips, charges };
}

function itemised({ tiles, pips, charges }: ReturnType<typeof chargesFor>): HandScore {
  const penalties = charges.filter(({ points }) => points !== 0);
  return { tiles, pips, penalties, total: pips + sum(penalties.map(({ points }) => points)) };
}

export function scoresAddUp(moment: Moment): void {
  const { state, engine } = moment;
  const { round, rules, results } = state;
  const isFinished = isRoundFinished(state);
  expectSame('results.length', results.length, round.index + (isFinished ? 1 : 0));
  if (!isFinished) return;
  const result = results[round.index]!;
  const wentOut = seatThatIsOut(state);
  const isPenalised =
    wentOut !== null &&
    rules.goOutOnDouble === 'penalty' &&
    isDouble(last(round.board.tiles)!.tile);

  const costs = round.hands.map((held, seat) => {
    const { tiles } = result.hands[seat]!;
    expectSame(`Seat ${seat}'s hand in the result`, [...tiles].sort(), [...held].sort());
    return chargesFor(tiles, seat, moment);
  });
  if (isPenalised) {
    const points = rules.goOutPenalty;
    costs[wentOut]!.charges.push({ kind: 'go-out-on-double', tile: null, points });
  }
  const byHand = costs.map((cost) => itemised(cost).total);
  const context = { hands: costs.map(({ tiles }) => tiles), wentOut, rules, ...roundOf(state) };
  const scores = hooksOf(engine)?.scoreRound?.([...byHand], context) ?? byHand;
  for (const [seat, { charges }] of costs.entries()) {
    charges.push({ kind: 'variant', tile: null, points: scores[seat]! - byHand[seat]! });
  }
  expectSame(`results[${round.index}]`, result, {
    scores: scores.map((score) => score + 0),
    hands: costs.map(itemised),
    winners: wentOut === null || isPenalised ? lowestSeats(byHand) : [wentOut],
    wentOut,
    center: round.center,
    lead: round.lead,
  });
}

export function gameEndsOnTime({ state, action }: Moment): void {
  const { results, rules, phase } = state;
  const expected = totalsAfter(state, results.length);
  expectSame('totals(state)', totals(state), expected);
  // A total that a seat starts with ends the game only once a round has been played.
  const isAtTarget = results.length > 0 && Math.max(...expected) >= (rules.targetScore ?? Infinity);
  const isStopped = action?.type === 'end-game' || wasStopped(state);
  const isDue = isStopped || isAtTarget || results.length >= plannedCenters(rules).length;
  if (isDue !== (phase === 'game-over')) {
    fail(
      `The phase is '${phase}' after round ${results.length}, with totals ${expected.join(', ')}.`,
    );
  }
  expectSame('winners(state)', winners(state), isDue ? lowestSeats(expected) : []);
}
