// How each seat plays, as odds on the styles, from the rounds that are over.

import { sum } from '../../../core/base/values.js';
import type { Tile } from '../../../core/tiles/tile.js';
import { couldBe, type Move, movesOf } from '../../../core/view/knowledge.js';
import type { PlayerView } from '../../../core/view/view.js';
import {
  addTiles,
  chanceOfMove,
  clearHand,
  createSimulation,
  encodeMove,
  loadTable,
  savePastTable,
  setStyle,
  type Simulation,
  STYLES,
} from '../../kernel/index.js';
import type { Thinking } from '../../strategy.js';

// ---- One round ----
// What a finished round shows of how each seat plays.
//
// The hands are shown at its end, so each can be rebuilt backward: a play puts its tile back, and a
// draw takes one away. Which tile was drawn is often not known, and then each is tried in turn.

/** Bounds the work of judging a seat with a large hand. It makes about half as many in a round. */
export const MOVES_REMEMBERED = 32;
/** The most moves to judge, over all the ways that a hand might have been. It goes about two draws back. */
const MAX_MOVES_JUDGED = 300;
/** The chance of a draw or a pass with a tile that fits. At a real table, a person may overlook a play. */
const OVERSIGHT = 1e-6;

/** A figure for each of `STYLES`. */
export type ByStyle = number[];

/** Whether a seat that had nothing to play drew, and then played: so it played the tile that it drew. */
function wasDrawnAndPlayed(draw: Move, next: Move | undefined): boolean {
  return draw.proof.notDouble.length > 0 && next?.event.type === 'played';
}

/** The chance that each style gives a seat's moves, each of which has its past table in the simulation. */
function likelihoodsOf(sim: Simulation, seat: number, moves: Move[], shown: readonly Tile[]) {
  /**
   * For the moves up to and including this one, from the hand that it left.
   *
   * @param ways - How many hands are being tried at this move, of which `after` is one.
   */
  function upTo(at: number, after: readonly Tile[], ways: number): ByStyle {
    const move = moves[at];
    if (!move || move.taken > 1) return STYLES.map(() => 1);
    const { event, board, proof, taken } = move;
    if (event.type === 'played') {
      const hand = [...after, event.tile];
      const earlier = upTo(at - 1, hand, ways);
      const play = encodeMove(event, board);
      clearHand(sim, seat);
      addTiles(sim, seat, hand);
      return earlier.map((chance, style) => {
        setStyle(sim, seat, style);
        return chance * chanceOfMove(sim, seat, play, at);
      });
    }
    const waysNow = taken && !wasDrawnAndPlayed(move, moves[at + 1]) ? ways * after.length : ways;
    if (waysNow * (at + 1) > MAX_MOVES_JUDGED) return STYLES.map(() => 1);
    const hands = taken ? after.map((drawn) => after.filter((tile) => tile !== drawn)) : [after];
    const byHand = hands
      .filter((hand) => hand.every((tile) => couldBe(proof, tile)))
      .map((hand) => upTo(at - 1, hand, waysNow));
    return STYLES.map((_, style) => sum(byHand.map((chances) => chances[style]!)) || OVERSIGHT);
  }
  return upTo(moves.length - 1, shown, 1);
}

/** A finished round never changes, and each of a seat's views holds the same list of its events. */
const byRound = new WeakMap<object, ByStyle[]>();

/** For each seat, the logarithm of the chance that each style gives its plays in a finished round. */
export function* logLikelihoodsOf(view: PlayerView, index: number): Thinking<ByStyle[]> {
  const { rules, names } = view;
  const events = view.history[index]!;
  if (byRound.has(events)) return byRound.get(events)!;
  const { moves } = movesOf(events, view);
  const { hands, wentOut } = view.results[index]!;
  const sim = createSimulation(rules, names.length, MOVES_REMEMBERED);
  const bySeat: ByStyle[] = [];
  for (const [seat, { tiles }] of hands.entries()) {
    // At a real table, a seat may have shown only its points.
    const isShown = tiles.length > 0 || seat === wentOut;
    const own = moves
      .filter(({ event }) => isShown && event.seat === seat)
      .slice(-MOVES_REMEMBERED);
    own.forEach((move, at) => {
      loadTable(sim, move, rules);
      savePastTable(sim, at);
    });
    bySeat.push(likelihoodsOf(sim, seat, own, tiles).map(Math.log));
    // This is not charged to the search, whose answer must not depend on what was cached.
    yield 0;
  }
  byRound.set(events, bySeat);
  return bySeat;
}

// ---- The whole game ----

/** Bounds the work in a long game. A seat shows some forty choices in this many rounds. */
const ROUNDS_REMEMBERED = 12;
/**
 * The chance that all the other seats have one style, as when they are computer players of one level.
 * A judgement. At such a table, each seat's choices also tell about the rest.
 */
const ALL_ALIKE = 0.25;

/** For each seat, the chance of each style. */
export type StyleOdds = ByStyle[];

/** Bayes' rule, from the styles' shares: the odds on them, and the logarithm of the choices' chance. */
function posteriorOf(evidence: readonly ByStyle[]): { odds: ByStyle; logChance: number } {
  const logOdds = STYLES.map(
    ({ share }, style) => Math.log(share) + sum(evidence.map((logs) => logs[style]!)),
  );
  const highest = Math.max(...logOdds);
  const logChance = highest + Math.log(sum(logOdds.map((one) => Math.exp(one - highest))));
  return { odds: logOdds.map((one) => Math.exp(one - logChance)), logChance };
}

export function* styleOddsOf(view: PlayerView): Thinking<StyleOdds> {
  const rounds: ByStyle[][] = [];
  for (const index of [...view.history.keys()].slice(-ROUNDS_REMEMBERED)) {
    rounds.push(yield* logLikelihoodsOf(view, index));
  }
  const bySeat = view.names.map((_, seat) =>
    seat === view.seat ? [] : rounds.map((round) => round[seat]!),
  );
  const apart = bySeat.map(posteriorOf);
  const alike = posteriorOf(bySeat.flat());
  const apartOverAlike = Math.exp(sum(apart.map((one) => one.logChance)) - alike.logChance);
  const isAlike = ALL_ALIKE / (ALL_ALIKE + (1 - ALL_ALIKE) * apartOverAlike);
  return Array.from(apart, ({ odds }) =>
    Array.from(odds, (chance, style) => isAlike * alike.odds[style]! + (1 - isAlike) * chance),
  );
}
