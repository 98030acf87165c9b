// How the other seats play, judged from rounds that are over and so have shown their hands.

import type { PlayerView } from '../../../view/view.js';
import type { Thinking } from '../../thinking.js';
import { type Position, Style } from '../kernel/layout.js';
import { takeTiles } from '../kernel/load.js';
import { createPosition, handOf, setStyle, takeWork } from '../kernel/position.js';
import { likelihoodOf } from '../kernel/regret.js';
import { emptyHand, giveUp } from '../kernel/tiles.js';
import { replayRound } from './replay.js';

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

/** Adds what one finished round shows of each seat. */
function weighRound(
  position: Position,
  view: PlayerView,
  index: number,
  evidence: Evidence[],
): void {
  const events = view.history[index]!;
  const { hands, wentOut } = view.results[index]!;
  // Before a seat's last draw there is no telling what it held. After it, its hand was what it showed
  // at the end and what it had yet to play. At a real table, a seat may have shown only its points.
  const knownAfter = hands.map(({ tiles }, seat) =>
    seat !== view.seat && (tiles.length || seat === wentOut) ? -1 : Infinity,
  );
  for (const event of events) {
    if (event.type !== 'drew' && event.type !== 'missed-call') continue;
    knownAfter[event.seat] = Math.max(knownAfter[event.seat]!, event.step);
  }
  const isKnown = ({ seat, step }: { seat: number; step: number }) => step > knownAfter[seat]!;
  hands.forEach(({ tiles }, seat) => {
    emptyHand(position, handOf(seat));
    takeTiles(position, seat, tiles);
  });
  for (const event of events) {
    if (event.type === 'played' && isKnown(event)) takeTiles(position, event.seat, [event.tile]);
  }

  replayRound(position, events, view.rules, (logged) => {
    const { seat, move } = logged;
    if (move < 0 || !isKnown(logged)) return;
    for (const style of [Style.greedy, Style.careful] as const) {
      setStyle(position, seat, style);
      const likelihood =
        Reading.outOfStyle + (1 - Reading.outOfStyle) * likelihoodOf(position, handOf(seat), move);
      evidence[seat]![style] += Math.log(likelihood);
    }
    giveUp(position, handOf(seat), move);
  });
}

/** The style that best explains each seat's past choices, and the tuned one for the viewer's own. */
export function* stylesOf(view: PlayerView): Thinking<Style[]> {
  const { history, names, rules } = view;
  const evidence = names.map((): Evidence => [...PRIOR]);
  const position = createPosition(
    rules,
    names.map(() => Style.careful),
  );
  for (
    let index = Math.max(0, history.length - Reading.roundsRemembered);
    index < history.length;
    index++
  ) {
    weighRound(position, view, index, evidence);
    yield takeWork(position);
  }
  return evidence.map((odds, seat) =>
    seat === view.seat ? Style.tuned : odds.indexOf(Math.max(...odds)),
  );
}
