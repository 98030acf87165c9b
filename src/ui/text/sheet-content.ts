// What goes on a score sheet, whatever it is printed on.

import { readTable } from '../../game/validate/read-state.js';
import { defaultName, type Setup } from '../../game/validate/read-setup.js';
import type { Table } from '../../game/state.js';
import { isScorecard, readCard, type Scorecard, standingOf } from '../../scorecard/scorecard.js';
import { totals, winners } from '../../scorecard/standings.js';
import { centersOf } from '../../rules/rules.js';
import { printable } from '../../base/text.js';
import { rulesInForce } from '../../words/describe-rules.js';
import { nameOf, type Say } from '../../words/say.js';

/** A sheet's content, as plain text. An empty cell is to be filled in by hand. */
export interface Sheet {
  readonly rules: readonly string[];
  readonly names: readonly string[];
  /** The starting totals, if there are any. */
  readonly start: readonly string[] | null;
  /** The round's number, its center, and a score for each seat. */
  readonly rounds: readonly (readonly string[])[];
  readonly totals: readonly string[];
  readonly winners: readonly string[];
  /** Whether some rounds come after the end of the game. */
  readonly hasUncounted: boolean;
}

/** A round that has begun. */
interface BegunRound {
  readonly center: number;
  readonly scores?: readonly number[];
}

/** A game as far as it has got. `length` is its number of rounds, and `lines` may go past it. */
interface GameSoFar {
  readonly setup: Setup;
  readonly lines: readonly (BegunRound | null)[];
  readonly length: number;
}

function gameSoFar(game: Table | Scorecard): GameSoFar {
  if (isScorecard(game)) {
    const card = readCard(game);
    return { setup: card, lines: card.rounds, length: standingOf(card).length };
  }
  const table = readTable(game, 'state', 'a scorecard, a state or a view, whole');
  const { results, round, rules, phase } = table;
  if (phase === 'game-over') return { setup: table, lines: results, length: results.length };
  const lines = phase === 'playing' ? [...results, { center: round.center }] : results;
  return { setup: table, lines, length: centersOf(rules).length };
}

export function sheetOf(game: Table | Scorecard, blank: boolean, say: Say): Sheet {
  const { setup, ...soFar } = gameSoFar(game);
  const { rules, startingTotals } = setup;
  const centers = centersOf(rules);
  const { lines, length } = blank ? { lines: [], length: centers.length } : soFar;
  // A blank card is taken to a real table, where those who were not named write their names in.
  const names = setup.names.map((name, seat) =>
    blank && isScorecard(game) && name === defaultName(seat) ? '' : nameOf(setup.names, seat, say),
  );
  const cells = (scores?: readonly number[]) => names.map((_, seat) => `${scores?.[seat] ?? ''}`);
  const rounds = centers.slice(0, Math.max(length, lines.length)).map((planned, index) => {
    const line = lines[index];
    // Under 'highest-held' the deal decides the center.
    const center = rules.center === 'highest-held' ? line?.center : planned;
    const scores = cells(line?.scores).map((cell) =>
      cell && index >= length ? `(${cell})` : cell,
    );
    return [
      `${index + 1}`,
      center === undefined ? '' : printable(`${center}-${center}`),
      ...scores,
    ];
  });
  return {
    rules: rulesInForce(setup, say),
    names,
    start: startingTotals ? cells(startingTotals) : null,
    rounds,
    totals: cells(lines.some((line) => line?.scores) ? totals(game) : undefined),
    winners: blank ? [] : winners(game).map((seat) => names[seat]!),
    hasUncounted: lines.length > length,
  };
}
