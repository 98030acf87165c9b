// How the other seats play, judged from rounds that are over and so have shown their hands.

import { sum } from '../../../base/lists.js';
import { movesOf } from '../../../view/moves.js';
import type { PlayerView } from '../../../view/view.js';
import type { Thinking } from '../../thinking.js';
import { Style } from '../kernel/layout.js';
import { kernelMove, loadTable, takeTiles } from '../kernel/load.js';
import { createPosition, handOf, setStyle } from '../kernel/position.js';
import { likelihoodOf } from '../kernel/regret.js';
import { take } from '../kernel/tiles.js';

const enum Reading {
  /** A bound on the work in a long game. A seat shows some twenty choices in this many rounds. */
  roundsRemembered = 8,
  /** The share of a seat's plays that its style need not explain, as no person keeps to one. A judgement. */
  outOfStyle = 0.25,
}

/** The logarithm of the odds on each style, in the order of `Style`. */
type Evidence = [random: number, greedy: number, careful: number];

/** A stranger is taken to be careful. */
const PRIOR: Evidence = [0, 1, 3];

/** What one finished round shows of each seat. */
function weighRound(view: PlayerView, index: number): Evidence[] {
  const { rules, names } = view;
  const evidence = names.map((): Evidence => [0, 0, 0]);
  const position = createPosition(rules, names.length);
  const { hands, wentOut } = view.results[index]!;
  // At a real table, a seat may have shown only its points.
  const isKnown = hands.map(({ tiles }, seat) => tiles.length > 0 || seat === wentOut);
  hands.forEach(({ tiles }, seat) => takeTiles(position, seat, tiles));
  // Each hand is rebuilt from the end, as far back as its last draw. There is no telling what it held before.
  for (const move of movesOf(view.history[index]!, view).moves.reverse()) {
    const { seat } = move.event;
    const play = kernelMove(move.event, move.board);
    if (move.taken) isKnown[seat] = false;
    if (play < 0 || !isKnown[seat]) continue;
    loadTable(position, move, rules);
    take(position, handOf(seat), play);
    for (const style of [Style.greedy, Style.careful] as const) {
      setStyle(position, seat, style);
      const likelihood = likelihoodOf(position, handOf(seat), play);
      evidence[seat]![style] += Math.log(
        Reading.outOfStyle + (1 - Reading.outOfStyle) * likelihood,
      );
    }
  }
  return evidence;
}

/** A finished round never changes, and each of a seat's views holds the same list of its events. */
const weighed = new WeakMap<object, Evidence[]>();

/** The style that best explains each seat's past choices, and the tuned one for the viewer's own. */
export function* stylesOf(view: PlayerView): Thinking<Style[]> {
  const rounds: Evidence[][] = [];
  for (const [index, events] of [...view.history.entries()].slice(-Reading.roundsRemembered)) {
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
