// How the other seats play, judged from rounds that are over and so have shown their hands.

import { sum } from '../../../base/lists.js';
import { movesOf } from '../../../view/moves.js';
import type { PlayerView } from '../../../view/view.js';
import {
  addTiles,
  createSimulation,
  encodeMove,
  giveTile,
  likelihoodOf,
  loadTable,
  setStyle,
  Style,
} from '../../kernel/index.js';
import type { Thinking } from '../../thinking.js';

/** Bounds the work in a long game. A seat shows some twenty choices in this many rounds. */
const ROUNDS_REMEMBERED = 8;
/** The share of a seat's plays that its style need not explain, as no person keeps to one. A judgement. */
const OUT_OF_STYLE = 0.25;

/** The logarithm of the odds on each style, in the order of `Style`. */
type StyleOdds = [random: number, greedy: number, careful: number];

/** A stranger is taken to be careful. */
const PRIOR: StyleOdds = [0, 1, 3];

/** What one finished round shows of each seat. */
function weighRound(view: PlayerView, index: number): StyleOdds[] {
  const { rules, names } = view;
  const evidence = names.map((): StyleOdds => [0, 0, 0]);
  const sim = createSimulation(rules, names.length);
  const { hands, wentOut } = view.results[index]!;
  // At a real table, a seat may have shown only its points.
  const isKnown = hands.map(({ tiles }, seat) => tiles.length > 0 || seat === wentOut);
  hands.forEach(({ tiles }, seat) => addTiles(sim, seat, tiles));
  // Each hand is rebuilt from the end, as far back as its last draw. There is no telling what it held before.
  for (const move of movesOf(view.history[index]!, view).moves.reverse()) {
    const { seat } = move.event;
    const play = encodeMove(move.event, move.board);
    if (move.taken) isKnown[seat] = false;
    if (play < 0 || !isKnown[seat]) continue;
    loadTable(sim, move, rules);
    giveTile(sim, seat, play);
    for (const style of [Style.greedy, Style.careful] as const) {
      setStyle(sim, seat, style);
      const likelihood = likelihoodOf(sim, seat, play);
      evidence[seat]![style] += Math.log(OUT_OF_STYLE + (1 - OUT_OF_STYLE) * likelihood);
    }
  }
  return evidence;
}

/** A finished round never changes, and each of a seat's views holds the same list of its events. */
const weighed = new WeakMap<object, StyleOdds[]>();

/** The style that best explains each seat's past choices, and the tuned one for the viewer's own. */
export function* stylesOf(view: PlayerView): Thinking<Style[]> {
  const rounds: StyleOdds[][] = [];
  for (const [index, events] of [...view.history.entries()].slice(-ROUNDS_REMEMBERED)) {
    if (!weighed.has(events)) weighed.set(events, weighRound(view, index));
    rounds.push(weighed.get(events)!);
    // This is not charged to the search, whose answer must not depend on what was weighed before.
    yield 0;
  }
  return view.names.map((_, seat) => {
    const odds = PRIOR.map(
      (prior, style) => prior + sum(rounds.map((round) => round[seat]![style]!)),
    );
    return seat === view.seat ? Style.tuned : odds.indexOf(Math.max(...odds));
  });
}
