// How the other seats play, judged from rounds that are over and so have shown their hands.

import { tileCost } from '../game/scoring.js';
import type { Rules } from '../rules/rules.js';
import { isDouble, type Tile } from '../tiles/tile.js';
import { fits, movesOf } from '../view/moves.js';
import type { PlayerView } from '../view/view.js';
import { Style } from './sim/policy.js';

/** The least chance of any choice, since anyone may have a reason that we do not see. */
const SURPRISE = 0.01;
/** To a careful seat, what a double is worth in points, and how many points make a clear choice. */
const DOUBLE_WORTH = 15;
const CLEAR_GAP = 2.5;
/** Enough to tell the styles apart, and a bound on the work in a long game. */
const ROUNDS_REMEMBERED = 8;

/** How likely a seat is to play one tile when it could play the other. It is never 0. */
function chanceOfPreferring(tile: Tile, other: Tile, style: Style, rules: Rules): number {
  const heavier = tileCost(tile, rules) - tileCost(other, rules);
  const doubles = +isDouble(tile) - +isDouble(other);
  const careful = (heavier + DOUBLE_WORTH * doubles) / CLEAR_GAP;
  const logOdds = style === Style.careful ? careful : style === Style.greedy ? 5 * heavier : 0;
  return SURPRISE + (1 - 2 * SURPRISE) / (1 + Math.exp(-logOdds));
}

/** The style that best explains each seat's past choices. A stranger is taken to be careful. */
export function stylesOf(view: PlayerView): Style[] {
  const { history, results, rules } = view;
  // By seat and then by style, as logarithms of how likely it is.
  const evidence = view.names.map(() => [0, 1, 3]);
  const first = Math.max(0, history.length - ROUNDS_REMEMBERED);
  for (let round = first; round < history.length; round++) {
    const held: (Tile[] | null)[] = results[round]!.hands.map(({ tiles }) => [...tiles]);
    for (const { event, wanted } of movesOf(history[round]!, view).moves.reverse()) {
      // Before a seat's last draw, there is no telling which tiles it held.
      if (event.type === 'drew') held[event.seat] = null;
      if (event.type !== 'played') continue;
      for (const other of held[event.seat] ?? []) {
        if (!fits(other, wanted)) continue;
        evidence[event.seat] = evidence[event.seat]!.map(
          (log, style) => log + Math.log(chanceOfPreferring(event.tile, other, style, rules)),
        );
      }
      held[event.seat]?.push(event.tile);
    }
  }
  return evidence.map((logs, seat) =>
    seat === view.seat ? Style.tuned : logs.indexOf(Math.max(...logs)),
  );
}
