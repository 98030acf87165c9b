// What goes on a score sheet, whatever it is printed on.

import { printable } from '../../core/base/text.js';
import type { Table } from '../../core/game/state.js';
import { defaultName, type Setup } from '../../core/game/validate/read-setup.js';
import { readTable } from '../../core/game/validate/read-state.js';
import { centersOf } from '../../core/rules/rules.js';
import { isScorecard, readCard, type Scorecard, standingOf } from '../../scorecard/scorecard.js';
import { absentIn, pointsOnArrival } from '../../scorecard/seating.js';
import { totals, winners } from '../../scorecard/standings.js';
import { rulesInForce } from '../../words/describe-rules.js';
import { nameOf, type Say } from '../../words/say.js';

/** In place of a score, for a player who was not at the table. */
export const ABSENT = '-';

/** A round, or points that are no round's, such as the starting totals. */
export interface SheetRow {
  /** A round's number, or else a label. */
  readonly heading: string;
  /** A round's center, such as `9-9`, or `null` if the row is no round. */
  readonly center: string | null;
  readonly scores: readonly string[];
}

/** A sheet's content, as plain text. An empty cell is to be filled in by hand. */
export interface Sheet {
  readonly rules: readonly string[];
  readonly names: readonly string[];
  readonly rows: readonly SheetRow[];
  readonly totals: readonly string[];
  /** Those who have left the game. */
  readonly left: readonly string[];
  readonly winners: readonly string[];
  /** Whether some rounds come after the end of the game. */
  readonly hasUncounted: boolean;
}

/** A round that has begun. */
interface BegunRound {
  readonly center: number;
  readonly scores?: readonly number[];
  readonly absent?: readonly number[] | undefined;
}

/** A game as far as it has got. `length` is its number of rounds, and `lines` may go past it. */
interface GameSoFar {
  readonly setup: Setup & Pick<Scorecard, 'seatChanges'>;
  readonly lines: readonly (BegunRound | null)[];
  readonly length: number;
}

function gameSoFar(game: Table | Scorecard): GameSoFar {
  if (isScorecard(game)) {
    const card = readCard(game);
    const { rules, length } = standingOf(card);
    return { setup: { ...card, rules }, lines: card.rounds, length };
  }
  const table = readTable(game, 'state', 'a scorecard, a state or a view, whole');
  const { results, round, rules, phase } = table;
  if (phase === 'game-over') return { setup: table, lines: results, length: results.length };
  const lines = phase === 'playing' ? [...results, { center: round.center }] : results;
  return { setup: table, lines, length: centersOf(rules).length };
}

function unplayed({ setup }: GameSoFar): GameSoFar {
  const { length } = centersOf(setup.rules);
  return { setup: { ...setup, seatChanges: undefined }, lines: [], length };
}

function rowsOf({ setup, lines, length }: GameSoFar, say: Say): SheetRow[] {
  const { names, rules, startingTotals } = setup;
  const centers = centersOf(rules);
  const cellOf = (score: number | undefined, isCounted: boolean) => {
    if (score === undefined) return '';
    return isCounted ? `${score}` : `(${score})`;
  };
  const arrivalsBefore = (index: number): SheetRow[] => {
    const points = pointsOnArrival(setup, index);
    const scores = points.map((one) => cellOf(one || undefined, index <= length));
    return points.some(Boolean) ? [{ heading: say('sheet.joins'), center: null, scores }] : [];
  };
  const roundAt = (index: number): SheetRow => {
    const line = lines[index];
    // Under 'highest-held' the deal decides the center.
    const center = rules.center === 'highest-held' ? line?.center : centers[index];
    return {
      heading: `${index + 1}`,
      center: center === undefined ? '' : printable(`${center}-${center}`),
      scores: names.map((_, seat) =>
        line?.absent?.includes(seat) ? ABSENT : cellOf(line?.scores?.[seat], index < length),
      ),
    };
  };

  const rows: SheetRow[] = startingTotals
    ? [{ heading: say('sheet.start'), center: null, scores: startingTotals.map(String) }]
    : [];
  const count = Math.min(centers.length, Math.max(length, lines.length));
  for (let index = 0; index < count; index++) rows.push(...arrivalsBefore(index), roundAt(index));
  return [...rows, ...arrivalsBefore(count)];
}

export function sheetOf(game: Table | Scorecard, blank: boolean, say: Say): Sheet {
  const soFar = blank ? unplayed(gameSoFar(game)) : gameSoFar(game);
  const { setup, lines, length } = soFar;
  // A blank card is taken to a real table, where those who were not named write their names in.
  const names = setup.names.map((name, seat) =>
    blank && isScorecard(game) && name === defaultName(seat) ? '' : nameOf(setup.names, seat, say),
  );
  const namesOf = (seats: number[]) => seats.map((seat) => names[seat]!);
  return {
    rules: rulesInForce(setup, say),
    names,
    rows: rowsOf(soFar, say),
    totals: lines.some((line) => line?.scores) ? totals(game).map(String) : names.map(() => ''),
    left: namesOf(absentIn(setup, Infinity)),
    winners: blank ? [] : namesOf(winners(game)),
    hasUncounted: lines.length > length,
  };
}
