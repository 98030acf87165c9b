import type { Table } from '../../core/game/state.js';
import { readChoice, readRecord } from '../../core/base/input.js';
import type { Scorecard } from '../../scorecard/scorecard.js';
import { readWords, type Say, type WordsOptions } from '../../words/say.js';
import { sheetAsCsv } from './sheet-csv.js';
import { sheetAsPage } from './sheet-page.js';
import { type Sheet, sheetOf } from './sheet-content.js';
import { textTable, wrapped } from './text-table.js';

/** Which score sheet to make. */
export interface ScoreSheetOptions extends WordsOptions {
  /**
   * `'text'`, the default, is for a fixed-width font. `'html'` is a whole page, ready to print.
   * `'csv'` is the table alone, for a spreadsheet.
   */
  readonly format?: 'text' | 'html' | 'csv' | undefined;
  /**
   * Leaves every score out, for filling in by hand. The default is `false`. A scorecard whose
   * `players` is a number also leaves room for their names.
   */
  readonly blank?: boolean | undefined;
}

const ROOM_FOR_A_NAME = '          ';

function sheetAsText(sheet: Sheet, say: Say): string {
  const { names, rows, left, winners } = sheet;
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
    ...(left.length ? [say('sheet.left', { names: left })] : []),
    ...(winners.length ? [say('sheet.winners', { names: winners })] : []),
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
export function scoreSheet(game: Table | Scorecard, options: ScoreSheetOptions = {}): string {
  const given = readRecord(options, 'options', ['format', 'blank', 'words']);
  const { format = 'text', blank = false } = given;
  const writers = { text: sheetAsText, html: sheetAsPage, csv: sheetAsCsv };
  const write = writers[readChoice(format, 'format', ['text', 'html', 'csv'])];
  const say = readWords(given.words);
  return write(sheetOf(game, readChoice(blank, 'blank', [true, false]), say), say);
}
