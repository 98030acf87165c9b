// How each seat plays, as odds on the styles, from rounds that are over and so have shown their hands.

import { sum } from '../../../base/lists.js';
import { type Move, movesOf } from '../../../view/moves.js';
import type { PlayerView } from '../../../view/view.js';
import {
  addTiles,
  chanceOfMove,
  createSimulation,
  encodeMove,
  giveTile,
  loadTable,
  savePastTable,
  setStyle,
  STYLES,
} from '../../kernel/index.js';
import type { Thinking } from '../../thinking.js';

/** Bounds the work in a long game. A seat shows some forty choices in this many rounds. */
const ROUNDS_REMEMBERED = 12;

/** For each seat, a figure for each of `STYLES`. */
export type StyleOdds = number[][];

/** For one finished round: the logarithm of the chance that each style gives each seat's plays. */
function logLikelihoodsOf(view: PlayerView, index: number): StyleOdds {
  const { rules, names } = view;
  const sums = names.map(() => STYLES.map(() => 0));
  const sim = createSimulation(rules, names.length, 1);
  const { hands, wentOut } = view.results[index]!;
  // At a real table, a seat may have shown only its points.
  const isKnown = hands.map(({ tiles }, seat) => tiles.length > 0 || seat === wentOut);
  hands.forEach(({ tiles }, seat) => addTiles(sim, seat, tiles));
  // Each hand is rebuilt from the end, back to a draw whose tile is not known.
  const { moves } = movesOf(view.history[index]!, view);
  for (let at = moves.length - 1; at >= 0; at--) {
    const move = moves[at]!;
    const { seat } = move.event;
    if (move.taken) isKnown[seat] &&= wasDrawnAndPlayed(move, moves[at + 1]);
    const play = encodeMove(move.event, move.board);
    if (play < 0 || !isKnown[seat]) continue;
    if (wasDrawnAndPlayed(moves[at - 1], move)) continue;
    giveTile(sim, seat, play);
    loadTable(sim, move, rules);
    savePastTable(sim, 0);
    STYLES.forEach((_, style) => {
      setStyle(sim, seat, style);
      sums[seat]![style]! += Math.log(chanceOfMove(sim, seat, play, 0));
    });
  }
  return sums;
}

/** Whether a seat that had nothing to play drew, and then played: so it played the tile that it drew. */
function wasDrawnAndPlayed(draw: Move | undefined, next: Move | undefined): boolean {
  const hadNothing = draw?.event.type === 'drew' && draw.proof.notDouble.length > 0;
  return hadNothing && next?.event.type === 'played';
}

/** A finished round never changes, and each of a seat's views holds the same list of its events. */
const byRound = new WeakMap<object, StyleOdds>();

/** The chance of each style for each seat, by Bayes' rule from the styles' shares. */
export function* styleOddsOf(view: PlayerView): Thinking<StyleOdds> {
  const rounds: StyleOdds[] = [];
  for (const [index, events] of [...view.history.entries()].slice(-ROUNDS_REMEMBERED)) {
    if (!byRound.has(events)) byRound.set(events, logLikelihoodsOf(view, index));
    rounds.push(byRound.get(events)!);
    // This is not charged to the search, whose answer must not depend on what was cached.
    yield 0;
  }
  return view.names.map((_, seat) => {
    const logOdds = STYLES.map(
      ({ share }, style) => Math.log(share) + sum(rounds.map((round) => round[seat]![style]!)),
    );
    const highest = Math.max(...logOdds);
    const odds = logOdds.map((one) => Math.exp(one - highest));
    const total = sum(odds);
    return odds.map((one) => one / total);
  });
}
