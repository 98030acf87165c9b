import { readTable } from '../../game/read-state.js';
import { totals, winners } from '../../record/standings.js';
import type { Table } from '../../game/state.js';
import { readChoice, readRecord } from '../../input.js';
import { describeRules } from '../../words/describe-rules.js';
import { centersOf } from '../../rules/rules.js';
import { listed, printable } from '../../text.js';
import { element, escaped } from '../svg/markup.js';
import { textTable, wrapped } from './text-table.js';

/** Which score sheet to make. */
export interface ScoreSheetOptions {
  /** `'text'`, the default, is for a fixed-width font. `'html'` is a whole page, ready to print. */
  readonly format?: 'text' | 'html' | undefined;
  /** Leaves every score out, for filling in by hand. The default is `false`. */
  readonly blank?: boolean | undefined;
}

/** A sheet's content, as plain text. */
interface Sheet {
  readonly rules: readonly string[];
  readonly names: readonly string[];
  /** The round's number, its center, and a score for each seat. */
  readonly rounds: readonly (readonly string[])[];
  readonly totals: readonly string[];
  readonly winners: readonly string[];
}

const TITLE = 'Chicken Foot score sheet';
const HEADINGS = ['Round', 'Center'];

function sheetOf(table: Table, blank: boolean): Sheet {
  const { rules, round, phase } = table;
  const names = table.names.map(printable);
  const results = blank ? [] : table.results;
  const centers = centersOf(rules).slice(
    0,
    phase === 'game-over' && !blank ? results.length : undefined,
  );
  const cells = (scores?: readonly number[]) => names.map((_, seat) => `${scores?.[seat] ?? ''}`);
  const rounds = centers.map((planned, index) => {
    const dealt = !blank && index === round.index ? round.center : results[index]?.center;
    // Under 'highest-held' the deal decides the center.
    const center = rules.center === 'highest-held' ? dealt : planned;
    const double = center === undefined ? '' : printable(`${center}-${center}`);
    return [`${index + 1}`, double, ...cells(results[index]?.scores)];
  });
  return {
    rules: describeRules(rules),
    names,
    rounds,
    totals: cells(results.length ? totals(table) : undefined),
    winners: blank ? [] : winners(table).map((seat) => names[seat]!),
  };
}

const winnersLabel = ({ winners }: Sheet) => (winners.length > 1 ? 'Winners' : 'Winner');

function asText(sheet: Sheet): string {
  const sections = [
    TITLE,
    sheet.rules.map((rule) => wrapped(rule, '- ')).join('\n'),
    textTable([...HEADINGS, ...sheet.names], sheet.rounds, ['Total', '', ...sheet.totals]),
    ...(sheet.winners.length ? [`${winnersLabel(sheet)}: ${listed(sheet.winners)}`] : []),
  ];
  return `${sections.join('\n\n')}\n`;
}

const STYLE = `
@page { margin: 15mm }
body { max-width: 52em; margin: 0 auto; padding: 1em; font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff }
h1 { margin: 0; font-size: 1.5em }
ul { padding-left: 1.2em; font-size: 0.85em }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { height: 1.7em; padding: 0.2em 0.4em; border: 1px solid #666; text-align: center }
thead th { border-bottom: 2px solid #000 }
bdi { display: inline-block; max-width: 10em; overflow-wrap: break-word }
tr { break-inside: avoid }
.narrow { width: 3.5em }
.total > * { border-top: 2px solid #000; font-weight: bold }
@media screen and (max-width: 30em) { body { padding: 0.6em; font-size: 9pt } th, td { padding: 0.2em } }
@media print { table { table-layout: fixed } th bdi { display: inline; overflow-wrap: anywhere } }
`;

function asHtml(sheet: Sheet): string {
  // A name in a right-to-left script would otherwise reorder its neighbours.
  const isolated = (name: string) => element('bdi', {}, escaped(name));
  const data = (cells: readonly string[]) =>
    cells.map((cell) => element('td', {}, escaped(cell))).join('');
  const head = [
    ...HEADINGS.map((heading) => element('th', { scope: 'col', class: 'narrow' }, heading)),
    ...sheet.names.map((name) => element('th', { scope: 'col' }, isolated(name))),
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${TITLE}</title>`,
    `<style>${STYLE}</style>`,
    '</head>',
    '<body>',
    `<h1>${TITLE}</h1>`,
    `<ul>${sheet.rules.map((rule) => element('li', {}, escaped(rule))).join('\n')}</ul>`,
    '<table>',
    `<thead><tr>${head.join('')}</tr></thead>`,
    '<tbody>',
    ...sheet.rounds.map(
      ([round, ...rest]) => `<tr><th scope="row">${round}</th>${data(rest)}</tr>`,
    ),
    `<tr class="total"><th scope="row" colspan="2">Total</th>${data(sheet.totals)}</tr>`,
    '</tbody>',
    '</table>',
    ...(sheet.winners.length
      ? [`<p><b>${winnersLabel(sheet)}:</b> ${listed(sheet.winners.map(isolated))}</p>`]
      : []),
    '</body>',
    '</html>',
    '',
  ].join('\n');
}

/**
 * A score sheet with the agreed rules at the top, a row for each round and a column for each seat.
 * Finished rounds are filled in, so a new game gives an empty sheet to take to a real table.
 *
 * @example
 * ```ts
 * import { createGame, presets } from 'chickenfoot-dominoes';
 * import { scoreSheet } from 'chickenfoot-dominoes/ui';
 *
 * const game = createGame({ players: ['North', 'East', 'South'], rules: presets.sixSpoke });
 * console.log(scoreSheet(game, { format: 'text' }));
 * ```
 */
export function scoreSheet(stateOrView: Table, options: ScoreSheetOptions = {}): string {
  const table = readTable(stateOrView);
  const { format = 'text', blank = false } = readRecord(options, 'options', ['format', 'blank']);
  const write = readChoice(format, 'format', ['text', 'html']) === 'text' ? asText : asHtml;
  return write(sheetOf(table, readChoice(blank, 'blank', [true, false])));
}
