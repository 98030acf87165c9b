import type { Penalty } from '../../game/scores.js';
import type { GameState } from '../../game/state.js';
import { halvesOf, isDouble } from '../../tiles/tile.js';
import { expectSame, fail } from './expect.js';
import type { Moment } from './law.js';
import { lowestSeats, plannedCenters, playsByOptions, rebuildBoard, total } from './model.js';

function canAnyonePlay({ state, engine }: Moment): boolean {
  const board = rebuildBoard(state);
  return state.round.hands.some((_, seat) => {
    if (playsByOptions(state, seat, board).length === 0) return false;
    if (!state.restricted) return true;
    // Only the variant knows what it refuses, so it is asked as if it were that seat's turn.
    const asIf: GameState = { ...state, phase: 'playing', round: { ...state.round, turn: seat } };
    return engine.legalActions(asIf)[0]?.type === 'play';
  });
}

export function everyRoundEnds(moment: Moment): void {
  const { phase, round } = moment.state;
  const out = round.hands.findIndex((hand) => hand.length === 0);
  const isBlocked = out < 0 && round.boneyard.length === 0 && !canAnyonePlay(moment);
  if (phase !== 'playing') {
    if (out < 0 && !isBlocked) fail('The round is over, and is neither blocked nor won.');
  } else if (out >= 0) {
    fail(`Seat ${out} has gone out, and the round goes on.`);
  } else if (isBlocked) {
    fail('The boneyard is empty and no seat can play, and the round goes on.');
  }
}

export function scoresAddUp({ state, engine }: Moment): void {
  const { round, rules, results, phase } = state;
  expectSame('results.length', results.length, round.index + (phase === 'playing' ? 0 : 1));
  if (phase === 'playing') return;
  const result = results[round.index]!;
  const out = round.hands.findIndex((hand) => hand.length === 0);
  const isFined =
    out >= 0 && rules.goOutOnDouble === 'penalty' && isDouble(round.board.tiles.at(-1)!.tile);

  const hands = round.hands.map((held, seat) => {
    const { tiles } = result.hands[seat]!;
    expectSame(`Seat ${seat}'s hand in the result`, [...tiles].sort(), [...held].sort());
    const pips = total(tiles.flatMap(halvesOf));
    const charges = tiles.map((tile): Penalty => {
      if (tile === '0-0') return { kind: 'double-blank', tile, points: rules.doubleBlank };
      return { kind: 'blank-half', tile, points: tile.endsWith('-0') ? rules.blankHalf : 0 };
    });
    const sum = () => pips + total(charges.map(({ points }) => points));
    const typedIn = engine.scoreHand(tiles, rules).total;
    if (state.variant === null) expectSame(`scoreHand for seat ${seat}`, typedIn, sum());
    charges.push({ kind: 'variant', tile: null, points: typedIn - sum() });
    if (isFined && seat === out) {
      charges.push({ kind: 'go-out-on-double', tile: null, points: rules.goOutPenalty });
    }
    return { tiles, pips, penalties: charges.filter(({ points }) => points !== 0), total: sum() };
  });
  const scores = hands.map((hand) => hand.total);
  expectSame(`results[${round.index}]`, result, {
    scores,
    hands,
    winners: out < 0 || isFined ? lowestSeats(scores) : [out],
    wentOut: out < 0 ? null : out,
    center: round.center,
    lead: round.lead,
  });
}

export function gameEndsOnTime({ state, engine }: Moment): void {
  const { names, results, rules, phase } = state;
  const totals = names.map((_, seat) => total(results.map(({ scores }) => scores[seat]!)));
  expectSame('totals(state)', engine.totals(state), totals);
  const isDue =
    results.length >= plannedCenters(rules).length ||
    (rules.targetScore !== null && Math.max(...totals) >= rules.targetScore);
  if (isDue !== (phase === 'game-over')) {
    fail(
      `The phase is '${phase}' after round ${results.length}, with totals ${totals.join(', ')}.`,
    );
  }
  expectSame('winners(state)', engine.winners(state), isDue ? lowestSeats(totals) : []);
}
