import { invalid, readChoice, readRecord } from '../../core/base/input.js';
import { last } from '../../core/base/values.js';
import type { PublicState } from '../../core/game/state.js';
import type { Scorecard } from '../../scorecard/scorecard.js';
import { readWords, type Say, type WordsOptions } from '../../words/say.js';
import { ABSENT, columnsOf, type Sheet, sheetOf, type SheetRow } from './sheet-content.js';
import { sheetAsPage } from './sheet-page.js';

/** Which score sheet to make. */
export interface ScoreSheetOptions extends WordsOptions {
  /**
   * `'text'`, the default, is for a fixed-width font. `'html'` is a whole page, ready to print.
   * `'csv'` is a file for a spreadsheet, byte order mark included, without the rules.
   */
  readonly format?: 'text' | 'html' | 'csv' | undefined;
  /**
   * What parts the cells of a `'csv'`. The default is a comma. Excel expects a semicolon wherever
   * decimals are written with a comma, as in Spain.
   */
  readonly separator?: ',' | ';' | '\t' | undefined;
  /**
   * Leaves every score out, for filling in by hand. The default is `false`. A scorecard whose
   * `players` is a number also leaves room for their names.
   */
  readonly blank?: boolean | undefined;
}

const ROOM_FOR_A_NAME = '          ';

function sheetAsText(sheet: Sheet, say: Say): string {
  const { names, rows, notes } = sheet;
  const table = textTable(
    [say('sheet.round'), say('sheet.center'), ...names.map((name) => name || ROOM_FOR_A_NAME)],
    rows.map(({ heading, center, scores }) => [heading, center ?? '', ...scores]),
    [say('sheet.total'), '', ...sheet.totals],
  );
  const sections = [
    say('sheet.title'),
    sheet.rules.map((rule) => wrapped(rule, '- ')).join('\n'),
    table,
    ...(sheet.hasUncounted ? [wrapped(say('sheet.uncounted'), '')] : []),
    ...notes.map((note) => say(note.key, note)),
  ];
  return `${sections.join('\n\n')}\n`;
}

/**
 * A score sheet with the agreed rules at the top, a variant's among them, a row for each round and
 * a column for each seat. Finished rounds are filled in.
 *
 * @example
 * ```ts
 * import { createScorecard, presets } from 'chickenfoot-dominoes';
 * import { scoreSheet } from 'chickenfoot-dominoes/ui';
 *
 * const card = createScorecard({ players: ['North', 'East', 'South'], rules: presets.sixSpoke });
 * console.log(scoreSheet(card, { format: 'text' }));
 * ```
 */
export function scoreSheet(game: PublicState | Scorecard, options: ScoreSheetOptions = {}): string {
  const given = readRecord(options, 'options', ['format', 'separator', 'blank', 'words']);
  const { format = 'text', separator = ',', blank = false } = given;
  const say = readWords(given.words);
  const sheet = sheetOf(game, readChoice(blank, 'blank', [true, false]), say);
  if (readChoice(format, 'format', ['text', 'html', 'csv']) === 'csv') {
    return sheetAsCsv(sheet, say, readChoice(separator, 'separator', [',', ';', '\t']));
  }
  if (given.separator !== undefined) {
    throw invalid('invalid-argument', 'format', format, "'csv', or give no separator");
  }
  return format === 'html' ? sheetAsPage(sheet, say) : sheetAsText(sheet, say);
}

// ---- Text for a fixed-width font ----

const LINE_LENGTH = 80;
const MIN_COLUMN = 5;

type Row = readonly string[];

/** Right-aligned columns, ruled under the head and over the foot. */
export function textTable(head: Row, body: readonly Row[], foot: Row): string {
  const rows = [head, ...body, foot];
  const widths = head.map((_, column) =>
    Math.max(MIN_COLUMN, ...rows.map((row) => columnsOf(row[column]!))),
  );
  const line = (row: Row) => {
    const cells = row.map((cell, column) => ' '.repeat(widths[column]! - columnsOf(cell)) + cell);
    return `| ${cells.join(' | ')} |`;
  };
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`;
  return [rule, line(head), rule, ...body.map(line), rule, line(foot), rule].join('\n');
}

/** A paragraph that starts with `bullet`, and hangs under it. */
export function wrapped(text: string, bullet: string): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const line = last(lines);
    if (line !== undefined && columnsOf(`${bullet}${line} ${word}`) <= LINE_LENGTH) {
      lines[lines.length - 1] = `${line} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return bullet + lines.join(`\n${' '.repeat(bullet.length)}`);
}

// ---- CSV (RFC 4180), for a spreadsheet ----

/** Without it, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * The start of a formula, even inside quotes. A spreadsheet that splits on another separator than
 * ours starts a cell in the middle of a name, so each separator counts as a start.
 */
const FORMULA = /(^|[,;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;

function textCell(text: string): string {
  const safe = text.replace(FORMULA, "$1'");
  return /[",;\t]/.test(safe) ? `"${safe.replace(/"/g, '""')}"` : safe;
}

/** A spreadsheet reads `(12)` as minus 12, so a score that does not count gets square brackets. */
function scoreCell(score: string): string {
  return score === ABSENT ? '' : score.replace(/^\((.*)\)$/, '[$1]');
}

export function sheetAsCsv(sheet: Sheet, say: Say, separator: string): string {
  const head = [say('sheet.round'), say('sheet.center'), ...sheet.names].map(textCell);
  const total: SheetRow = { heading: say('sheet.total'), center: null, scores: sheet.totals };
  const body = [...sheet.rows, total].map(({ heading, center, scores }) => [
    textCell(heading),
    // Only its number, since a spreadsheet reads `9-9` as a date.
    center?.split('-')[0] ?? '',
    ...scores.map(scoreCell),
  ]);
  const notes = [
    ...(sheet.hasUncounted ? [say('sheet.uncounted')] : []),
    ...sheet.notes.map((note) => say(note.key, note)),
  ].map((note) => head.map((_, column) => (column === 0 ? textCell(note) : '')));
  const lines = [head, ...body, ...notes].map((cells) => `${cells.join(separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
