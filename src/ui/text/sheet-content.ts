// What goes on a score sheet, whatever it is printed on.

import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../core/base/text.js';
import { last, sum } from '../../core/base/values.js';
import type { PublicState } from '../../core/game/state.js';
import { defaultName, type Setup } from '../../core/game/validate/read-input.js';
import { readPublicState } from '../../core/game/validate/read-state.js';
import { centersOf } from '../../core/rules/rules.js';
import { absentNow, type Tally } from '../../scorecard/ledger.js';
import { isScorecard, type Scorecard } from '../../scorecard/scorecard.js';
import { totals, winners } from '../../scorecard/standings.js';
import { readCard } from '../../scorecard/stored-card.js';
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

export type NoteKey = 'sheet.returned' | 'sheet.left' | 'sheet.winners';

/** A sheet's content, as plain text. An empty cell is to be filled in by hand. */
export interface Sheet {
  readonly rules: readonly string[];
  readonly names: readonly string[];
  readonly rows: readonly SheetRow[];
  readonly totals: readonly string[];
  /** What to say under the table, of those whom it is true of: who came back, who left and who won. */
  readonly notes: readonly { key: NoteKey; names: readonly string[] }[];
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
  readonly setup: Setup;
  readonly lines: readonly (BegunRound | null)[];
  readonly length: number;
  /** A scorecard's, which tell who came when. */
  readonly tallies?: readonly Tally[];
  readonly left?: readonly number[];
}

function gameSoFar(game: PublicState | Scorecard): GameSoFar {
  if (isScorecard(game)) {
    const ledger = readCard(game);
    const { card, rules, length, tallies } = ledger;
    const hasLeft = (seat: number) => typeof last(tallies)!.awaySince[seat] === 'number';
    const left = absentNow(ledger).filter(hasLeft);
    return { setup: { ...card, rules }, lines: card.rounds, length, tallies, left };
  }
  const table = readPublicState(game, 'state', 'a scorecard, a state or a view, whole');
  const { results, round, rules, phase } = table;
  if (phase === 'game-over') return { setup: table, lines: results, length: results.length };
  const lines = phase === 'playing' ? [...results, { center: round.center }] : results;
  return { setup: table, lines, length: centersOf(rules).length };
}

function unplayed({ setup }: GameSoFar): GameSoFar {
  const { length } = centersOf(setup.rules);
  return { setup, lines: [], length };
}

function rowsOf({ setup, lines, length, tallies }: GameSoFar, say: Say): SheetRow[] {
  const { names, rules, startingTotals } = setup;
  const centers = centersOf(rules);
  const cellOf = (score: number | undefined, isCounted: boolean) => {
    if (score === undefined) return '';
    return isCounted ? `${score}` : `(${score})`;
  };
  const arrivalsBefore = (index: number): SheetRow[] =>
    (['join', 'return'] as const).flatMap((type) => {
      const arrivals = tallies?.[index]?.arrivals.filter((one) => one.type === type) ?? [];
      const scores = names.map((_, seat) => {
        const points = arrivals.filter((one) => one.seat === seat).map((one) => one.points);
        return cellOf(points.length ? sum(points) : undefined, index <= length);
      });
      return arrivals.length ? [{ heading: say(`sheet.${type}s`), center: null, scores }] : [];
    });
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

export function sheetOf(game: PublicState | Scorecard, blank: boolean, say: Say): Sheet {
  const soFar = blank ? unplayed(gameSoFar(game)) : gameSoFar(game);
  const { setup, lines, length, tallies = [], left = [] } = soFar;
  // A blank card is taken to a real table, where those who were not named write their names in.
  const names = setup.names.map((name, seat) =>
    blank && isScorecard(game) && name === defaultName(seat) ? '' : nameOf(setup.names, seat, say),
  );
  const returns = tallies
    .slice(0, length + 1)
    .flatMap(({ arrivals }) => arrivals.filter(({ type }) => type === 'return'));
  const note = (key: NoteKey, seats: readonly number[]) =>
    seats.length ? [{ key, names: names.filter((_, seat) => seats.includes(seat)) }] : [];
  return {
    rules: rulesInForce(setup, say),
    names,
    rows: rowsOf(soFar, say),
    totals: lines.some((line) => line?.scores) ? totals(game).map(String) : names.map(() => ''),
    notes: [
      ...note(
        'sheet.returned',
        returns.map(({ seat }) => seat),
      ),
      ...note('sheet.left', left),
      ...note('sheet.winners', blank ? [] : winners(game)),
    ],
    hasUncounted: lines.length > length,
  };
}

/** One picture: a flag, or emoji with their skin tones and the joiners between them. */
const EMOJI =
  /[\u{1f1e6}-\u{1f1ff}]{2}|(\p{Emoji}\ufe0f|\p{Emoji_Presentation})(\p{Emoji_Modifier}|\u200d\p{Emoji}\ufe0f?)*/gu;
const ZERO_WIDTH = /[\p{M}\p{Cf}]/gu;

/** How many columns a text takes in a terminal. */
export function columnsOf(text: string): number {
  const characters = [...text.replace(EMOJI, '  ').replace(ZERO_WIDTH, '')];
  return characters.reduce((sum, one) => sum + eastAsianWidth(one.codePointAt(0)!), 0);
}
